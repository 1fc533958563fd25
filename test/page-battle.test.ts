import { expect } from 'vitest';
import { makeRecord } from '../src/game/record.js';
import { PRESETS } from '../src/game/rules.js';
import { browserTest, button, cell, expectSoundScreen, PHONE, see, storedValue, visit } from './support/browser.js';
import { openGame } from './support/client.js';
import { fleetOf, startedGame } from './support/games.js';
import { site } from './support/server.js';

const CLASSIC = fleetOf('Carrier A1', 'Battleship A3', 'Cruiser A5', 'Submarine A7', 'Destroyer A9');
const NAMESAKES = { ...PRESETS.classic, fleet: Array(2).fill({ name: 'Cruiser', size: 3 }) };
const PHONES = [
  [320, 568],
  [568, 320],
  [375, 667],
  [667, 375],
];

/** Opens a stored game in which both sides have the same fleet, after these turns. */
async function resume(turns, { rules = PRESETS.classic, fleet = CLASSIC, prepare, ...options } = {}) {
  const game = startedGame(rules, [fleet, fleet]);
  for (const turn of turns) game.act(game.view(null).turn, { type: 'fire', cells: turn.split(' ') });
  const record = makeRecord(game, [{ kind: 'person' }, { kind: 'machine', level: 'random', seed: 'battle' }]);
  const stored = JSON.stringify({ version: 1, data: { played: 0, you: 0, earlierWins: [0, 0], record } });
  const page = await visit(`${await site()}#/play/seeded`, options, async (page) => {
    await page.addInitScript((game) => (localStorage['battleship:game:seeded'] ??= game), stored);
    if (prepare) await page.addInitScript(prepare);
  });
  await page.locator('.battle').waitFor();
  return page;
}

const roster = (page, side) =>
  page.locator(`${side} .roster [role=img]`).evaluateAll((ships) => ships.map((ship) => ship.ariaLabel));

async function fire(page, name) {
  await cell(page, name, '.far').press('Enter');
  await see(page, new RegExp(`You ${name}`), '.log');
  await see(page, /^Your|win/, 'h1');
}

/** On each phone, these parts are wholly on the screen without scrolling. */
async function expectInView(page, parts) {
  for (const [width, height] of PHONES) {
    await page.setViewportSize({ width, height });
    await page.evaluate('scrollTo(0, 0)');
    for (const part of parts) {
      const box = await page.locator(part).first().boundingBox();
      const margins = [box.x, box.y, width - box.x - box.width, height - box.y - box.height];
      expect(Math.min(...margins), `${part} at ${width}×${height}`).toBeGreaterThanOrEqual(0);
    }
    const target = await cell(page, 'J10', '.far').boundingBox();
    expect(target.width, `a cell at ${width}×${height}`).toBeGreaterThanOrEqual(24);
  }
}

const A_TURN = ['h1', '.far', '.near .board', '.near .last', '.latest', '.controls', '.sound'];

/** Notes the animations that start, and counts the real audio contexts and the sounds started in them. */
function watch() {
  const seen = (window.seen = { animations: [], contexts: 0, sounds: 0 });
  addEventListener('animationstart', ({ animationName }) => seen.animations.push(animationName));
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      seen.contexts++;
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    seen.sounds++;
    start.call(this, when);
  };
}

/** What `watch` has noted, once the page has been painted again. */
const seen = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(window.seen)))),
  );

browserTest('hits keep their ships’ names, both fleets show damage, and the log has every shot', async () => {
  const page = await resume(['A1', 'A9', 'A5', 'B9', 'B5', 'C3', 'J10', 'J1'], { ...PHONE, colorScheme: 'dark' });
  const hits = await page.locator('.far .hit').evaluateAll((all) => all.map((hit) => [hit.innerText, hit.ariaLabel]));
  expect(hits.flat()).toEqual(['Ca', 'A1, hit, Carrier', 'Cr', 'A5, hit, Cruiser', 'Cr', 'B5, hit, Cruiser']);
  expect(await page.locator('.far .kind b').allInnerTexts()).toEqual(['Ca', 'B', 'Cr', 'S', 'D']);
  expect((await roster(page, '.far')).join('; ')).toBe(
    'Carrier (5), 1 of 5 hit; Battleship (4); Cruiser (3), 2 of 3 hit; Submarine (3); Destroyer (2)',
  );
  expect((await roster(page, '.near')).join('; ')).toMatch(/Battleship \(4\), 1 of 4 hit;.*Destroyer \(2\), sunk/);
  expect([await page.locator('.far .wound').count(), await page.locator('.near .wound').count()]).toEqual([3, 1]);
  await see(page, /You A1 hit Carrier[^]*Machine B9 sunk Destroyer[^]*Machine J1 miss$/, '.log');
  expect(await page.locator('.log .incoming').count()).toBe(4);
  await expectInView(page, A_TURN);
  await expectSoundScreen(page);
});

browserTest('a hit that either of two namesakes may have taken is pinned on neither', async () => {
  const page = await resume(['A1', 'J1', 'B1', 'J2'], { rules: NAMESAKES, fleet: fleetOf('Cruiser A1', 'Cruiser A5') });
  expect(await roster(page, '.far')).toEqual(['Cruiser (3), 1 of 3 hit', 'Cruiser (3)', '1 more hit among these']);
});

browserTest(
  'shots are seen and heard as they land, but not after a reload, and the sound can be switched off',
  async () => {
    const page = await resume(['A1', 'J1'], { reducedMotion: 'no-preference', prepare: watch });
    const animations = () => expect.poll(async () => (await seen(page)).animations);
    expect(await seen(page)).toEqual({ animations: [], contexts: 0, sounds: 0 });
    await fire(page, 'A9');
    await animations().toEqual(expect.arrayContaining(['close-in', 'blast', 'burn']));
    await fire(page, 'B9');
    await animations().toEqual(expect.arrayContaining(['founder', 'call-out']));
    expect(await page.locator('.far .callout').textContent()).toBe('Destroyer sunk!');
    expect(await seen(page)).toMatchObject({ contexts: 1, sounds: 4 });

    // Held at the moment when it shows, the callout lets a press through to the cell beneath.
    const pressed = await page.locator('.far .callout').evaluate((callout) => {
      callout.style.visibility = 'visible';
      const { x, y, width, height } = callout.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2).role;
    });
    expect(pressed).toBe('gridcell');

    await button(page, 'Sound').press('Enter');
    await expect.poll(() => storedValue(page, 'settings')).toMatchObject({ sound: false });
    await page.reload();
    expect(await button(page, 'Sound').getAttribute('aria-pressed')).toBe('false');
    expect((await seen(page)).animations).toEqual([]);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await fire(page, 'B1');
    expect(await seen(page)).toEqual({ animations: [], contexts: 0, sounds: 0 });
    await button(page, 'Sound').press('Space');
    expect(await seen(page)).toMatchObject({ contexts: 1, sounds: 1 });
  },
);

browserTest('the end reveals the fleet, with the result, the verdict and Rematch in view on any phone', async () => {
  const page = await resume(['A1', 'J1', 'J10', 'J2'], { ...PHONE, reducedMotion: 'no-preference', prepare: watch });
  await button(page, 'Resign').press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).press('Enter');
  await see(page, /Coach You fired 2, with about \d+ to go\. Par is 44/, '.coach-line');
  await expect.poll(async () => (await seen(page)).animations).toContain('surface');
  expect([await page.locator('.far .sea .revealed').count(), (await seen(page)).sounds]).toEqual([5, 3]);
  await expectInView(page, ['h1', '.far .board', '.coach-line', '.ending .controls']);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expectSoundScreen(page);
  await button(page, 'Rematch').press('Enter');
  await see(page, 'Place your fleet', 'h1');
});

browserTest('a salvo online, with its chat, needs no scrolling on any phone', async () => {
  const url = await site();
  const game = await openGame(url, { rules: 'salvo' });
  const { turn } = await game.view(0);
  await game.act(turn, { type: 'fire', cells: ['A1', 'B1', 'H10', 'I10', 'J10'] });
  const ticket = JSON.stringify({ version: 1, data: { token: game.tokens[1 - turn] } });
  const page = await visit(`${url}#/g/${game.id}`, PHONE, (page) =>
    page.addInitScript(([id, ticket]) => (localStorage[`battleship:seat:${id}`] = ticket), [game.id, ticket]),
  );
  await page.getByLabel('Cell', { exact: true }).fill('A1 B1 H10 I10 J10 J9');
  await page.keyboard.press('Enter');
  await see(page, /5 of 5[^]*one cell too many/, '.status');
  await page.locator('.chat').waitFor();
  expect(await page.locator('.near .last').count()).toBe(5);
  await expectInView(page, [...A_TURN, '.table-status']);
  await expectSoundScreen(page);
});
