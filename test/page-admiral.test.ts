// The admiral's memory on the page: when it is carried, taught, shown, exported and forgotten.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import {
  browserTest,
  button,
  cell,
  expectSoundScreen,
  PHONE,
  resign,
  see,
  seeded,
  storedRecord,
  storedValue,
  visit,
} from './support/browser.js';
import { site } from './support/server.js';

const SAMPLE = JSON.parse(readFileSync('test/samples/memory-v1.json', 'utf8'));
const stored = (page) => storedValue(page, 'memory', 'classic');

async function meet(options = {}) {
  const page = await visit(await site(), options, seeded({ 'memory:classic': SAMPLE }));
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

browserTest('a game teaches the admiral, and the player sees its memory, exports it and clears it', async () => {
  const page = await meet({ ...PHONE, colorScheme: 'dark' });
  await button(page, 'See what it knows').click();
  await see(page, /remembers 4 games[^]*the same fleet again/, '.memory');
  expect(Number(await cell(page, SAMPLE.fleets[0][0].at).innerText())).toBeGreaterThan(60);
  await expectSoundScreen(page);
  await button(page, 'Play').click();
  await start(page);
  await resign(page);
  await see(page, 'remembers 5 games with you');
  await expectSoundScreen(page);
  await button(page, 'Rematch').click();
  await start(page);
  expect((await storedRecord(page)).remembered.games).toBe(5);
  const unfinished = page.url().split('/').at(-1);

  await button(page, 'Games').click();
  const single = JSON.parse(readFileSync(await download(page, 'Export'), 'utf8'));
  expect(single.winner).toBeNull();
  expect(single).not.toHaveProperty('remembered');
  const elsewhere = await visit(page.url());
  await elsewhere.locator('input[type=file]').setInputFiles(await download(page, 'Export everything'));
  await see(elsewhere, 'Everything in that file');
  expect(await stored(elsewhere)).toEqual(await stored(page));
  expect((await stored(elsewhere)).games).toBe(5);
  expect((await storedValue(elsewhere, 'game', unfinished)).record.remembered.games).toBe(5);

  await button(page, 'Play').click();
  await button(page, 'See what it knows').click();
  await see(page, 'remembers 5 games');
  await button(page, 'Forget').click();
  expect((await stored(page)).games).toBe(5);
  await page.getByRole('dialog').getByRole('button', { name: 'Forget' }).click();
  await see(page, 'does not know you yet');
});
