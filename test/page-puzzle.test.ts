import { expect } from 'vitest';
import { makeCode, parseCode } from '../src/puzzle/formats/code.js';
import { generate } from '../src/puzzle/generate.js';
import { parsePuzzles } from '../src/puzzle/formats/parse-puzzles.js';
import { browserTest, button, cell, expectSoundScreen, PHONE, see, visit } from './support/browser.js';
import { serve } from './support/server.js';
import { drag, flick, pinch, tap } from './support/touch.js';

const codeOf = (text) => makeCode(parsePuzzles(text).value[0].puzzle);
// Its solution: ###~ ~~~~ ##~~ ~~~#
const SMALL = codeOf('fleet 3 2 1\nrows 3 0 2 1\ncolumns 2 2 1 1\n....\n....\n<...\n....');

async function open(name, options, prepare) {
  const page = await visit(`${(await serve()).url}#/puzzle/${name}`, options, prepare);
  await page.locator('.sheet').waitFor();
  return page;
}

/** The board as a screen reader hears it, in the signs of a puzzle file. */
async function marksOn(page) {
  const labels = await page.locator('[data-cell]').evaluateAll((cells) => cells.map((one) => one.ariaLabel));
  return labels.map((label) => (/unknown/.test(label) ? '.' : /water/.test(label) ? '~' : '#')).join('');
}
const expectMarks = (page, text) => expect.poll(() => marksOn(page)).toBe(text.replaceAll(' ', ''));

for (const level of ['easy', 'medium', 'hard', 'expert']) {
  browserTest(`a new ${level} puzzle is solved from its hints alone`, async () => {
    const page = await open(SMALL);
    await page.getByLabel('Size').selectOption('7');
    await page.getByLabel('Level').selectOption(level);
    await button(page, 'New puzzle').click();
    await see(page, new RegExp(`7×7 · ${level}`, 'i'), 'h1');
    const said = [];
    while ((await page.locator('.solved').count()) === 0) {
      await button(page, 'Hint').click();
      await page.locator('.cell.last').first().waitFor();
      said.push(await page.getByRole('status').innerText());
      await button(page, 'Mark it').click();
    }
    await see(page, `Solved! With ${said.length} hints.`);
    expect(said.join()).not.toMatch(/revealed|wrongly|undefined/);
    expect(said.join().includes('Suppose')).toBe(level === 'expert');
  });
}

browserTest('taps, drags and counts mark the board on a phone, and a reload keeps the marks', async () => {
  const page = await open(SMALL, PHONE);
  await cell(page, 'D1').tap();
  await cell(page, 'A3').tap();
  await button(page, 'row 2: 0 of 0').tap();
  await expectMarks(page, '...~ ~~~~ #... ....');
  await button(page, 'row 3: 1 of 2').tap();
  await see(page, 'row 3 needs 1 of its 3 open cells');

  await button(page, 'Ship').tap();
  await drag(page, cell(page, 'A1'), cell(page, 'D1'));
  await expectMarks(page, '###~ ~~~~ #... ....');
  await see(page, /Length 3, found\s+Length 2, to find/);
  expect(await button(page, 'row 1: 3 of 3').getAttribute('class')).toContain('met');
  await expectSoundScreen(page);
  await button(page, 'Undo').tap();
  await expectMarks(page, '...~ ~~~~ #... ....');

  await button(page, 'Play').tap();
  await page.reload();
  await button(page, 'Puzzle').tap();
  await expectMarks(page, '...~ ~~~~ #... ....');
});

browserTest('the keyboard alone solves a puzzle, and a wrong mark is pointed out first', async () => {
  const page = await open(SMALL, { colorScheme: 'dark' });
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await cell(page, 'A1').focus();
  await press('End s h');
  await see(page, 'D1 is marked wrongly.');
  await expectSoundScreen(page);
  await press('h Enter r PageDown s Home ArrowUp ArrowRight Space');
  await expectMarks(page, '###~ .... #~.. ...#');
  await press('Space');
  await see(page, 'Solved! With 1 hint.');
  await expectMarks(page, '###~ ~~~~ ##~~ ~~~#');
  await expectSoundScreen(page);
});

browserTest('the daily puzzle follows the calendar, and its link opens it for another, in their language', async () => {
  const lateOnMonday = (page) => page.clock.setFixedTime('2027-03-02T03:00Z');
  const page = await open('daily', { timezoneId: 'America/New_York' }, lateOnMonday);
  await see(page, 'Daily puzzle Mar 1 · 10×10 · Easy');
  const link = await page.getByLabel('Link').inputValue();
  expect(parseCode(link.split('/').at(-1))).toEqual(generate(10, 'easy', '2027-03-01'));

  const friend = await visit(link, { ...PHONE, locale: 'zh-CN' });
  await button(friend, '提示').tap();
  await see(friend, /是(海水|舰船)。/);
  expect((await friend.locator('main').innerText()).match(/[a-z]{2,}/gi)).toBeNull();
});

browserTest('a link that is cut short, or has two solutions, is refused', async () => {
  const { url } = await serve();
  for (const code of [SMALL.slice(0, -1), codeOf('fleet 1 1\nrows 1 0 1\ncolumns 1 0 1')]) {
    await see(await visit(`${url}#/puzzle/${code}`), 'does not hold a puzzle with one solution');
  }
});

for (const headStart of [0, 90]) {
  browserTest(`a pinch zooms and marks nothing, when one finger has first slid ${headStart} pixels`, async () => {
    const page = await open(SMALL, PHONE);
    await pinch(page, cell(page, 'B2'), { headStart });
    await expect.poll(() => page.evaluate('visualViewport.scale')).toBeGreaterThan(1.2);
    await expectMarks(page, '.... .... #... ....');
    expect(await button(page, 'Undo').getAttribute('aria-disabled')).toBe('true');
  });
}

browserTest('a drag paints with the chosen pen wherever it starts, and only the main button marks', async () => {
  const page = await open(SMALL, PHONE);
  await button(page, 'Ship').tap();
  await tap(page, cell(page, 'A1'));
  await drag(page, cell(page, 'A1'), cell(page, 'C1'));
  for (const name of ['right', 'middle']) await cell(page, 'D4').click({ button: name });
  await expectMarks(page, '###. .... #... ....');
});

browserTest('a count that can’t be met says why, in the language of the moment, and marks nothing', async () => {
  const page = await open(SMALL, PHONE);
  // The tap must count although it follows a quick stroke.
  await flick(page, cell(page, 'A1'), cell(page, 'B1'));
  await tap(page, button(page, 'row 1: 0 of 3'));
  await see(page, 'Too much water: row 1 has room for 2, and its count is 3.');
  await cell(page, 'B2').press('s');
  await tap(page, button(page, 'row 2: 1 of 0'));
  await see(page, 'Too many ship cells: row 2 has 1, and its count is 0.');
  await expectMarks(page, '~~.. .#.. #... ....');
  await page.getByLabel('Language').selectOption('zh');
  await see(page, '舰船太多');
});

browserTest('Start over asks first, and then clears the marks and the hints in every tab', async () => {
  const page = await open(SMALL);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.bringToFront();
  await cell(page, 'D1').click();
  await button(page, 'Hint').click();
  await button(page, 'Mark it').waitFor();
  await button(page, 'Start over').click();
  await button(page, 'Cancel').click();
  for (const tab of [page, other]) await expectMarks(tab, '...~ .... #... ....');
  await button(page, 'Start over').click();
  await button(page.getByRole('dialog'), 'Start over').click();
  for (const tab of [page, other]) await expectMarks(tab, '.... .... #... ....');
  await page.reload();
  for (const name of ['A1', 'B1', 'C1', 'B3', 'D4']) await cell(page, name).press('s');
  await see(other, 'Solved! Without a hint.');
});

browserTest('unfinished and solved puzzles are listed, and Puzzle opens the newest unfinished one', async () => {
  const [older, newer] = ['a', 'b'].map((seed) => makeCode(generate(6, 'easy', seed)));
  const page = await open(older);
  // Solved, as the first release stored it: with no time, and no word of being solved.
  const marks = [...'###~~~~~##~~~~~#'].map((sign) => '.~#'.indexOf(sign));
  const stored = [`battleship:puzzle:${SMALL}`, JSON.stringify({ version: 1, data: { marks, hints: 0 } })];
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), stored);
  await page.locator('.cell.unknown').first().click();
  await button(page, 'Play').click();
  await page.evaluate((code) => (location.hash = `#/puzzle/${code}`), newer);
  await page.locator('.cell.unknown').first().click();

  const listed = () =>
    page.locator('main a[href^="#/puzzle/"]').evaluateAll((links) => links.map(({ hash }) => hash.slice(9)).sort());
  await button(page, 'Games').click();
  await expect.poll(listed).toEqual([older, newer, SMALL].sort());
  await button(page, 'Play').click();
  await expect.poll(listed).toEqual([older, newer].sort());
  await button(page, 'Puzzle').click();
  await expect.poll(() => page.url()).toContain(newer);
});

browserTest('leaving while a puzzle is being made does not pull you back', async () => {
  const page = await open(SMALL);
  await button(page, 'New puzzle').evaluate((element) => {
    element.click();
    location.hash = '#/games';
  });
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.startsWith('battleship:puzzle:')));
  expect(await page.evaluate('location.hash')).toBe('#/games');
});
