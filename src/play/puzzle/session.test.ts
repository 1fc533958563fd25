import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { nextHint } from '../../puzzle/deduction/hint.js';
import { makeCode, makeLinkName, parseCode } from '../../puzzle/formats/code.js';
import { generate } from '../../puzzle/generate.js';
import { linesOf } from '../../puzzle/puzzle.js';
import { CORNERS, GIVENS, SHIP, WATER } from '../../puzzle/signs.js';
import { solve } from '../../puzzle/solve.js';
import { MemoryBackend } from '../../storage/memory-backend.js';
import { progressFormat, PUZZLE_FORMATS } from '../../storage/puzzles.js';
import { Store } from '../../storage/store.js';
import { words } from '../../words/en.js';
import { wordRemark } from '../../words/puzzle.js';
import { Lesson } from './lesson.js';
import { makePuzzle, openPuzzle } from './open.js';
import { begunOn, begunPuzzles, bestOf, streakOf } from './records.js';

// Its solution: ###~ ~~~~ ##~~ ~~~#
const SMALL = '321-3021-2211-083';
const ROWS = linesOf(parseCode(SMALL));
const inWorker =
  (call) =>
  async (...given) =>
    call(...given);
const solver = { generate: inWorker(generate), solve: inWorker(solve), nextHint: inWorker(nextHint) };

let backend, time, stores;
beforeEach(() => {
  vi.stubEnv('TZ', 'America/New_York');
  // Late on a Monday there, and Tuesday in Greenwich.
  [backend, time, stores] = [new MemoryBackend(), Date.parse('2027-03-02T03:00Z'), []];
});
afterEach(() => vi.unstubAllEnvs());

/** Another tab, or the page after a reload. */
async function tab() {
  await Promise.all(stores.map((store) => store.settled()));
  const store = new Store(backend);
  await store.load(...PUZZLE_FORMATS);
  stores.push(store);
  return { store, now: () => time, solver };
}

const open = async (name = `v2-easy-${SMALL}`, date) => openPuzzle(await tab(), name, date);
const begun = async () => begunPuzzles((await tab()).store);
const marksOf = ({ pencil }) =>
  pencil.marks
    .map((mark) => '.~#'[mark])
    .join('')
    .replace(/.{4}(?!$)/g, '$& ');
const said = (session) => session.remark && wordRemark(words, session.puzzle, session.remark);
const finish = (session) => session.solution.forEach((mark, cell) => mark === SHIP && session.mark(cell, SHIP));

function pass(seconds, ...sessions) {
  for (const session of sessions) session.tick(true);
  time += seconds * 1000;
  for (const session of sessions) session.tick(true);
}

describe('marks', () => {
  test('taps go through the marks, a drag paints open cells, a count fills its line, and all is kept', async () => {
    const session = await open();
    for (const cell of [3, 8, 15, 15, 15]) session.tap(cell);
    session.fill(ROWS[1]);
    session.pen.value = SHIP;
    session.tap(0);
    session.write(session.painted([0, 1, 2, 3]));
    expect(marksOf(session)).toBe('###~ ~~~~ #... ....');
    session.undo();
    expect(marksOf(await open())).toBe('#..~ ~~~~ #... ....');
    session.redo();
    expect(marksOf(session)).toBe('###~ ~~~~ #... ....');
  });

  test.each([
    [{ 12: SHIP }, undefined, 'The mark at A4 does not fit the given piece at A3.'],
    [{ 5: SHIP }, undefined, 'B2 and A3 meet at a corner'],
    [{}, ROWS[2], 'row 3 needs 1 of its 3 open cells'],
    [{ 0: WATER, 1: WATER }, ROWS[0], 'Too much water: row 1 has room for 2, and its count is 3.'],
    [{ 5: SHIP }, ROWS[1], 'Too many ship cells: row 2 has 1, and its count is 0.'],
    [{}, { ...ROWS[3], count: null }, 'row 4: no count'],
  ])('a slip, or a count that fills nothing, says why (%#)', async (marks, line, why) => {
    const session = await open();
    for (const [cell, mark] of Object.entries(marks)) session.mark(Number(cell), mark);
    const before = marksOf(session);
    if (line) session.fill(line);
    expect([said(session), marksOf(session)]).toEqual([expect.stringContaining(why), before]);
  });

  test('every tab shows the same marks, also after Start over', async () => {
    const [one, other] = [await open(), await open()];
    one.tap(3);
    await expect.poll(() => marksOf(other)).toBe('...~ .... #... ....');
    other.startOver();
    await expect.poll(() => marksOf(one)).toBe('.... .... #... ....');
    expect(one.pencil.canUndo).toBe(false);
  });
});

describe('a hint', () => {
  test('goes back and forth, and counts once through a double press, a closing and a reload', async () => {
    const { hints } = await open();
    await Promise.all([hints.forward(), hints.forward()]);
    await hints.forward();
    expect(hints.reading).toMatchObject({ at: 1, frames: { length: 3 } });
    hints.back();
    expect(hints.reading.at).toBe(0);
    hints.close();
    await hints.forward();
    const reloaded = await open();
    await reloaded.hints.forward();
    reloaded.hints.goTo(2);
    expect(marksOf(reloaded)).toBe('.... .... #... ....');
    await reloaded.hints.forward();
    expect([marksOf(reloaded), reloaded.progress.hints]).toEqual(['.... ~~~~ #... ....', 1]);
  });

  test('clears a wrong mark, and is dropped if the player marks on meanwhile', async () => {
    const session = await open();
    const asked = session.hints.forward();
    session.mark(3, SHIP);
    await asked;
    expect([session.hints.reading, session.progress.hints]).toEqual([undefined, 0]);
    await session.hints.forward();
    expect(said(session)).toBe('D1 is marked wrongly.');
    await session.hints.forward();
    expect(marksOf(session)).toBe('.... .... #... ....');
  });
});

describe('the result', () => {
  test('counts only time before the board, no moment twice, no sleep, and never backwards', async () => {
    const session = await open();
    pass(3, session);
    session.tick(false);
    time += 4000;
    const other = await open();
    pass(2, session, other);
    expect((await open()).time).toBe(5000);
    pass(9000, session);
    pass(-20, session);
    expect((await open()).time).toBe(10_000);
  });

  test('is fixed at the first solving, whatever is undone, redone or replayed', async () => {
    const session = await open();
    pass(2, session);
    session.tap(3);
    session.startOver();
    pass(4, session);
    finish(session);
    expect(marksOf(session)).toBe('###~ ~~~~ ##~~ ~~~#');
    for (const [leave, back] of [
      [() => session.undo(), () => session.redo()],
      [() => session.startOver(), () => finish(session)],
    ]) {
      leave();
      pass(3, session);
      await session.hints.forward();
      expect(await begun()).toMatchObject([{ solved: true, time: 6000 }]);
      back();
      expect([session.time, said(session)]).toEqual([6000, 'Solved! Without a hint.']);
    }
    expect(bestOf(await begun(), '4×4', 'easy').code).toBe(SMALL);
  });

  test('owns to a hint that was taken before Start over, and is no best time', async () => {
    const session = await open();
    await session.hints.forward();
    session.startOver();
    finish(session);
    expect([said(session), bestOf(await begun(), '4×4', 'easy')]).toEqual(['Solved! With 1 hint.', undefined]);
  });

  test('of a puzzle solved in the first release outlasts a replay', async () => {
    const marks = [...'###~~~~~##~~~~~#'].map((sign) => '.~#'.indexOf(sign));
    await (await tab()).store.of(progressFormat).set(SMALL, { marks, hints: 0 });
    expect(await begun()).toMatchObject([{ solved: true, played: 0 }]);
    (await open()).startOver();
    expect(await begun()).toMatchObject([{ solved: true }]);
  });
});

describe('opening', () => {
  test('takes the newest unfinished puzzle, or else today’s by the player’s calendar', async () => {
    const today = await open('');
    expect([today.puzzle, today.progress.day]).toEqual([generate(10, 'easy', '2027-03-01'), '2027-03-01']);
    const codes = [await makePuzzle(await tab(), 6, 'easy', 'a'), await makePuzzle(await tab(), 6, 'easy', 'b')];
    for (const code of codes) {
      const session = await open(code);
      time++;
      session.tap(session.puzzle.givens.indexOf('.'));
    }
    time++;
    finish(await open());
    expect((await begun()).map(({ code }) => code)).toEqual([SMALL, codes[1], codes[0]]);
    expect((await open('')).code).toBe(codes[1]);
  });

  test.each([
    ['today’s', '2027-03-01', (puzzle) => makeLinkName(puzzle, 'easy'), 1],
    ['today’s, without its level,', '2027-03-01', makeCode, 1],
    ['tomorrow’s, from further east,', '2027-03-02', (puzzle) => makeLinkName(puzzle, 'easy'), 1],
    ['another', 'seed', (puzzle) => makeLinkName(puzzle, 'easy'), 0],
  ])('a friend’s link to %s puzzle counts as it should', async (_, day, link, streak) => {
    finish(await open(link(generate(10, 'easy', day))));
    expect(streakOf(await begun(), streak ? day : '2027-03-01')).toBe(streak);
    expect(await begun()).toMatchObject([{ level: 'easy', day: streak ? day : undefined }]);
  });

  test('the days, streak and best times that 1.1 stored go on', async () => {
    const sample = JSON.parse(readFileSync('test/samples/browser-storage-habit-v1.json', 'utf8'));
    const entries = Object.entries(sample).map(([key, text]) => [...key.split(':'), JSON.parse(text)]);
    await backend.change([], () => entries.slice(1).map(([, kind, id, data]) => ({ kind, id, data })));
    time = Date.parse('2027-03-15T03:59Z');
    const before = await begun();
    expect([10, 11, 14].map((day) => begunOn(before, `2027-03-${day}`)?.solved)).toEqual([undefined, true, false]);
    expect([streakOf(before, '2027-03-14'), bestOf(before, '6×6', 'easy').time]).toEqual([2, 95_000]);
    finish(await open('daily'));
    expect(streakOf(await begun(), '2027-03-14')).toBe(3);
  });

  test.each([
    [[SMALL.slice(0, -1)], 'unreadable'],
    [[`1-1-1${'0'.repeat(26)}`], 'wide'],
    [['11-101-101'], 'several'],
    [['11-110-110'], 'none'],
    [['daily', '2027-03-02'], 'day'],
    [['daily', '2027-02-30'], 'day'],
  ])('%j is refused as %s', async (address, why) => expect(await open(...address)).toBe(why));
});

test('the lesson has every kind of piece, takes the real controls, tells of a wrong mark, and is not kept', async () => {
  const lesson = new Lesson(await tab());
  const { session } = lesson;
  const rows = linesOf(session.puzzle);
  expect(GIVENS.filter((given) => !session.puzzle.givens.includes(given))).toEqual(['>', '^', 'v', ...CORNERS]);
  expect(solve(session.puzzle)).toMatchObject({ solutions: 1, solution: session.solution });
  session.tap(0);
  expect([lesson.step.name, lesson.wrongCell]).toEqual(['count', 0]);
  session.undo();
  function drag(pen, cells) {
    session.pen.value = pen;
    session.write(session.painted(cells));
  }
  const moves = [
    ['count', () => session.fill(rows[1])],
    ['piece', () => session.tap(11)],
    ['piece', () => session.tap(11)],
    ['apart', () => drag(WATER, [12, 17, 16, 15])],
    ['middle', () => drag(SHIP, [0, 1, 2])],
    ['lone', () => session.mark(3, WATER)],
    ['fill', () => session.fill(rows[3])],
    ['alone', () => drag(SHIP, [27, 28])],
  ];
  for (const [name, move] of moves) {
    expect([lesson.step.name, lesson.wrongCell]).toEqual([name, undefined]);
    move();
  }
  expect([lesson.step.name, lesson.progress, await begun()]).toEqual(['done', 1, []]);
});
