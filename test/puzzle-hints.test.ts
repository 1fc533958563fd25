import { describe, expect, test } from 'vitest';
import { Random } from '../src/game/random.js';
import { findConflict } from '../src/puzzle/deduction/contradiction.js';
import { framesOf } from '../src/puzzle/deduction/frames.js';
import { applyHint, nextHint, workThrough } from '../src/puzzle/deduction/hint.js';
import { Position } from '../src/puzzle/deduction/position.js';
import { reason } from '../src/puzzle/deduction/reason.js';
import { carryOver } from '../src/puzzle/deduction/suppose.js';
import { DIFFICULTIES } from '../src/puzzle/deduction/step.js';
import { parseCode } from '../src/puzzle/formats/code.js';
import { parsePuzzles } from '../src/puzzle/formats/parse-puzzles.js';
import { generate } from '../src/puzzle/generate.js';
import { givenMarks } from '../src/puzzle/puzzle.js';
import { SHIP, UNKNOWN, WATER } from '../src/puzzle/signs.js';
import { solve } from '../src/puzzle/solve.js';
import { drawHints } from '../src/terminal/reports/puzzle.js';
import { words } from '../src/words/en.js';
import { wordClash, wordFrame } from '../src/words/puzzle.js';
import { objectionTo } from './support/hint-checker.js';

const SLOW = 120_000;
const read = (text) => parsePuzzles(text).value[0].puzzle;
const kindOf = ({ stage, rule, clash, guess }) => rule?.code ?? clash?.code ?? guess ?? stage;
const stepsIn = ({ frames }) => frames.filter(({ stage }) => stage === 'step').length;

/** Every hint to the end, each passed by the checker and true to the solution. `wander` adds a player's own marks. */
function checkedHints(puzzle, { solution = solve(puzzle).solution, wander = (marks) => marks } = {}) {
  const all = [];
  let marks = givenMarks(puzzle);
  for (let hint; (hint = nextHint(puzzle, marks, solution));) {
    const frames = framesOf(puzzle, marks, hint);
    const objection = hint.type === 'reveal' ? undefined : objectionTo(puzzle, marks, frames);
    if (objection) expect.fail(`${objection}, in ${JSON.stringify({ puzzle, marks })}`);
    all.push({ puzzle, marks, frames });
    marks = wander(applyHint(marks, hint), solution);
  }
  expect(marks).toEqual(solution);
  return all;
}

describe('every hint follows from the board and what it draws', () => {
  test.each(DIFFICULTIES)(
    'in 20 %s puzzles, with or without marks of the player’s own, and supposes for at most 6 steps',
    (level) => {
      for (let seed = 0; seed < 20; seed++) {
        const random = new Random(seed, 'marks');
        function wander(marks, solution) {
          const cell = random.below(marks.length);
          return seed % 2 === 0 ? marks : marks.with(cell, solution[cell]);
        }
        const hints = checkedHints(generate(6 + (seed % 5), level, seed), { wander });
        expect(hints.filter(({ frames }) => frames.at(-1).stage !== 'mark')).toEqual([]);
        expect(Math.max(...hints.map(stepsIn))).toBeLessThanOrEqual(level === 'expert' ? 6 : 0);
      }
    },
    SLOW,
  );

  test(
    'with hidden counts, pieces of unknown shape and too few givens, where every kind of reason is met',
    () => {
      const seen = new Set();
      // Seeds 0 and 10 meet every kind between them.
      for (const seed of [0, 1, 5, 7, 8, 10, 11]) {
        const whole = generate(7 + (seed % 2), 'hard', seed);
        const hide = (counts) => counts.with(seed % 7, null);
        const givens = whole.givens.map((given, cell) => ('.~'.includes(given) || cell % 2 ? given : '*'));
        const puzzle = { ...whole, rows: hide(whole.rows), columns: hide(whole.columns), givens };
        expect(findConflict(puzzle)).toBeUndefined();
        for (const { frames } of checkedHints(puzzle, { solution: solve(whole).solution })) {
          for (const frame of frames) seen.add(kindOf(frame)).add(frame.stage);
          if (frames.filter(({ stage }) => stage === 'look').length > 1) seen.add('cases');
        }
      }
      const kinds = `piece corners reach line-full line-short one-spare only-place common no-fit refuted cross ship water
        berth touching stranded line-over line-starved too-many no-place cases reveal`;
      expect([...seen]).toEqual(expect.arrayContaining(kinds.split(/\s+/)));
    },
    SLOW,
  );

  test.each(['4332221111-1214202125-2522211113-0h20z42852r2', '4332221111-2115100325-2024114132-0g72322q7'])(
    'in %s, a place that seems to fit is crossed out, with why, before it is left out',
    (code) => {
      const puzzle = parseCode(code);
      const crossings = checkedHints(puzzle).flatMap(({ frames }) => frames.filter(({ stage }) => stage === 'cross'));
      expect(crossings.length).toBeGreaterThan(0);
      for (const frame of crossings) {
        expect(frame.crossed).toContainEqual(frame.rulesOut);
        expect(wordFrame(words, puzzle, frame)).toMatch(/^A ship of length \d can’t lie at [A-J]\d.*, for then ./);
      }
    },
  );

  test('a puzzle that once took 14 undrawn steps at a time takes at most 6, each drawn', () => {
    const hints = checkedHints(parseCode('43322111-15015113-22231322-0u11j5'));
    const steps = hints.flatMap(({ frames }) => frames.filter(({ stage }) => stage === 'step'));
    expect(steps.length).toBeGreaterThan(0);
    expect(steps.filter(({ fresh }) => fresh.length === 0)).toEqual([]);
    expect(Math.max(...hints.map(stepsIn))).toBeLessThanOrEqual(6);
  });
});

test(
  'wherever a player is stuck in an expert puzzle, a supposition of the generator’s still works',
  () => {
    let stuck = 0;
    for (let seed = 0; seed < 5; seed++) {
      const puzzle = generate(7, 'expert', seed);
      const { solution } = solve(puzzle);
      for (const cell of solution.keys()) {
        const position = Position.of(puzzle, givenMarks(puzzle).with(cell, solution[cell]));
        if (reason(position, 'hard') === 'solved') continue;
        const frames = framesOf(puzzle, position.marks, { type: 'step', step: carryOver(position) });
        expect(objectionTo(puzzle, position.marks, frames)).toBeUndefined();
        expect(stepsIn({ frames })).toBeLessThanOrEqual(6);
        stuck++;
      }
    }
    expect(stuck).toBeGreaterThan(50);
  },
  SLOW,
);

describe('the checker objects', () => {
  const hints = [0, 1, 2, 3].flatMap((seed) => checkedHints(generate(8, 'expert', seed)));
  const without = (stage) => (frames) => frames.filter((frame) => frame.stage !== stage);
  const change = (stage, edit) => (frames) =>
    frames.map((one) => (one.stage === stage ? { ...one, ...edit(one) } : one));
  const has = (stage, code) => (frames) => frames.some((one) => one.stage === stage && (!code || kindOf(one) === code));

  test.each([
    ['marks the wrong way round', has('mark'), change('mark', ({ ships, water }) => ({ ships: water, water: ships }))],
    ['a place that is crossed out with no reason', has('cross'), without('cross')],
    [
      'a place that fits and is left out in silence',
      (frames) => has('cross')(frames) && !has('guess')(frames),
      (frames) => change('why', () => ({ crossed: [] }))(without('cross')(frames)),
    ],
    ['a place that is not outlined', has('why', 'reach'), change('why', ({ places }) => ({ places: places.slice(1) }))],
    ['steps that are not shown', has('step'), without('step')],
    ['a supposition with no contradiction', has('contradiction'), without('contradiction')],
    ['ghosts that are not drawn', has('guess'), change('guess', () => ({ ghostShips: [], ghostWater: [] }))],
    [
      'a contradiction that is none',
      has('cross', 'line-starved'),
      change('cross', ({ clash }) => ({ clash: { ...clash, code: 'line-over' } })),
    ],
    [
      'the wrong rule',
      has('why', 'line-full'),
      change('why', ({ rule }) => ({ rule: { ...rule, code: 'line-short' } })),
    ],
  ])('to %s', (_, applies, falsify) => {
    const cases = hints.filter(({ frames }) => applies(frames));
    expect(cases.length).toBeGreaterThan(0);
    for (const { puzzle, marks, frames } of cases) expect(objectionTo(puzzle, marks, falsify(frames))).toBeDefined();
  });

  test('to a true reason that rests on marks which the board does not show', () => {
    const puzzle = read('fleet 2\nrows 2\ncolumns ? ? ? ?');
    const marks = [UNKNOWN, WATER, UNKNOWN, UNKNOWN];
    const frames = framesOf(puzzle, marks, nextHint(puzzle, marks, [WATER, WATER, SHIP, SHIP]));
    expect(objectionTo(puzzle, marks, frames)).toBeUndefined();
    expect(objectionTo(puzzle, givenMarks(puzzle), frames)).toMatch('the outlined places are not those that fit');
  });
});

test('a hint says where to look, then why, then which cells are ship and which water', () => {
  const puzzle = read('fleet 2 1\nrows 2 ? 1\ncolumns ? ? ?\n<..\n...\n...');
  const [{ frames }] = checkedHints(puzzle, { solution: [2, 2, 1, 1, 1, 1, 2, 1, 1] });
  expect(frames.map((frame) => wordFrame(words, puzzle, frame))).toEqual([
    'Look at A1.',
    'The shape of the piece at A1 settles its neighbours.',
    'So: ship at B1, water at A2 B2.',
  ]);
  expect(frames.map(({ ships, water }) => [ships, water])).toEqual([
    [[], []],
    [[], []],
    [[1], [3, 4]],
  ]);
});

test('a ship that leaves another no place outlines none, and points to the counts that forbid them', () => {
  const puzzle = parseCode('4332221111-1142015141-3123042311-0f50t20w6282');
  const frame = checkedHints(puzzle)[17].frames[1];
  expect(frame.places).toEqual([]);
  expect(wordFrame(words, puzzle, frame)).toMatch(/has no place\. The counts allow too few .* in row 9, column F\.$/);
});

test('too few places for several ships are counted out', () => {
  const puzzle = read('fleet 2 2\nrows ?\ncolumns ? ? ? ? ?\n..~.~');
  expect(wordClash(words, puzzle, findConflict(puzzle).clash)).toBe('only 1 place is left for 2 ships of length 2');
});

test('a wrong mark is pointed out first, and that hint ends in clearing it', () => {
  const puzzle = generate(6, 'easy', 1);
  const { solution } = solve(puzzle);
  const cell = puzzle.givens.findLastIndex((given, index) => given === '.' && solution[index] === WATER);
  const marks = givenMarks(puzzle).with(cell, SHIP);
  const hint = nextHint(puzzle, marks, solution);
  expect(framesOf(puzzle, marks, hint).at(-1)).toMatchObject({ stage: 'clear', cell, ships: [], water: [] });
  expect(applyHint(marks, hint)[cell]).toBe(UNKNOWN);
});

test.each([
  ['rows 2 0 2\ncolumns 1 1 1', { part: 'rows', total: 4, fleet: 3 }],
  ['rows 2 ? 2\ncolumns 1 1 1', { part: 'rows', lines: [{ number: 0 }, { number: 2 }] }],
  ['rows ? ? ?\ncolumns ? ? ?\n*..\n.*.\n...', { clash: { code: 'touching' }, cells: [0, 4] }],
  ['rows 1 ? ?\ncolumns ? ? ?\n*.*\n...\n...', { cells: [0, 2], lines: [{ kind: 'row', number: 0 }] }],
  ['rows ? ? ?\ncolumns ? ? ?\n..<\n...\n...', { clash: { code: 'bad-piece' }, cells: [2] }],
])('the conflict in %j is found, with its cells and lines', (text, conflict) => {
  expect(findConflict(read(`fleet 2 1\n${text}`))).toMatchObject(conflict);
});

test('the terminal draws a supposition a board at a time, within 80 columns', () => {
  const puzzle = parseCode('43322111-15015113-22231322-0u11j5');
  const hints = [...drawHints(puzzle, workThrough(puzzle, solve(puzzle).solution))];
  const frames = checkedHints(puzzle).map((hint) => hint.frames.filter(({ stage }) => !/look|why|mark/.test(stage)));
  const boardsIn = (lines) => lines.join().split('A B C D E F G H').length - 1;
  expect(hints.map(boardsIn)).toEqual(frames.map(({ length }) => length));
  const supposition = hints.find((lines) => lines.join().includes('(3)')).join('\n');
  expect(supposition).toMatch(/\(1\) Suppose F5 were water[^]*But then column F[^]*So: ship at F5/);
  expect(supposition).toContain(' 5 . . . . . W . ~  5  5 . . . . . w . ~  5');
  expect(supposition).toContain('2 2 2 3 1!3 2 2');
  expect(hints.flat().filter(({ length }) => length > 80)).toEqual([]);
});
