import { expect } from 'vitest';
import { framesOf } from '../src/puzzle/deduction/frames.js';
import { applyHint, workThrough } from '../src/puzzle/deduction/hint.js';
import { makeCode, parseCode, parseLinkName } from '../src/puzzle/formats/code.js';
import { generate } from '../src/puzzle/generate.js';
import { parsePuzzles } from '../src/puzzle/formats/parse-puzzles.js';
import { Pencil } from '../src/puzzle/pencil.js';
import { linesOf, SHIP } from '../src/puzzle/puzzle.js';
import { solve } from '../src/puzzle/solve.js';
import { words } from '../src/words/en/index.js';
import { wordFrame } from '../src/words/puzzle.js';
import { browserTest, button, cell, expectSoundScreen, PHONE, see, visit } from './support/browser.js';
import { site } from './support/server.js';
import { drag, flick, pinch, tap } from './support/touch.js';

const codeOf = (text) => makeCode(parsePuzzles(text).value[0].puzzle);
// Its solution: ###~ ~~~~ ##~~ ~~~#
const SMALL = codeOf('fleet 3 2 1\nrows 3 0 2 1\ncolumns 2 2 1 1\n....\n....\n<...\n....');

async function open(name, options, prepare) {
  const page = await visit(`${await site()}#/puzzle/${name}`, options, prepare);
  await page.locator('.sheet').waitFor();
  return page;
}

/** The board as a screen reader hears it, in the signs of a puzzle file. */
async function marksOn(page) {
  const labels = await page.locator('[data-cell]').evaluateAll((cells) => cells.map((one) => one.ariaLabel));
  return labels.map((label) => (/, unknown/.test(label) ? '.' : /water/.test(label) ? '~' : '#')).join('');
}
const expectMarks = (page, text) => expect.poll(() => marksOn(page)).toBe(text.replaceAll(' ', ''));

/** Up to the last ship cell, since the page fills in the rest of the water. */
function framesToSolve(puzzle) {
  const { solution } = solve(puzzle);
  const pencil = new Pencil(puzzle);
  return [...workThrough(puzzle, solution)].flatMap((hint) => {
    const { marks } = pencil;
    if (pencil.solves(solution)) return [];
    pencil.write(applyHint(marks, hint));
    return framesOf(puzzle, marks, hint).map((frame) => ({ ...frame, marks }));
  });
}

/** Runs in the page, to save a round trip a press: presses the hint's button to the end, and notes each frame. */
async function pressThroughHints() {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const cells = (selector) => all('[data-cell]').flatMap((cell, index) => (cell.matches(selector) ? [index] : []));
  const [main, remark] = [one('.toolbar .primary'), one('.remark')];
  const seen = [];
  while (!one('.solved')) {
    const before = remark.textContent;
    main.click();
    while (remark.textContent === before) await new Promise((resolve) => setTimeout(resolve));
    if (!one('.steps')) continue;
    seen.push({
      drawn: {
        sentence: one('.remark p').textContent,
        cells: cells('.forcing[aria-label*="look here"]'),
        ghostShips: cells('.ghost-ship[aria-label*="supposed: ship"]'),
        ghostWater: cells('.ghost-water[aria-label*="supposed: water"]'),
        faultCells: cells('.at-fault[aria-label*="conflict"]'),
        ships: cells('.hint-ship[aria-label*="to mark: ship"]'),
        water: cells('.hint-water[aria-label*="to mark: water"]'),
        lines: all('.count.forcing').length,
        metCounts: all('.count.met').length,
        faultLines: all('.count.at-fault').length,
        places: all('.place:not(.crossed)').length,
        crossed: all('.place.crossed').length,
      },
      buttonAt: JSON.stringify(main.getBoundingClientRect()),
      inView: one('.sheet').getBoundingClientRect().top >= 0 && remark.getBoundingClientRect().bottom <= innerHeight,
    });
  }
  return seen;
}

browserTest('hints alone solve an expert puzzle on a small phone, each frame drawn, said and in view', async () => {
  const puzzle = generate(6, 'expert', 'frames');
  const frames = framesToSolve(puzzle);
  expect(frames.map(({ stage }) => stage)).toEqual(expect.arrayContaining(['look', 'why', 'guess', 'contradiction']));
  expect(frames.some(({ places, crossed }) => places.length > 0 && crossed.length > 0)).toBe(true);
  const sorted = (cells) => [...new Set(cells)].sort((one, other) => one - other);
  const drawn = (frame) => ({
    sentence: wordFrame(words, puzzle, frame),
    metCounts: linesOf(puzzle).filter(
      ({ cells, count }) =>
        cells.filter((at) => frame.marks[at] === SHIP || frame.ghostShips.includes(at)).length === count,
    ).length,
    ...Object.fromEntries([
      ...['cells', 'ghostShips', 'ghostWater', 'faultCells', 'ships', 'water'].map((key) => [key, sorted(frame[key])]),
      ...['lines', 'faultLines', 'places', 'crossed'].map((key) => [key, frame[key].length]),
    ]),
  });

  const page = await open(makeCode(puzzle), { ...PHONE, viewport: { width: 320, height: 568 } });
  const seen = await page.evaluate(pressThroughHints);
  expect(seen.map((frame) => frame.drawn)).toEqual(frames.map(drawn));
  expect(new Set(seen.map(({ buttonAt }) => buttonAt)).size).toBe(1);
  expect(seen.filter(({ inView }) => !inView)).toEqual([]);
  await see(page, `Solved! With ${frames.filter(({ stage }) => stage === 'mark').length} hints.`);

  await page.getByLabel('Size').first().selectOption('7');
  await page.getByLabel('Level').first().selectOption('medium');
  await button(page, 'New puzzle').click();
  await see(page, /7×7 · medium/i, 'h1');
});

browserTest('a hint goes back a step, counts once, tells ship from water by shape, and names a clearing', async () => {
  const page = await open(SMALL, { colorScheme: 'dark' });
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await button(page, 'Hint').click();
  await button(page, 'Why?').click();
  await see(page, 'Step 2 of 3.');
  await button(page, 'Back a step').click();
  await see(page, 'Step 1 of 3.');
  await page.getByRole('slider').press('End');
  await see(page, 'Step 3 of 3.');
  await button(page, 'Close the hint').click();
  await see(page, 'Find the fleet.');
  // The focus is back on Hint.
  await press('Enter Enter Enter');
  await button(page, 'Mark it').waitFor();
  const shapes = await cell(page, 'D4').evaluate((element) =>
    ['hint-ship', 'hint-water'].map((look) => {
      // A cell to be marked is often the one to look at, too.
      element.classList.add(look, 'forcing');
      const shape = [getComputedStyle(element, '::before').clipPath, getComputedStyle(element, '::after').borderRadius];
      element.classList.remove(look, 'forcing');
      return shape;
    }),
  );
  expect(new Set(shapes.flat()).size).toBe(4);
  await expectSoundScreen(page);

  // From here the keyboard alone solves it.
  await cell(page, 'A1').focus();
  await press('b');
  await see(page, 'Step 2 of 3.');
  await press('Escape End s h');
  await see(page, 'D1 is marked wrongly.');
  await button(page, 'Clear it').waitFor();
  await press('h Enter r PageDown s Home ArrowUp ArrowRight Space');
  await expectMarks(page, '###~ .... #~.. ...#');
  await press('Space');
  await see(page, 'Solved! With 2 hints.');
  await expectMarks(page, '###~ ~~~~ ##~~ ~~~#');
  await expectSoundScreen(page);
});

browserTest('a mark against a given piece is warned of at once, and the usual keys undo and redo', async () => {
  const page = await open(SMALL);
  const atFault = () => page.locator('.cell.at-fault').evaluateAll((cells) => cells.map((one) => one.dataset.cell));
  await cell(page, 'A4').press('s');
  await see(page, 'The mark at A4 does not fit the given piece at A3.');
  expect(await atFault()).toEqual(['A3', 'A4']);
  await page.keyboard.press('Control+z');
  await expect.poll(atFault).toEqual([]);
  await cell(page, 'B2').press('s');
  await see(page, 'B2 and A3 meet at a corner');

  const [marked, bare] = ['.... .#.. #... ....', '.... .... #... ....'];
  await page.getByLabel('Language').focus();
  for (const [undo, redo] of [
    ['Control+z', 'Control+Shift+Z'],
    ['Meta+z', 'Meta+Shift+Z'],
    ['Control+z', 'Control+y'],
  ]) {
    await page.keyboard.press(undo);
    await expectMarks(page, bare);
    await page.keyboard.press(redo);
    await expectMarks(page, marked);
  }
  await page.getByRole('textbox').first().press('Control+z');
  await expectMarks(page, marked);
  await page.dispatchEvent('body', 'keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await expectMarks(page, bare);
  await button(page, 'Redo').click();
  await expectMarks(page, marked);
});

browserTest('taps, drags and counts mark the board on a phone, and a reload keeps the marks', async () => {
  const page = await open(SMALL, PHONE);
  await cell(page, 'D1').tap();
  await cell(page, 'A3').tap();
  await button(page, 'row 2: 0 of 0').tap();
  await expectMarks(page, '...~ ~~~~ #... ....');
  await button(page, 'row 3: 1 of 2').tap();
  await see(page, 'row 3 needs 1 of its 3 open cells');

  // A drag paints with the chosen pen wherever it starts, and only the main button marks.
  await button(page, 'Ship').tap();
  await tap(page, cell(page, 'A1'));
  await drag(page, cell(page, 'A1'), cell(page, 'D1'));
  for (const name of ['right', 'middle']) await cell(page, 'D4').click({ button: name });
  await expectMarks(page, '###~ ~~~~ #... ....');
  await see(page, /Length 3, found\s+Length 2, to find/);
  expect(await button(page, 'row 1: 3 of 3').getAttribute('class')).toContain('met');
  await expectSoundScreen(page);
  await button(page, 'Undo').tap();
  await expectMarks(page, '#..~ ~~~~ #... ....');

  await button(page, 'Play').tap();
  await page.reload();
  await button(page, 'Puzzle').tap();
  await expectMarks(page, '#..~ ~~~~ #... ....');
});

browserTest('the daily puzzle follows the calendar, and its link opens it for another, in their language', async () => {
  const lateOnMonday = (page) => page.clock.setFixedTime('2027-03-02T03:00Z');
  const page = await open('daily', { timezoneId: 'America/New_York' }, lateOnMonday);
  await see(page, 'Daily puzzle Mar 1 · 10×10 · Easy');
  const link = await page.getByLabel('Link').inputValue();
  expect(parseLinkName(link.split('/').at(-1)).puzzle).toEqual(generate(10, 'easy', '2027-03-01'));

  const friend = await visit(link, { ...PHONE, locale: 'zh-CN' });
  await button(friend, '提示').tap();
  await see(friend, /第 1 步/);
  // A flag of the command is the same in every language.
  expect((await friend.locator('main').innerText()).match(/(?<!--)\b[a-z]{2,}/gi)).toBeNull();
});

browserTest('a link that is cut short, or has two solutions, is refused', async () => {
  const page = await open(SMALL);
  for (const [code, why] of [
    [SMALL.slice(0, -1), 'This link is damaged'],
    [codeOf('fleet 1 1\nrows 1 0 1\ncolumns 1 0 1'), 'more than one solution'],
  ]) {
    await page.goto(`${await site()}#/puzzle/${code}`);
    await see(page, why);
    await page.goBack();
    await page.locator('.sheet').waitFor();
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

browserTest('a count that can’t be met says why, in the language of the moment, and marks nothing', async () => {
  const small = parseCode(SMALL);
  const vague = { ...small, rows: small.rows.with(3, null), givens: small.givens.with(15, '*') };
  const page = await open(makeCode(vague), PHONE);
  expect(await page.locator('.any-piece').getAttribute('aria-label')).toBe('D4, ship of unknown shape, given');
  expect(await page.getByRole('img', { name: 'row 4: no count' }).innerText()).toBe('4');
  await cell(page, 'A4').press('r');
  await see(page, 'row 4: no count');
  // The tap must count although it follows a quick stroke.
  await flick(page, cell(page, 'A1'), cell(page, 'B1'));
  await tap(page, button(page, 'row 1: 0 of 3'));
  await see(page, 'Too much water: row 1 has room for 2, and its count is 3.');
  await cell(page, 'B2').press('s');
  await tap(page, button(page, 'row 2: 1 of 0'));
  await see(page, 'Too many ship cells: row 2 has 1, and its count is 0.');
  await expectMarks(page, '~~.. .#.. #... ...#');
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
  await button(page, 'Why?').waitFor();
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

  async function listed() {
    const hashes = await page
      .locator('main a[href^="#/puzzle/"]')
      .evaluateAll((links) => links.map(({ hash }) => hash));
    return hashes.map((hash) => parseLinkName(hash.slice(9)).code).sort();
  }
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
