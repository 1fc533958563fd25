import { AxeBuilder } from '@axe-core/playwright';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { berthOf } from '../../src/game/ship.js';
import { findProgram, testNeeding } from './programs.js';

// The headless shell draws no window, which saves over a third of the processor's time.
const executablePath = findProgram(['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']);
export const browserTest = testNeeding(executablePath, 'Put Chromium on the PATH (Debian: apt-get install chromium).');

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

// A service worker would fetch every file at each visit, and answer requests before a test's routes see them.
const USUAL = { ...DESKTOP, reducedMotion: 'reduce', locale: 'en-GB', serviceWorkers: 'block' };

let browser;
afterAll(async () => (await browser)?.close());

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

/** The stored record of the game on the screen. */
export const storedRecord = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem(`battleship:game:${location.hash.split('/')[2]}`)).data.record);

export const cellsOf = (rules, fleet) => fleet.flatMap((ship) => berthOf(rules, ship).cells);

export async function expectSoundScreen(page) {
  // The page has no frames, so the audit needs no second tab to gather its results in.
  const audit = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await audit.analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(page.viewportSize().width);
}
