import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { browserTest, button, cell, otherTab, see, visit } from './support/browser.js';
import { home } from './support/product.js';
import { site } from './support/server.js';

const SAMPLE = JSON.parse(readFileSync('test/samples/browser-storage-v1.json', 'utf8'));

async function visitWith(entries) {
  const url = await site();
  const page = await visit(`${url}healthz`);
  await page.evaluate((all) => Object.assign(localStorage, all), entries);
  await page.goto(url);
  return page;
}

browserTest('version 1 storage opens whole', async () => {
  const page = await visitWith(SAMPLE);
  expect([await page.getByLabel('Rules').inputValue(), await page.getByLabel('Opponent').inputValue()]).toEqual([
    'classic',
    'hunter',
  ]);
  await button(page, 'Games').click();
  await see(page, /Hunter\s+1\s+0[^]*Unfinished · Hunter[^]*Lost · Hunter/);
  await button(page, 'Resume').click();
  await see(page, /You\s*E5[^]*Score 0–1/);
  await page.evaluate(() => (location.hash = '#/puzzle/321-3021-2211-083'));
  await see(page, /Dec 21 · 4×4 · Easy[^]*Length 3, found/);
  expect(await page.getByRole('alert').count()).toBe(0);
});

browserTest('damaged storage is reported and set aside, and the rest survives', async () => {
  const page = await visitWith({ ...SAMPLE, 'battleship:settings': '{"version":1,"da', 'battleship:game:bad': '[]' });
  await see(page, 'damaged and has been set aside');
  await button(page, 'Games').click();
  await see(page, /Unfinished · Hunter[^]*Lost · Hunter/);
  expect(await page.evaluate(() => localStorage['damaged-battleship:settings'])).toBe('{"version":1,"da');
});

browserTest('what a newer version stored is left untouched', async () => {
  const page = await visitWith({ 'battleship:settings': '{"version":2}' });
  await see(page, 'from a newer version');
  await page.getByLabel('Opponent').selectOption('expert');
  expect(await page.evaluate(() => localStorage['battleship:settings'])).toBe('{"version":2}');
});

browserTest('full storage is reported, and the game goes on', async () => {
  const page = await visit(await site());
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage[`filler${size}`] = 'x'.repeat(size);
      } catch {
        continue;
      }
    }
  });
  await button(page, 'Start the battle').click();
  await see(page, /storage is full[^]*Your turn/);
  await cell(page, 'D4', '.far').click();
  await see(page, /You\s*D4[^]*Machine\s*[A-J]\d/, '.latest');
  await page.getByLabel('Language').selectOption('zh');
  await see(page, /存储已满[^]*D4/);
  const other = await otherTab(page);
  await other.evaluate(() => localStorage.removeItem('filler4194304'));
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
  await page.reload();
  await see(page, 'D4', '.log');
});

browserTest('records go from the terminal to the page and back, and a bad file is refused', async () => {
  const user = home();
  user.run('--rules classic --opponent density --seed 1 --save g.json', 'A1\nB2\n');
  const page = await visit(`${await site()}#/games`);
  await page.getByLabel('Import').setInputFiles(user.write('bad.json', '{}'));
  await see(page, 'It is not a Battleship game record.');
  await page.getByLabel('Import').setInputFiles(user.path('g.json'));
  await cell(page, 'C3', '.far').click();
  await see(page, /C3[^]*Machine/, '[role=log]');
  await button(page, 'Games').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  user.run('--resume g.json --save g.json', 'C3\n');
  expect(user.json(await download.path())).toMatchObject(user.json('g.json'));
});

browserTest('two tabs show one game, and either can move', async () => {
  const one = await visit(await site());
  await button(one, 'Start the battle').click();
  await see(one, 'Your turn');
  const two = await one.context().newPage();
  await two.goto(one.url());
  await see(two, 'Your turn');
  await cell(one, 'A1', '.far').click();
  await see(one, /You A1[^]*Machine/, '.log');
  await see(two, /Your turn[^]*You A1[^]*Machine/);
  await cell(two, 'B2', '.far').click();
  await see(two, /You A1[^]*You B2/, '.log');
  await see(one, /You A1[^]*You B2/, '.log');
  await button(two, 'Games').click();
  await button(two, 'Delete').click();
  await two.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await see(one, 'There is no such game here.');

  await button(one, 'Puzzle').click();
  await one.locator('.cell.unknown').first().waitFor();
  await two.goto(one.url());
  const open = () => two.locator('.cell.unknown').count();
  await expect.poll(open).toBeGreaterThan(0);
  const before = await open();
  await one.locator('.cell.unknown').first().click();
  await expect.poll(open).toBe(before - 1);
});
