import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { makeCode, parseLinkName } from '../src/puzzle/formats/code.js';
import { generate } from '../src/puzzle/generate.js';
import { browserTest, button, cell, expectSoundScreen, otherTab, PHONE, see, visit } from './support/browser.js';
import { site } from './support/server.js';

// Its solution: ###~ ~~~~ ##~~ ~~~#
const SMALL = '321-3021-2211-083';
const SHIPS = ['A1', 'B1', 'C1', 'B3', 'D4'];
/** Solved on 12 and 13 March 2027, with 11 March solved late, and `SMALL` begun as the puzzle of the 14th. */
const SAMPLE = JSON.parse(readFileSync('test/samples/browser-storage-habit-v1.json', 'utf8'));

/** The page's clock stands still until the test moves it. */
async function open(path, { at = '2027-03-14T16:00Z', stored = {}, ...options } = {}) {
  const url = await site();
  const page = await visit(`${url}healthz`, { timezoneId: 'America/New_York', ...options });
  await page.evaluate((all) => Object.assign(localStorage, all), stored);
  await page.clock.setFixedTime(at);
  await page.goto(`${url}#/${path}`);
  return page;
}

const goTo = (page, path) => page.evaluate((hash) => (location.hash = hash), `#/${path}`);
const day = (page, number) => page.locator(`.calendar a[href$="-${number}"]`);

async function solve(page) {
  for (const name of SHIPS) await cell(page, name).press('s');
  await page.locator('.earned').waitFor({ state: 'attached' });
}

async function startOver(page) {
  await button(page, 'Start over').click();
  await button(page.getByRole('dialog'), 'Start over').click();
}

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

browserTest('the lesson is offered until it is done, and is played by the learner’s own taps', async () => {
  const page = await open(`puzzle/${SMALL}`, PHONE);
  await button(page, 'New here? Learn in a minute').tap();
  await see(page, 'Row 2 has none');
  await cell(page, 'A1').tap();
  await see(page, /Row 2 has none[^]*Not that one yet/);
  await button(page, 'row 2: 0 of 0').tap();
  await see(page, 'Tap B3 twice');
  await expectSoundScreen(page);
  for (const name of ['B3', 'B3', 'C3', 'A4', 'B4', 'C4']) await cell(page, name).tap();
  await button(page, 'row 4: 0 of 1').tap();
  await see(page, 'Your turn');
  for (const name of ['A1', 'A1', 'B1', 'B1', 'C1', 'C1']) await cell(page, name).press('Enter');
  await see(page, 'You found the fleet!');
  await button(page, 'New puzzle').tap();
  await see(page, /6×6 · Easy[^]*How to play/);
  expect(await page.locator('.lesson-offer').count()).toBe(0);
});

browserTest('the timer counts only time before the board, once, and a first solving is a best time', async () => {
  const page = await open(`puzzle/v2-easy-${SMALL}`);
  let now = Date.parse('2027-03-14T16:00Z');
  /** Moves the clock, and has each tab read it. */
  async function pass(seconds, tabs = [page]) {
    now += seconds * 1000;
    await page.clock.setFixedTime(now);
    for (const tab of tabs) await tab.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  }
  await see(page, '0:00', '.timer');
  await button(page, 'Dismiss').click();
  await pass(3);
  await see(page, '0:03', '.timer');

  await setHidden(page, true);
  await pass(4);
  await setHidden(page, false);
  await button(page, 'Games').click();
  await see(page, 'No games yet');
  await pass(4);
  await page.goBack();
  await see(page, '0:03', '.timer');

  const other = await otherTab(page);
  await see(other, '0:03', '.timer');
  await pass(2, [page, other]);
  for (const tab of [page, other]) await see(tab, '0:05', '.timer');
  await other.close();

  await page.locator('.timer').click();
  await page.reload();
  await see(page, /^Show the timer$/, '.timer');
  expect(await page.locator('.lesson-offer').count()).toBe(0);
  await pass(1);
  await cell(page, 'D1').click();
  await startOver(page);
  await solve(page);
  await see(page, /^0:06\s+Your best time!$/, '.earned');

  await pass(3);
  await startOver(page);
  await pass(1);
  await solve(page);
  await see(page, /^0:01$/, '.earned');
});

browserTest('the timer ticks by itself, and Start over does not hide a hint from the best times', async () => {
  const page = await visit(`${await site()}#/puzzle/v2-easy-${SMALL}`, {}, (page) => page.clock.install());
  await page.locator('.timer').waitFor();
  await page.clock.runFor(61_000);
  await see(page, /^1:/, '.timer');
  await button(page, 'Hint').click();
  await page.waitForFunction((code) => /"hints":1/.test(localStorage[`battleship:puzzle:${code}`]), SMALL);
  await startOver(page);
  await solve(page);
  await see(page, /^1:\d\d$/, '.earned');
  await startOver(page);
  await goTo(page, 'games');
  await see(page, 'Solved', '.begun');
});

browserTest('the calendar, streak and best times follow the player’s days, and go with an export', async () => {
  // Late on the day when the clocks go forward.
  const page = await open('puzzle/daily', { stored: SAMPLE, at: '2027-03-15T03:59Z' });
  await see(page, /Mar 14 · 4×4[^]*Streak: 2 days/);
  const labels = await Promise.all([10, 11, 14].map((number) => day(page, number).getAttribute('aria-label')));
  expect(labels).toEqual(['March 10, 2027', 'March 11, 2027, Solved', 'March 14, 2027, Unfinished']);
  expect(await day(page, 15).count()).toBe(0);
  await page.getByLabel('Size').selectOption('6');
  await see(page, /Easy\s+1:35\s+Medium\s+–/, '.best-times');
  await solve(page);
  await see(page, 'Streak: 3 days', '.earned');
  await expectSoundScreen(page);

  await page.clock.setFixedTime('2027-03-15T04:00Z');
  await day(page, 15).waitFor();
  await day(page, 14).focus();
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft']) {
    await page.keyboard.press(key);
  }
  await see(page, 'February 2027', '.months');
  await page.keyboard.press('Enter');
  await see(page, 'Feb 23 · 10×10 · Easy', 'h1');
  expect(page.url()).toContain(makeCode(generate(10, 'easy', '2027-02-23')).replace(/-$/, ''));

  await button(page, 'Games').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export everything').click()]);
  const other = await open('games', { at: '2027-03-15T16:00Z' });
  await other.getByLabel('Import').setInputFiles(await file.path());
  await see(other, 'Everything in that file is here');
  await goTo(other, 'puzzle/daily/2027-03-12');
  await see(other, /^1:35\s+Your best time!$/, '.earned');
  await see(other, 'Streak: 3 days');
});

browserTest('a link keeps its level, ends in no dash, and says where it works, or why it does not', async () => {
  const page = await open('puzzle/v2-hard-31-3001-21100');
  await see(page, /5×4 · Hard[^]*works only on this computer/);
  const link = await page.getByLabel('Link').inputValue();
  expect([link, parseLinkName(link.split('/').at(-1)).level]).toEqual([page.url(), 'hard']);
  expect(link).toMatch(/\w$/);

  const refusals = {
    '11-101-101': 'more than one solution',
    '11-110-110': 'has no solution',
    'daily/2027-03-15': 'no puzzle for that day',
    'sheet/37/6/easy/a': 'A sheet holds 1 to 36 puzzles',
    'daily/2027-02-30': 'no puzzle for that day',
  };
  for (const [name, reason] of Object.entries(refusals)) {
    await goTo(page, `puzzle/${name}`);
    await see(page, reason, 'h1');
  }
});

browserTest('a search that does not end can be left, and holds up no other puzzle', async () => {
  const page = await open('games');
  const stuck = (route) => route.fulfill({ contentType: 'text/javascript', body: '' });
  await page.route(/puzzle-worker/, stuck, { times: 1 });
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('puzzle-worker'));
  await goTo(page, `puzzle/${SMALL}`);
  const worker = await started;
  await Promise.all([new Promise((closed) => worker.once('close', closed)), button(page, 'Cancel').click()]);
  await goTo(page, `puzzle/${SMALL}`);
  await see(page, '4×4', 'h1');
});

browserTest('a puzzle prints alone on one page, and a sheet prints its solutions apart', async () => {
  const page = await open(`puzzle/${SMALL}`, { colorScheme: 'dark' });
  const pagesIn = async (format) => (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
  const drawings = () => page.locator('.paper').evaluateAll((papers) => papers.map((paper) => paper.innerHTML));
  await page.locator('.timer').waitFor();
  await page.emulateMedia({ media: 'print' });
  await see(page, /^Battleship · Puzzle\s+4×4\s+Find the fleet\.[^\n]*[\s\d]+$/, 'body');
  expect(await page.locator('.fleet-pieces path').count()).toBe(6);
  expect(await pagesIn('Letter')).toBe(1);

  await page.emulateMedia({ media: null });
  await button(page, 'Sheet for a class').click();
  await page.getByLabel('Size').selectOption('6');
  await page.getByLabel('Level').selectOption('easy');
  await page.getByLabel('Puzzles', { exact: true }).selectOption('7');
  await expect.poll(() => page.locator('.paper figure').count()).toBe(14);
  const sheet = await drawings();
  expect(sheet.map((html) => [html.includes('Solutions'), html.split('<figure').length - 1])).toEqual([
    [false, 6],
    [false, 1],
    [true, 7],
  ]);
  const shipCells = page.locator('.paper').last().locator('.pieces path:not(.ripple)');
  expect(await shipCells.count()).toBe(7 * 10);
  expect([await pagesIn('A4'), await pagesIn('Letter')]).toEqual([3, 3]);
  await page.reload();
  await expect.poll(drawings).toEqual(sheet);
});
