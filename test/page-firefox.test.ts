import puppeteer from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';
import { cellsOf, DESKTOP, storedRecord } from './support/browser.js';
import { findProgram, testNeeding } from './support/programs.js';
import { serve } from './support/server.js';

const executablePath = findProgram(['firefox-esr', 'firefox']);
const firefoxTest = testNeeding(executablePath, 'Put Firefox on the PATH (Debian: apt-get install firefox-esr).');

/** Puppeteer drives a stock Firefox. Playwright sends it commands that the ESR does not know. */
async function visit(url) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: DESKTOP.viewport,
    extraPrefsFirefox: { 'ui.prefersReducedMotion': 1, 'intl.accept_languages': 'en-GB' },
  });
  const faults = [];
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  const page = await browser.newPage();
  page.on('pageerror', (error) => faults.push(error.message));
  await page.goto(url);
  return page;
}

const click = async (page, selector) => (await page.waitForSelector(selector)).click();
const press = (page, name) => click(page, `::-p-xpath(//main//button[.="${name}"])`);
const see = (page, text, part = 'main') =>
  expect.poll(() => page.$eval(part, (element) => element.innerText)).toMatch(text);

firefoxTest('in Firefox a ship is placed, and a game is started, reloaded, won and reviewed', async () => {
  const page = await visit((await serve()).url);
  await press(page, 'Reset');
  await click(page, '[data-cell="C5"]');
  await page.waitForSelector('.dock [aria-label$="C5 across"]');
  await press(page, 'Randomise');
  await press(page, 'Start the battle');
  await see(page, 'Your turn', 'h1');

  const { rules, fleets } = await storedRecord(page);
  for (const [index, name] of cellsOf(rules, fleets[1]).entries()) {
    if (index === 2) await page.reload();
    await see(page, 'Your turn', 'h1');
    await click(page, `.far [data-cell="${name}"]`);
    await see(page, `You ${name}`, '.log');
  }
  await see(page, /You win![^]*100% hit/);
  await click(page, '.over .controls button:not(.primary)');
  await see(page, /\d%/, '.verdict');
});
