import { expect } from 'vitest';
import { makeRecord } from '../src/game/record.js';
import { insist } from '../src/game/result.js';
import { PRESETS } from '../src/game/rules.js';
import { LANGUAGE_CODES, LANGUAGES } from '../src/words/languages.js';
import { browserTest, PHONE, see, visit } from './support/browser.js';
import { fleetOf, startedGame } from './support/games.js';
import { serve, site } from './support/server.js';

const SCREEN = { width: 320, height: 568 };
const SIDEWAYS = { width: 667, height: 375 };
const FLEET = fleetOf('Carrier F10', 'Battleship G8', 'Cruiser A1', 'Submarine H6', 'Destroyer I4');
const PLAYERS = [{ kind: 'person' }, { kind: 'machine', level: 'random', seed: '1' }];

/** Both sides have sunk one ship, and hit the one with the longest name. */
function storedGame(resigned) {
  const game = startedGame(PRESETS.classic, [FLEET, FLEET]);
  for (const cell of ['I4', 'A10', 'J4', 'F10']) {
    for (const seat of [0, 1]) insist(game.act(seat, { type: 'fire', cells: [cell] }));
  }
  if (resigned) insist(game.act(0, { type: 'resign' }));
  const data = { played: 1e12, you: 0, earlierWins: [0, 0], record: makeRecord(game, PLAYERS) };
  return JSON.stringify({ version: 1, data });
}

/** Runs in the page. Gives each text that leaves the screen or its box, is cut off, or is broken inside a word. */
function misfits() {
  const faults = [];
  const { clientWidth, scrollWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`the page is ${scrollWidth} px wide`);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const boxes = [];
    for (let box = text.parentElement; box; box = box.parentElement) boxes.push(box);
    const forReadersOnly = boxes.some((box) => box.clientWidth === 1);
    if (text.data.trim().length < 3 || forReadersOnly || !boxes[0].checkVisibility()) continue;
    range.selectNode(text);
    const { left, right, bottom } = range.getBoundingClientRect();
    for (const box of boxes.filter((box) => box.clientWidth > 0)) {
      const edges = box.getBoundingClientRect();
      const { overflowY } = getComputedStyle(box);
      if (left < edges.left - 1 || right > edges.right + 1) faults.push(`"${text.data}" overflows`);
      if (/hidden|clip/.test(overflowY) && bottom > edges.bottom + 2) faults.push(`"${text.data}" is cut off`);
      if (overflowY === 'auto') break;
    }
    for (const word of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]{4,}/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1) faults.push(`"${word[0]}" is broken`);
    }
  }
  const ruler = document.createElement('canvas').getContext('2d');
  for (const list of document.querySelectorAll('main select')) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(list);
    const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    ruler.font = font;
    const tooLong = [...list.options].filter(({ text }) => ruler.measureText(text).width > room + 1);
    faults.push(...tooLong.map(({ text }) => `"${text}" is too long for its list`));
  }
  return [...new Set(faults)];
}

/** Runs in the page, and chooses each language in turn. The parts `inView` must need no scrolling. */
async function misfitsInEach({ languages, inView }) {
  const faults = [];
  for (const { code, title } of languages) {
    const chooser = document.querySelector('header select');
    chooser.value = code;
    chooser.dispatchEvent(new Event('change'));
    const speaks = () => document.documentElement.lang.startsWith(code) && document.title === title;
    while (!speaks()) await new Promise(requestAnimationFrame);
    const bottomOf = (part) => document.querySelector(part).getBoundingClientRect().bottom + scrollY;
    const low = inView.filter((part) => bottomOf(part) > innerHeight).map((part) => `${part} needs scrolling`);
    faults.push(...[...window.misfits(), ...low].map((fault) => `${code}: ${fault}`));
  }
  return faults;
}

browserTest('the page starts in the browser’s language, and every language fits a screen 320 px wide', async () => {
  const stored = { 'battleship:game:begun': storedGame(false), 'battleship:game:ended': storedGame(true) };
  const { url } = await serve();
  const options = { ...PHONE, viewport: SCREEN, locale: 'pt-BR' };
  const page = await visit(url, options, (page) =>
    page.addInitScript((all) => Object.assign(localStorage, all), stored),
  );
  await expect.poll(() => page.title()).toBe('Batalha naval');

  const languages = [];
  for (const code of LANGUAGE_CODES) languages.push({ code, title: (await LANGUAGES[code].load()).words.title });
  await page.evaluate(`window.misfits = ${misfits}`);
  const faults = [];
  async function check(screen, ready, inView = []) {
    await page.locator(ready).first().waitFor();
    const found = await page.evaluate(misfitsInEach, { languages, inView });
    faults.push(...found.map((fault) => `${screen}, ${fault}`));
  }
  async function open(path, ...expected) {
    await page.goto(`${url}#/${path}`);
    await check(...expected);
  }

  await check('first', '.ways .way');
  await open('games', 'games', 'table');
  await open('play/begun', 'battle', '.waters', ['.near .sea', 'main form button']);
  await open('review/ended', 'review', '.lesson');
  await open('puzzle', 'puzzle', '.pens');
  await open('adviser', 'adviser', 'main .primary');
  await open('play/ended', 'ending', '.coach-line:text-matches("44")', ['main .primary']);
  await page.locator('main .primary').first().click();
  await check('placing', '.launch');
  await page.goto(`${url}#/`);
  await page.locator('.ways .way').first().click();
  await check('cover', '.cover');
  expect(faults).toEqual([]);
});

browserTest('on a phone held sideways, each board is in sight together with what works it', async () => {
  const url = await site();
  const stored = { 'battleship:game:ended': storedGame(true) };
  const page = await visit(url, { ...PHONE, viewport: SIDEWAYS, locale: 'de' }, (page) =>
    page.addInitScript((all) => Object.assign(localStorage, all), stored),
  );
  async function expectInSight(path, ...parts) {
    for (const part of ['main .board', ...parts]) {
      const { y, height } = await page.locator(part).first().boundingBox();
      expect(Math.min(y + 1, SIDEWAYS.height + 1 - y - height), `${part} at ${path}`).toBeGreaterThanOrEqual(0);
    }
    expect(await page.evaluate(misfits), path).toEqual([]);
  }
  async function open(path, ready) {
    await page.goto(`${url}#/${path}`);
    await page.locator(ready).first().waitFor();
  }

  await open('puzzle', '.toolbar');
  await expectInSight('puzzle', '.toolbar', '.remark');
  await open('puzzle/lesson', '.tutorial');
  await expectInSight('lesson', '.tutorial .remark', '.tutorial .pens');
  await open('puzzle-entry', '.entry');
  await expectInSight('entry', '.entry-pieces', '.entry-verdict');
  await open('adviser', '.adviser-opening');
  await page.locator('main .primary').click();
  await see(page, 'Kreuzer (3) ×2, Zerstörer (2) ×3');
  await expectInSight('adviser', '.outcomes');
  await open('review/ended', '.lesson');
  await page.locator('.stage').evaluate((stage) => stage.scrollIntoView());
  await expectInSight('review', '.verdict', '.stepper');
});
