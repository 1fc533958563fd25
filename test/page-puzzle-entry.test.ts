import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { browserTest, button, cell, expectSoundScreen, PHONE, see, visit } from './support/browser.js';
import { serve } from './support/server.js';

const STORED = JSON.parse(readFileSync('test/samples/puzzle-entry-v1.json', 'utf8'));

const open = async (options, prepare) => visit(`${(await serve()).url}#/puzzle-entry`, options, prepare);
const says = (page, text) => see(page, text, 'main [role=status]');
const counts = (page) =>
  page.locator('[role=grid] input').evaluateAll((fields) => fields.map(({ value }) => value || '?').join(''));

browserTest('a printed puzzle is typed in by keyboard, judged as it grows, kept, and played', async () => {
  const page = await open();
  await says(page, 'Type the counts');
  await page.getByLabel('Columns').selectOption('3');
  await page.getByLabel('Rows').selectOption('3');
  await page.getByLabel('Ship sizes').fill('1 x');
  await says(page, 'A fleet is 1 to 200 lengths');
  await page.getByLabel('Ship sizes').fill('1 1');
  await page.keyboard.press('Tab');
  await page.keyboard.type('10 1?02');
  expect(await counts(page)).toBe('101?02');
  await page.getByLabel('Count of row 1').focus();
  await page.keyboard.type('1');
  await says(page, 'the rows add up to 3, but the fleet to 2');
  expect(await page.getByLabel('Count of row 3').getAttribute('aria-invalid')).toBe('true');

  await page.keyboard.press('Enter');
  await page.keyboard.type('1');
  await says(page, 'Several solutions: A1 can be ship or water');
  const play = page.getByRole('button', { name: 'Play' });
  expect(await play.isDisabled()).toBe(true);

  // The last count hands the keyboard to the board.
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('s');
  await says(page, /No solution: .*column B/);
  expect(await cell(page, 'B1').getAttribute('aria-label')).toBe('B1, ship of unknown shape, in doubt');
  await expectSoundScreen(page);
  for (const key of ['Delete', 'ArrowRight', 'o']) await page.keyboard.press(key);
  await page.getByLabel('Columns').selectOption('1');
  await page.reload();
  await button(page, 'Play').click();
  await page.locator('.begun a', { hasText: 'Enter a puzzle' }).press('Enter');
  await says(page, /./);
  await page.getByLabel('Columns').selectOption('3');
  await says(page, 'Exactly one solution');
  await play.click();
  await expect.poll(() => cell(page, 'C1').getAttribute('aria-label')).toContain('one-cell ship, given');
  expect(page.url()).toMatch(/#\/puzzle\/v2-11-101-101-022$/);
  await button(page, 'Play').click();
  await see(page, /^New game/);
});

browserTest('on a phone, a version 1 draft opens, pieces are tapped in, and pasted text is read', async () => {
  const phone = { ...PHONE, viewport: { width: 320, height: 568 }, colorScheme: 'dark' };
  const page = await open(phone, (page) => page.addInitScript((all) => Object.assign(localStorage, all), STORED));
  await says(page, 'Exactly one solution');
  expect(await counts(page)).toBe('21??03?01');
  await button(page, 'middle').tap();
  await cell(page, 'A4').tap();
  await says(page, 'No solution');

  const text = page.locator('textarea');
  await see(page, 'Line 1: The fleet, rows or columns line is missing');
  await text.fill('\nhttps://puzz.link/p?battleship/9/9///p');
  await see(page, 'Line 2: Only straight ships');
  await text.fill('x'.repeat(100_001));
  await see(page, 'The text is too long');
  await text.fill(`fleet 1\nrows 1\ncolumns ${'0 '.repeat(27)}`);
  await see(page, 'The board can be up to 26×30');
  await text.fill('fleet 1\nrows 1\ncolumns 1 0\nid <b>second</b>\nfleet 1\nrows 0 ?\ncolumns 1');
  await expect.poll(() => counts(page)).toBe('101');
  await page.locator('details select').selectOption({ label: '<b>second</b> · 1×2' });
  await expect.poll(() => counts(page)).toBe('10?');
  await says(page, 'Exactly one solution');
  await expectSoundScreen(page);

  await button(page, 'Start over').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Start over' }).click();
  await says(page, 'Type the counts');
  expect(await text.inputValue()).toBe('');
});

browserTest('a search that does not end is abandoned when the puzzle changes', async () => {
  const endless = { contentType: 'text/javascript', body: 'onmessage = () => {};' };
  const page = await open({}, (page) => page.route(/puzzle-worker/, (route) => route.fulfill(endless), { times: 1 }));
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('puzzle-worker'));
  await page.getByLabel('Count of column A').fill('9');
  const stopped = (await started).waitForEvent('close');
  await says(page, 'Checking');
  await page.keyboard.type('99');
  await stopped;
  await says(page, 'the columns add up to 27');
});
