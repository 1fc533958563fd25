// The wiring of house rules on the page. The form, the sets and placing are tested in src/play.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { browserTest, button, cell, expectSoundScreen, PHONE, see, storedRecord, visit } from './support/browser.js';
import { site } from './support/server.js';

browserTest('rules with a drawn ship are kept, saved, opened and shared, and a friend plays by them', async () => {
  const page = await visit(await site(), PHONE);
  const list = page.getByLabel('Rules', { exact: true });
  await list.selectOption('custom');
  await page.getByLabel('Ship sizes').fill('3');
  await page.getByLabel('Turns').selectOption('salvo');
  await page.getByText('Ships one by one').tap();
  await page.getByLabel('Ship’s name').fill('Hook');
  await page.getByLabel('Guns').selectOption('2');
  await cell(page, 'C3', '.shape-grid').tap();
  await see(page, 'joined by their sides');
  for (const name of ['C3', 'C2']) await cell(page, name, '.shape-grid').tap();
  await page.getByText('Keep or share').tap();
  await page.getByLabel('Name of this set').fill('Friday');
  await button(page, 'Keep').tap();
  await see(page, 'Kept as Friday.');
  await expectSoundScreen(page);
  const link = await page.getByLabel('Link').inputValue();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').tap()]);
  const rules = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(rules.fleet).toEqual([{ name: 'Hook', size: 4, guns: 2, shape: ['###', '..#'] }]);
  await page.getByLabel('Columns').fill('12');
  await page.getByLabel('Open a file').setInputFiles(await download.path());
  await expect.poll(() => list.locator('option:checked').textContent()).toBe('Friday');

  const friend = await visit(link, PHONE);
  await see(friend, 'Guns 2');
  await button(friend, 'Play by these rules').tap();
  await button(friend, 'Reset').tap();
  await cell(friend, 'A1').tap();
  const where = () => friend.locator('.dock button').getAttribute('aria-label');
  const before = await where();
  await button(friend, 'Mirror').tap();
  await expect.poll(where).not.toBe(before);
  const mirrored = await where();
  await button(friend, 'Start the battle').tap();
  await see(friend, 'Your volley: 0 of 2', 'h1');
  const record = await storedRecord(friend);
  expect([record.rules, `Hook (4), ${record.fleets[0][0].cells.join(' ')}`]).toEqual([rules, mirrored]);
});
