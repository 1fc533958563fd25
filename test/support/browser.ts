import { AxeBuilder } from '@axe-core/playwright';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { berthOf } from '../../src/game/berths.js';
import { findProgram, testNeeding } from './programs.js';

// The headless shell draws no window, which saves over a third of the processor's time.
const executablePath = findProgram(['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']);
export const browserTest = testNeeding(executablePath, 'Put Chromium on the PATH (Debian: apt-get install chromium).');

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

// A service worker would fetch every file at each visit, and answer requests before a test's routes see them.
const USUAL = { ...DESKTOP, reducedMotion: 'reduce', locale: 'en-GB', serviceWorkers: 'block' };

/** Playwright stops it when the process ends. */
let browser;

/** A visitor with a browser profile of their own. An error in the page, or a request to another host, fails the test. */
export async function visit(url, options = {}, prepare = undefined) {
  browser ??= chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  const context = await (await browser).newContext({ ...USUAL, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
  page.on('request', (request) => /^https?:\/\/(?!127\.0\.0\.1[:/])/.test(request.url()) && faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await prepare?.(page);
  await page.goto(url);
  return page;
}

/** Another tab of the same visitor. */
export async function otherTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

export async function resign(page) {
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await see(page, 'You resigned');
}

export const button = (page, name) =>
  page
    .getByRole('button', { name, exact: true })
    .or(page.getByRole('link', { name, exact: true }))
    .first();
export const cell = (page, name, board = '') => page.locator(`${board} [data-cell="${name}"]`).first();
export const see = (page, text, part = 'main') =>
  expect.poll(() => page.locator(part).first().innerText()).toMatch(text);

/** All that the page has stored of one kind, by id, each without its `{ version, data }`. Poll it: writes take a moment. */
export async function storedAll(page, kind) {
  const rows = await page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('battleship'));
    const all = await answer(database.transaction('values').objectStore('values').getAll());
    database.close();
    return all;
  });
  const unwrapped = (stored) => stored?.data ?? stored;
  return Object.fromEntries(
    rows.filter((row) => row.kind === kind).map(({ id, json }) => [id, unwrapped(JSON.parse(json))]),
  );
}

export const storedValue = async (page, kind, id = '') => (await storedAll(page, kind))[id];

/** The stored record of the game on the screen. */
export async function storedRecord(page) {
  const id = new URL(page.url()).hash.split('/')[2];
  await expect.poll(() => storedValue(page, 'game', id)).toBeDefined();
  return (await storedValue(page, 'game', id)).record;
}

/** For `visit`: the profile starts with these values, given as `{ 'KIND:ID': data }`, as if 1.1 had left them. */
export const seeded = (values) => (page) =>
  page.addInitScript((entries) => {
    if (localStorage.seeded) return;
    localStorage.seeded = true;
    for (const [name, data] of entries) localStorage[`battleship:${name}`] = JSON.stringify({ version: 1, data });
  }, Object.entries(values));

/** Makes every write to IndexedDB fail in this tab as on a full disk, or work again. Removals still work. */
export const fillStorage = (page, full = true) =>
  page.evaluate((full) => {
    const put = (window.realPut ??= IDBObjectStore.prototype.put);
    function refuse(row) {
      const request = put.call(this, row);
      request.addEventListener('success', () => request.transaction.abort());
      return request;
    }
    IDBObjectStore.prototype.put = full ? refuse : put;
    if (!full) dispatchEvent(new Event('focus'));
  }, full);

export const cellsOf = (rules, fleet) => fleet.flatMap((ship) => berthOf(rules, ship).cells);

export async function expectSoundScreen(page) {
  // The page has no frames, so the audit needs no second tab to gather its results in.
  const audit = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await audit.analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(page.viewportSize().width);
}
