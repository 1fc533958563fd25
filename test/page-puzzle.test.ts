import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { framesOf } from '../src/puzzle/deduction/frames.js';
import { applyHint, workThrough } from '../src/puzzle/deduction/hint.js';
import { makeCode, makeLinkName, parseCode } from '../src/puzzle/formats/code.js';
import { generate } from '../src/puzzle/generate.js';
import { Pencil } from '../src/puzzle/pencil.js';
import { linesOf } from '../src/puzzle/puzzle.js';
import { SHIP } from '../src/puzzle/signs.js';
import { solve } from '../src/puzzle/solve.js';
import { words } from '../src/words/en.js';
import { wordFrame } from '../src/words/puzzle.js';
import { browserTest, button, cell, expectSoundScreen, PHONE, see, storedAll, visit } from './support/browser.js';
import { site } from './support/server.js';
import { drag, flick, pinch, tap } from './support/touch.js';

// Its solution: ###~ ~~~~ ##~~ ~~~#
const SMALL = '321-3021-2211-083';
const SHIPS = ['A1', 'B1', 'C1', 'B3', 'D4'];

async function open(name, options, prepare) {
  const page = await visit(`${await site()}#/puzzle/${name}`, options, prepare);
  await page.locator('.sheet').waitFor();
  return page;
}

const goTo = (page, path) => page.evaluate((hash) => (location.hash = hash), `#/${path}`);
const bottomOf = (page, part) => page.locator(part).evaluate((element) => element.getBoundingClientRect().bottom);

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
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
  let onChange;
  new MutationObserver(() => onChange()).observe(remark, { subtree: true, childList: true, characterData: true });
  while (!one('.solved')) {
    const changed = new Promise((resolve) => (onChange = resolve));
    main.click();
    await changed;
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

browserTest('the keyboard alone reads hints, undoes, starts over and solves, while the timer runs', async () => {
  const page = await open(`v2-easy-${SMALL}`, { colorScheme: 'dark' }, (page) => page.clock.install());
  await page.clock.runFor(3000);
  await see(page, /^0:(?!00)/, '.timer');
  await button(page, 'Hint').press('Enter');
  await button(page, 'Why?').press('Enter');
  await button(page, 'Back a step').press('Enter');
  await see(page, 'Step 1 of 3.');
  await page.getByRole('slider').press('End');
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
  await button(page, 'Close the hint').press('Enter');
  await see(page, 'Hint', ':focus');

  await cell(page, 'A4').press('s');
  await see(page, 'The mark at A4 does not fit the given piece at A3.');
  expect(await page.locator('.at-fault').evaluateAll((all) => all.map((one) => one.dataset.cell))).toEqual([
    'A3',
    'A4',
  ]);
  const [marked, bare] = ['.... .... #... #...', '.... .... #... ....'];
  await page.getByLabel('Language').focus();
  for (const [undo, redo] of [
    ['Control+z', 'Control+Shift+Z'],
    ['Meta+z', 'Meta+Shift+Z'],
    ['Control+z', 'Control+y'],
  ]) {
    await press(page, undo);
    await expectMarks(page, bare);
    await press(page, redo);
    await expectMarks(page, marked);
  }
  await page.getByRole('textbox').first().press('Control+z');
  await expectMarks(page, marked);
  await page.dispatchEvent('body', 'keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await expectMarks(page, bare);
  await button(page, 'Redo').press('Enter');
  await button(page, 'Start over').press('Enter');
  await button(page, 'Cancel').press('Enter');
  await expectMarks(page, marked);
  await button(page, 'Start over').press('Enter');
  await button(page.getByRole('dialog'), 'Start over').press('Enter');
  await expectMarks(page, bare);

  await cell(page, 'A1').press('h');
  await see(page, 'Step 1 of 3.');
  await press(page, 'h h b');
  await see(page, 'Step 2 of 3.');
  await press(page, 'Escape End s h');
  await button(page, 'Clear it').waitFor();
  await press(page, 'h Enter r PageDown s Home ArrowUp ArrowRight Space Space');
  await see(page, 'Solved! With 2 hints.');
  await button(page, 'Dismiss').press('Enter');
  await page.locator('.timer').press('Enter');
  await expect.poll(async () => (await storedAll(page, 'settings'))['']?.hideTimer).toBe(true);
  await page.reload();
  await see(page, /^Show the timer$/, '.timer');
  expect(await page.locator('.lesson-offer').count()).toBe(0);
});

browserTest(
  'on a phone, taps, drags and counts mark the board, a pinch does not, and the puzzle is listed',
  async () => {
    const small = parseCode(SMALL);
    const vague = makeCode({ ...small, rows: small.rows.with(3, null), givens: small.givens.with(15, '*') });
    const page = await open(vague, PHONE);
    expect(await page.locator('.any-piece').getAttribute('aria-label')).toBe('D4, ship of unknown shape, given');
    expect(await page.getByRole('img', { name: 'row 4: no count' }).innerText()).toBe('4');
    await cell(page, 'D1').tap();
    // The tap must count although it follows a quick stroke.
    await flick(page, cell(page, 'A4'), cell(page, 'B4'));
    await tap(page, button(page, 'row 2: 0 of 0'));
    await expectMarks(page, '...~ ~~~~ #... ~~.#');

    // A drag paints with the chosen pen wherever it starts, and only the main button marks.
    await button(page, 'Ship').tap();
    await tap(page, cell(page, 'A1'));
    await drag(page, cell(page, 'A1'), cell(page, 'D1'));
    for (const name of ['right', 'middle']) await cell(page, 'D3').click({ button: name });
    await expectMarks(page, '###~ ~~~~ #... ~~.#');
    await see(page, /Length 3, found\s+Length 2, to find/);
    expect(await button(page, 'row 1: 3 of 3').getAttribute('class')).toContain('met');
    await button(page, 'Undo').tap();

    await goTo(page, 'games');
    await page.locator(`main a[href$="${vague}"]`).waitFor();
    await goTo(page, '');
    await page.reload();
    await page.locator(`.begun a[href$="${vague}"]`).waitFor();
    await button(page, 'Puzzle').tap();
    for (const headStart of [0, 90]) {
      await pinch(page, cell(page, 'B3'), { headStart });
      await expect.poll(() => page.evaluate('visualViewport.scale')).toBeGreaterThan(1.2);
      await expectMarks(page, '#..~ ~~~~ #... ~~.#');
      expect(await button(page, 'Undo').getAttribute('aria-disabled')).toBe('true');
      await (await page.context().newCDPSession(page)).send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
    }
  },
);

browserTest('a link keeps its level, and a hint on 15×15 is in view on a phone, in the reader’s language', async () => {
  const name = makeLinkName(generate(15, 'easy', 'large'), 'easy');
  const page = await open(name, { ...PHONE, locale: 'zh-CN' });
  await button(page, '提示').tap();
  await see(page, /第 1 步/);
  expect(await bottomOf(page, '.remark')).toBeLessThanOrEqual(PHONE.viewport.height);
  // A flag of the command is the same in every language.
  expect((await page.locator('main').innerText()).match(/(?<!--)\b[a-z]{2,}/gi)).toBeNull();
  await page.locator('header select').selectOption('en');
  await see(page, /15×15 · Easy[^]*Look at[^]*works only on this computer/);
  expect(await page.getByLabel('Link').inputValue()).toBe(`${await site()}#/puzzle/${name}`);
});

browserTest('the daily address stays, and the calendar, streak and best times go with an export', async () => {
  // Solved on 12 and 13 March 2027, with 11 March solved late, and `SMALL` begun as the puzzle of the 14th.
  const stored = JSON.parse(readFileSync('test/samples/browser-storage-habit-v1.json', 'utf8'));
  const zone = { timezoneId: 'America/New_York' };
  const page = await open('daily', zone, async (page) => {
    await page.addInitScript((all) => Object.assign(localStorage, all), stored);
    await page.clock.setFixedTime('2027-03-15T03:59Z');
  });
  const day = (number) => page.locator(`.calendar a[href$="-${number}"]`);
  await see(page, /Mar 14 · 4×4[^]*Streak: 2 days/);
  expect(page.url()).toMatch(/#\/puzzle\/daily$/);
  const labels = await Promise.all([10, 11, 14].map((number) => day(number).getAttribute('aria-label')));
  expect(labels).toEqual(['March 10, 2027', 'March 11, 2027, Solved', 'March 14, 2027, Unfinished']);
  expect(await day(15).count()).toBe(0);
  await page.getByLabel('Size').selectOption('6');
  await see(page, /Easy\s+1:35\s+Medium\s+–/, '.best-times');
  for (const name of SHIPS) await cell(page, name).press('s');
  await see(page, 'Streak: 3 days', '.earned');
  await expectSoundScreen(page);

  await page.clock.setFixedTime('2027-03-15T04:00Z');
  await button(page, 'Daily puzzle').click();
  await see(page, 'Daily puzzle Mar 15 · 10×10 · Easy');
  await day(15).focus();
  await press(page, 'ArrowUp ArrowUp ArrowUp ArrowRight');
  await see(page, 'February 2027', '.months');
  await press(page, 'Enter');
  await see(page, 'Feb 23 · 10×10 · Easy', 'h1');

  await goTo(page, 'games');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export everything').click()]);
  const other = await visit(`${await site()}#/games`, zone, (page) => page.clock.setFixedTime('2027-03-15T16:00Z'));
  await other.getByLabel('Import').setInputFiles(await file.path());
  await see(other, 'Everything in that file is here');
  await goTo(other, 'puzzle/daily/2027-03-12');
  await see(other, /^1:35\s+Your best time!$/, '.earned');
  await see(other, 'Streak: 3 days');
});

browserTest('the lesson is offered until it is done, and takes the real controls', async () => {
  const page = await open(SMALL, PHONE);
  await button(page, 'New here? Learn in a minute').tap();
  await see(page, 'Row 2 has none');
  await cell(page, 'A2').press('r');
  await see(page, 'Tap B3 twice');
  await expectSoundScreen(page);
  await button(page, 'Ship').tap();
  await drag(page, cell(page, 'A1'), cell(page, 'C1'));
  for (const name of ['B3', 'D4', 'C6', 'D6']) await cell(page, name).press('s');
  await see(page, 'You found the fleet!');
  await button(page, 'New puzzle').tap();
  await see(page, /6×6 · Easy[^]*How to play/);
  expect(await page.locator('.lesson-offer').count()).toBe(0);
});

browserTest('a bad address says why, a search can be left, and a puzzle made late pulls nobody back', async () => {
  const page = await visit(`${await site()}#/puzzle/sheet/37/6/easy/a`);
  await see(page, 'A sheet holds 1 to 36 puzzles', 'h1');
  await goTo(page, 'puzzle/11-101-101');
  await see(page, 'more than one solution', 'h1');

  const stuck = (route) => route.fulfill({ contentType: 'text/javascript', body: '' });
  await page.route(/puzzle-worker/, stuck, { times: 1 });
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('puzzle-worker'));
  await goTo(page, `puzzle/${SMALL}`);
  await Promise.all([(await started).waitForEvent('close'), button(page, 'Cancel').click()]);
  await goTo(page, `puzzle/${SMALL}`);
  await button(page, 'New puzzle').evaluate((element) => {
    element.click();
    location.hash = '#/games';
  });
  await expect.poll(async () => Object.keys(await storedAll(page, 'puzzle'))).toHaveLength(1);
  expect(await page.evaluate('location.hash')).toBe('#/games');
});

browserTest('a printed puzzle is typed in on a phone, with its verdict in view, kept, and played', async () => {
  const endless = { contentType: 'text/javascript', body: '' };
  const page = await visit(`${await site()}#/puzzle-entry`, { ...PHONE, colorScheme: 'dark' });
  const says = (text) => see(page, text, 'main [role=status]');
  await says('Type the counts');
  expect(await bottomOf(page, '.entry-outcome')).toBeLessThan(PHONE.viewport.height / 2);
  await page.getByLabel('Columns').selectOption('3');
  await page.getByLabel('Rows').selectOption('3');
  await page.getByLabel('Ship sizes').fill('1 1');

  // A search that does not end is abandoned at the next key.
  await page.route(/puzzle-worker/, (route) => route.fulfill(endless), { times: 1 });
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('puzzle-worker'));
  await press(page, 'Tab 1');
  await Promise.all([(await started).waitForEvent('close'), press(page, 'Tab 0 Tab 1 Enter 1 0 2')]);
  await says('the rows add up to 3, but the fleet to 2');
  expect(await page.getByLabel('Count of row 3').getAttribute('aria-invalid')).toBe('true');
  await page.getByLabel('Count of row 3').tap();
  await press(page, '1 Enter');
  await says('Several solutions');
  const play = page.getByRole('button', { name: 'Play' });
  expect(await play.isDisabled()).toBe(true);

  // The last count hands the keyboard to the board.
  await press(page, 'ArrowRight s');
  await says('No solution');
  expect(await cell(page, 'B1').getAttribute('aria-label')).toBe('B1, ship of unknown shape, in doubt');
  await press(page, 'Delete');
  await button(page, 'one-cell ship').tap();
  await cell(page, 'C1').tap();
  await page.locator('summary').press('Enter');
  await page.locator('textarea').fill('fleet 1\nrows 1\ncolumns 1\nid <b>second</b>\nfleet 1\nrows 0 1\ncolumns 1');
  await see(page, /Replace the clues[^]*<b>second<\/b> · 1×2/);
  await expectSoundScreen(page);
  await button(page, 'Cancel').press('Enter');

  await goTo(page, '');
  await page.reload();
  await page.locator('.begun a', { hasText: 'Enter a puzzle' }).press('Enter');
  await says('Exactly one solution');
  await play.tap();
  await expect.poll(() => cell(page, 'C1').getAttribute('aria-label')).toContain('one-cell ship, given');
  expect(page.url()).toMatch(/#\/puzzle\/v2-11-101-101-022$/);
});

browserTest('a puzzle prints alone on one page, and a sheet prints its solutions apart', async () => {
  const page = await open(SMALL, { colorScheme: 'dark' });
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

browserTest('a pasted puzzle with shaped ships is played by hints, resumed, and printed with its fleet', async () => {
  const text = readFileSync('test/samples/puzzle-v2.txt', 'utf8');
  const [{ link }] = JSON.parse(readFileSync('test/samples/puzzle-links-v3.json', 'utf8'));
  const page = await visit(`${await site()}#/puzzle-entry`, PHONE);
  await page.getByText('Paste a puzzle').click();
  await page.locator('textarea').fill(text);
  await see(page, 'Exactly one solution');
  await page.locator('.entry-outcome button').click();
  await page.locator('.sheet').waitFor();
  expect(new URL(page.url()).hash).toBe(link);
  expect(await cell(page, 'F1').getAttribute('aria-label')).toContain('top left corner, given');
  await page.evaluate(pressThroughHints);
  await expect.poll(async () => Object.values(await storedAll(page, 'puzzle'))).toMatchObject([{ solved: true }]);

  await page.reload();
  await see(page, 'Solved!');
  expect(await page.locator('.to-find li').allTextContents()).toEqual(
    ['O4 Length 4', 'T4 Length 4', 'L3 Length 3', 'L3 Length 3', 'Length 1'].map((ship) => `${ship}, found`),
  );
  expect(await page.locator('.sheet .hull').count()).toBe(5);
  expect(await page.locator('.fleet-pieces path').count()).toBe(15);
});
