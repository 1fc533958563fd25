// The admiral's memory on the page: when it is carried, taught, shown, exported and forgotten.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import {
  browserTest,
  button,
  cell,
  cellsOf,
  expectSoundScreen,
  otherTab,
  PHONE,
  resign,
  see,
  storedRecord,
  visit,
} from './support/browser.js';
import { site } from './support/server.js';

const KEY = 'battleship:memory:classic';
const SAMPLE = JSON.parse(readFileSync('test/samples/memory-v1.json', 'utf8'));

const stored = (page, key = KEY) => page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.data, key);
const store = (page, data, key = KEY) =>
  page.evaluate(([key, data]) => localStorage.setItem(key, JSON.stringify({ version: 1, data })), [key, data]);
const gameKey = (page) => `battleship:game:${page.url().split('/').at(-1)}`;

async function meet(memory = undefined, options = {}) {
  const page = await visit(await site(), options);
  if (memory) await store(page, memory);
  await page.getByLabel('Rules').selectOption('classic');
  await page.getByLabel('Opponent').selectOption('admiral');
  return page;
}

async function start(page) {
  await button(page, 'Start the battle').click();
  await see(page, 'Your turn');
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return file.path();
}

browserTest('each game teaches once, whatever the tabs and reloads, and a rematch carries the lesson', async () => {
  const page = await meet();
  await see(page, 'does not know you yet');
  await start(page);
  const other = await otherTab(page);
  await see(other, 'Your turn');
  await resign(page);
  await page.reload();
  for (const tab of [page, other]) await see(tab, 'remembers 1 game with you');
  expect((await stored(page)).fleets).toEqual([(await storedRecord(page)).fleets[0]]);
  await other.close();

  await button(page, 'Rematch').click();
  await start(page);
  expect((await storedRecord(page)).remembered.games).toBe(1);
  await resign(page);
  await see(page, 'remembers 2 games');
  expect(await storedRecord(page)).not.toHaveProperty('remembered');
  await expectSoundScreen(page);
});

browserTest('the player sees the map and the habit, and Forget spares the game in play', async () => {
  const page = await meet(SAMPLE, { ...PHONE, colorScheme: 'dark' });
  await start(page);
  const game = page.url();
  await button(page, 'Play').click();
  await button(page, 'See what it knows').click();
  await see(page, /remembers 4 games[^]*the same fleet again/);
  expect(Number(await cell(page, SAMPLE.fleets[0][0].at).innerText())).toBeGreaterThan(60);
  await expectSoundScreen(page);
  await button(page, 'Forget').click();
  expect(await stored(page)).toEqual(SAMPLE);
  await page.getByRole('dialog').getByRole('button', { name: 'Forget' }).click();
  await see(page, 'does not know you yet');

  await page.goto(game);
  await cell(page, 'A1', '.far').click();
  await expect.poll(async () => (await storedRecord(page)).shots.length).toBe(2);
  const { remembered, shots } = await storedRecord(page);
  expect(remembered.games).toBe(4);
  expect(cellsOf(SAMPLE.rules, SAMPLE.fleets[0])).toContain(shots[1].cell);
  await resign(page);
  await see(page, 'remembers 1 game with you');
});

browserTest(
  'everything that is exported holds the memory, one game does not, and importing teaches nothing',
  async () => {
    const page = await meet(SAMPLE);
    await start(page);
    await resign(page);
    await button(page, 'Rematch').click();
    await start(page);
    const unfinished = gameKey(page);
    await button(page, 'Games').click();
    const single = JSON.parse(readFileSync(await download(page, 'Export'), 'utf8'));
    expect(single.winner).toBeNull();
    expect(single).not.toHaveProperty('remembered');
    const archive = await download(page, 'Export everything');

    const elsewhere = await visit(page.url());
    await elsewhere.locator('input[type=file]').setInputFiles(archive);
    await see(elsewhere, 'Everything in that file');
    expect(await stored(elsewhere)).toEqual(await stored(page));
    expect((await stored(elsewhere)).games).toBe(5);
    expect((await stored(elsewhere, unfinished)).record.remembered.games).toBe(5);
  },
);

browserTest('a damaged memory is set aside, stored or carried, and a newer one is left untouched', async () => {
  const page = await meet({ ...SAMPLE, fleets: 'none' });
  await see(page, /damaged[^]*does not know you yet/);
  expect((await stored(page, `damaged-${KEY}`)).fleets).toBe('none');
  await start(page);
  const game = await stored(page, gameKey(page));
  await store(page, { ...game, record: { ...game.record, remembered: 7 } }, gameKey(page));
  await page.reload();
  await see(page, /damaged[^]*Your turn/);

  await store(page, { ...SAMPLE, version: 2 });
  await resign(page);
  await see(page, /newer version[^]*does not know you yet/);
  expect(await stored(page)).toEqual({ ...SAMPLE, version: 2 });
});
