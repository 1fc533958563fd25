// The page's storage on real IndexedDB: what 1.1 left, trouble, two tabs, and files going out and in.
import { expect } from 'vitest';
import { browserTest, button, cell, fillStorage, otherTab, see, storedAll, visit } from './support/browser.js';
import { home } from './support/product.js';
import { site } from './support/server.js';
import { sample } from './support/storage.js';

const PROFILE = sample('browser-profile-1.1');
const LISTED = /Admiral\s+1\s+0[^]*Unfinished · Hunter[^]*Unfinished · Admiral[^]*Lost · Admiral[^]*Your puzzles/;

/** A tab of the same origin that runs none of the page, as a stand-in for a tab of 1.1. */
async function oldTab(url, entries) {
  const tab = await visit(`${url}healthz`);
  await tab.evaluate((all) => void Object.assign(localStorage, all), entries);
  return tab;
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return file.path();
}

browserTest('what 1.1 left opens whole, after an interruption, in two tabs, beside a tab that goes on', async () => {
  const url = await site();
  const old = await oldTab(url, PROFILE);
  const cutShort = await old.context().newPage();
  await cutShort.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    let puts = 0;
    IDBObjectStore.prototype.put = function (row) {
      const request = put.call(this, row);
      if (++puts === 20) request.addEventListener('success', () => request.transaction.abort());
      return request;
    };
  });
  await cutShort.goto(url);
  await see(cutShort, 'storage can’t be read');
  expect(await storedAll(cutShort, 'game')).toEqual({});
  await cutShort.close();

  const tabs = await Promise.all([otherTab(old, `${url}#/games`), otherTab(old, `${url}#/games`)]);
  for (const tab of tabs) await see(tab, LISTED);
  const [page] = tabs;
  await see(page, 'This browser may clear your games');
  await old.evaluate(() => (localStorage['battleship:game:late'] = localStorage['battleship:game:634bf08b5f']));
  await see(page, /Admiral\s+2\s+0/);
  await button(page, 'Resume').click();
  await see(page, 'Your volley: 1 of 5');
  expect(await page.getByRole('alert').count()).toBe(0);
});

browserTest('a version 1 database, as 1.2 wrote it, opens whole', async () => {
  const url = await site();
  const page = await visit(`${url}healthz`);
  await page.evaluate(async (rows) => {
    const opening = indexedDB.open('battleship', 1);
    opening.onupgradeneeded = () => {
      const values = opening.result.createObjectStore('values', { keyPath: ['kind', 'id'] });
      for (const row of rows) values.put(row);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, sample('browser-database-v1'));
  await page.goto(`${url}#/games`);
  await see(page, LISTED);
  await button(page, 'Resume').click();
  await see(page, /You\s+A1 C3 E5 G7 I9\s+Volley 1 · 1 hit/, '.log');
  expect(await page.getByRole('alert').count()).toBe(0);
});

browserTest.each([
  ['{"version":1,"da', 'damaged and has been set aside'],
  ['{"version":2}', 'from a newer version'],
])('settings of %s are reported, and the rest survives', async (text, news) => {
  const url = await site();
  const page = await oldTab(url, { ...PROFILE, 'battleship:settings': text });
  await page.goto(`${url}#/games`);
  await see(page, news);
  await see(page, LISTED);
});

browserTest('full storage is reported, the game goes on, and is stored once there is room', async () => {
  const page = await visit(await site());
  await fillStorage(page);
  await button(page, 'Start the battle').click();
  await see(page, /storage is full[^]*Your turn/);
  await cell(page, 'D4', '.far').click();
  await see(page, /You\s*D4[^]*Machine\s*[A-J]\d/, '.latest');
  await page.getByLabel('Language').selectOption('zh');
  await see(page, /存储已满[^]*D4/);
  await fillStorage(page, false);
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
  const file = await download(page, 'Export');
  user.run('--resume g.json --save g.json', 'C3\n');
  expect(user.json(file)).toMatchObject(user.json('g.json'));
});

browserTest('everything goes to another browser as one file, and a finished game is asked about', async () => {
  const url = await site();
  const page = await oldTab(url, PROFILE);
  await page.goto(`${url}#/games`);
  const other = await visit(`${url}#/games`);
  await other.getByLabel('Import').setInputFiles(await download(page, 'Export everything'));
  await see(other, 'Everything in that file is here');
  await other.reload();
  await see(other, LISTED);
  await see(other, 'You resigned');

  const lost = other.locator('.games li', { hasText: 'Lost' });
  const [file] = await Promise.all([other.waitForEvent('download'), button(lost, 'Export').click()]);
  await button(lost, 'Delete').click();
  await button(other.getByRole('dialog'), 'Delete').click();
  await expect.poll(() => other.evaluate('document.activeElement.textContent')).toBe('Resume');
  await other.getByLabel('Import').setInputFiles(await file.path());
  await button(other, 'Mine').click();
  await see(other, 'Review', 'h1');
  await button(other, 'Games').click();
  await see(other, LISTED);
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
