import { existsSync } from 'node:fs';
import { expect } from 'vitest';
import { columnOf, rowOf } from '../src/game/cell.js';
import { Grid } from '../src/game/grid.js';
import { randomFleet } from '../src/game/random-fleet.js';
import { Random } from '../src/game/random.js';
import { fleetOfSizes, PRESETS } from '../src/game/rules.js';
import {
  browserTest,
  button,
  cell,
  cellsOf,
  DESKTOP,
  expectSoundScreen,
  PHONE,
  see,
  seeded,
  storedRecord,
  visit,
} from './support/browser.js';
import { startedGame } from './support/games.js';
import { snapshotOf } from './support/local-games.js';
import { site } from './support/server.js';

/** A short game, for tests that play to its end. */
const SMALL = { ...PRESETS.classic, width: 5, height: 5, fleet: fleetOfSizes([3, 2]) };

const turnComes = (page) => see(page, /^Your|win/, 'h1');

const storedShots = (page) => expect.poll(async () => (await storedRecord(page)).shots);

async function placedRecord(page) {
  await expect.poll(async () => (await storedRecord(page)).fleets[1]).not.toEqual([]);
  return storedRecord(page);
}

/** Opens a stored game in which the machine hides where the test knows. */
async function battle({ rules = PRESETS.classic, level = 'random', ...options } = {}) {
  const fleets = ['ours', 'theirs'].map((seed) => randomFleet(rules, new Random(seed)));
  const { record } = snapshotOf(startedGame(rules, fleets), { kind: 'machine', level, seed: 'page' });
  const stored = { 'game:battle': { played: 0, you: 0, earlierWins: [0, 0], record } };
  const page = await visit(`${await site()}#/play/battle`, options, seeded(stored));
  await turnComes(page);
  const targets = cellsOf(rules, fleets[1]);
  return { page, targets, water: Grid.of(rules).cells.filter((name) => !targets.includes(name)) };
}

async function fire(page, name, how = 'click') {
  await cell(page, name, '.far')[how]();
  await turnComes(page);
}

browserTest('a game starts in one click, is won by mouse, and a rematch swaps the first move', async () => {
  const page = await visit(await site());
  await button(page, 'Start the battle').click();
  await turnComes(page);
  const { rules, fleets } = await placedRecord(page);
  for (const name of cellsOf(rules, fleets[1])) await fire(page, name);
  await see(page, /You win![^]*20 shots, 100% hit[^]*Score 1–0/);
  await button(page, 'Rematch').click();
  await see(page, 'Place your fleet');
  await button(page, 'Play').click();
  await page.reload();
  await page.locator('.begun a', { hasText: 'Score 1–0' }).click();
  await button(page, 'Start the battle').click();
  await turnComes(page);
  await see(page, 'Score 1–0');
  await storedShots(page).toMatchObject([{ by: 1 }]);
});

browserTest('a salvo is won by touch, with cells chosen and taken back', async () => {
  const { page, targets, water } = await battle({ rules: { ...SMALL, turns: 'salvo' }, ...PHONE });
  await cell(page, water[0], '.far').tap();
  await see(page, '1 of 2');
  await cell(page, water[0], '.far').tap();
  for (const aims = [...targets, ...water]; !(await page.locator('.over').count()); await turnComes(page)) {
    const size = Number(/of (\d)/.exec(await page.locator('h1').innerText())[1]);
    for (const name of aims.splice(0, size)) await cell(page, name, '.far').tap();
    await button(page, 'Fire').tap();
  }
  await see(page, /You win![^]*5 shots/);
});

browserTest('a game is won by keyboard alone, with results announced', async () => {
  const page = await visit(await site(), {}, seeded({ settings: { rules: SMALL, level: 'random', markEmpty: true } }));
  const press = async (key, times = 1) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key);
  };
  const tabTo = async (name) => {
    for (
      let tabs = 0;
      tabs < 30 &&
      (await page.evaluate('document.activeElement.ariaLabel ?? document.activeElement.textContent')) !== name;
      tabs++
    )
      await press('Tab');
  };
  await tabTo('Start the battle');
  await press('Enter');
  await turnComes(page);
  const { rules, fleets } = await placedRecord(page);
  const [first, ...rest] = cellsOf(rules, fleets[1]);
  await expect.poll(() => page.evaluate('document.activeElement.ariaLabel')).toBe('A1, not shot');
  await press('ArrowRight', columnOf(first));
  // Enter fires only once a key has aimed, so the cursor moves even when the ship is at A1.
  await press('ArrowDown');
  await press('ArrowUp');
  await press('ArrowDown', rowOf(first));
  await press('Enter');
  await expect.poll(() => page.evaluate('document.activeElement.ariaLabel')).toBe(`${first}, hit, Cruiser`);
  await tabTo('Cell');
  for (const name of rest) {
    await turnComes(page);
    await page.keyboard.type(`${name.toLowerCase()}\n`);
  }
  await see(page, 'You win!');
  await see(page, `You ${first} hit Cruiser`, '[role=log]');
  await expect.poll(() => page.evaluate('document.activeElement.textContent')).toBe('You win!');
});

browserTest('a loser is shown the surviving ships, kindly, and can review and try again', async () => {
  const { page, water } = await battle({ rules: SMALL, level: 'expert' });
  while (!(await page.locator('.over').count())) await fire(page, water.shift());
  await see(page, /Machine wins[^]*Well fought/);
  expect(await page.locator('.far .sea .revealed').count()).toBe(2);
  await button(page, 'Review').click();
  await see(page, /You fired \d+, with about \d+ to go. Par is \d+/);
  await button(page, 'Next shot').click();
  await see(page, /Expert: [A-J]\d+ .* Sound\s+Its chance was \d+%/, '.verdict');
  await page.locator('.lesson .quiet').first().click();
  const best = /Better was (\w+)/.exec(await page.locator('.verdict').innerText())[1];
  await button(page, 'Try again').click();
  expect(await page.locator('.cell.best').count()).toBe(0);
  await cell(page, best).click();
  await see(page, 'A good shot!');
});

browserTest('the outer edge of J10 counts as J10, and a second shot there costs nothing', async () => {
  const { page } = await battle();
  const { x, y, width, height } = await page.locator('.far .sea').boundingBox();
  await page.mouse.click(x + width - 1, y + height - 1);
  await see(page, /You\s*J10[^]*Machine\s*[A-J]\d/, '.latest');
  await fire(page, 'J10');
  await see(page, 'J10 was already shot.');
  await storedShots(page).toHaveLength(2);
});

browserTest('a reload, or a new game that is not started, leaves the same game at the same move', async () => {
  const { page, targets } = await battle();
  await fire(page, targets[0]);
  await storedShots(page).toHaveLength(2);
  const [record, screen] = [await storedRecord(page), await page.locator('main').innerText()];
  await page.reload();
  await see(page, screen);
  await button(page, 'Resign').click();
  await button(page, 'Cancel').click();
  await button(page, 'Play').click();
  await page.getByLabel('Opponent').selectOption('expert');
  await page.locator('.begun a', { hasText: /Against Random\s*Your turn/ }).click();
  await see(page, screen);
  expect(await storedRecord(page)).toEqual(record);
});

browserTest('marks differ by shape, wrecks are outlined, and the marks on empty cells are optional', async () => {
  const { page, targets, water } = await battle({ rules: PRESETS['sea-battle'] });
  for (const name of [...targets.slice(0, 5), water.at(-1)]) await fire(page, name);
  const shapes = await page.evaluate(`['miss', 'hit', 'sunk', 'empty'].map((mark) => {
    const { clipPath, borderRadius } = getComputedStyle(document.querySelector('.far .cell.' + mark), '::before');
    return clipPath + borderRadius;
  })`);
  expect([new Set(shapes).size, await page.locator('.far .sea .hull').count()]).toEqual([4, 1]);
  await see(page, /9 afloat[^]*Ships never touch · A hit shoots again/);
  await page.getByLabel('Mark cells known to be empty').uncheck();
  expect(await page.locator('.cell.empty').count()).toBe(0);
});

browserTest.each([
  ['a phone, light', PHONE],
  ['a desktop, dark', { ...DESKTOP, colorScheme: 'dark' }],
])('every screen fits %s, with no axe violation', async (_, options) => {
  const { page, targets, water } = await battle(options);
  await fire(page, targets[0]);
  await fire(page, water[0]);
  const board = await page.locator('.far').boundingBox();
  await button(page, 'Hint').click();
  await see(page, 'its chance is');
  expect((await page.locator('.far').boundingBox()).y).toBe(board.y);
  await expectSoundScreen(page);
  for (const part of ['.far', '.near', '.latest', '.terms p']) {
    const { y, height } = await page.locator(part).boundingBox();
    expect(y + height, part).toBeLessThanOrEqual(options.viewport.height);
  }
  await button(page, 'Resign').click();
  await expectSoundScreen(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  for (const [next, text] of [
    ['Review', 'Par is'],
    ['Games', 'Lost · Random'],
    ['Play', 'New game'],
  ]) {
    await expectSoundScreen(page);
    await button(page, next).click();
    await see(page, text);
  }
  await page.getByLabel('Rules').selectOption('custom');
  await page.getByLabel('Columns').fill('26');
  await page.keyboard.press('Enter');
  await expectSoundScreen(page);
});

browserTest('the page follows a Chinese browser, loads only that language, and switches without a reload', async () => {
  const scripts = [];
  const page = await visit(await site(), { locale: 'zh-CN' }, (page) =>
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text())),
  );
  await button(page, '开始战斗').click();
  await see(page, '轮到你了');
  expect((await page.locator('main').innerText()).match(/[a-z]{2,}/gi)).toBeNull();
  expect((await Promise.all(scripts)).join()).not.toContain('Start the battle');
  await page.evaluate('window.sameLoad = true');
  await page.locator('header select').selectOption('en');
  await see(page, 'Your turn');
  expect(await page.evaluate('[window.sameLoad, document.documentElement.lang]')).toEqual([true, 'en']);
});

browserTest('the page works from a folder of a static host', async () => {
  const page = await visit('http://127.0.0.1/some/folder/', {}, (page) =>
    page.context().route('**/some/folder/**', (route) => {
      const path = `dist/web/${route.request().url().split('folder/')[1] || 'index.html'}`;
      return route.fulfill(existsSync(path) ? { path } : { status: 404 });
    }),
  );
  await button(page, 'Start the battle').click();
  await turnComes(page);
});
