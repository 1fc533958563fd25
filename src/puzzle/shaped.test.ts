import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { madeUnique, shapedBoard } from '../../bench/shaped-boards.js';
import { Random } from '../game/random.js';
import { parsePuzzles, solvePuzzle } from '../library/puzzles.js';
import { words } from '../words/en.js';
import { wordFrame } from '../words/puzzle.js';
import { NAMED_SHAPES } from '../game/shapes.js';
import { Diver } from './crowded/diver.js';
import { encode } from './crowded/encode.js';
import { not } from './crowded/formula.js';
import { Learner } from './crowded/learner.js';
import { follow } from './deduction/deduce.js';
import { framesOf } from './deduction/frames.js';
import { applyHint, workThrough } from './deduction/hint.js';
import { Position } from './deduction/position.js';
import { fleetOf, writtenShips } from './fleet.js';
import { makeLinkName, parseLinkName } from './formats/code.js';
import { makeText } from './formats/text.js';
import { Pencil } from './pencil.js';
import { givenMarks, linesOf } from './puzzle.js';
import { GIVENS, SHIP, UNKNOWN, WATER } from './signs.js';
import { searchShaped } from './shaped-search.js';

const read = (text) => parsePuzzles(text).value[0];
const blank = (fleet, side) => `fleet ${fleet}\nrows ${'? '.repeat(side)}\ncolumns ${'? '.repeat(side)}\n`;
const marksOf = (text) => [...text.replaceAll(' ', '')].map((sign) => ({ '.': UNKNOWN, '~': WATER, '#': SHIP })[sign]);

// The last two have a ship that meets itself at a corner, and one with a hole.
const FLEETS = [
  ['xx/x.', 'x./xx', 1],
  ['xxx/.x.', 2, 1],
  ['xx/xx', 'xx./.xx'],
  ['xxx/x..', 'xx/.x', 3],
  ['.x./xxx/.x.', 1, 1],
  ['xxx/xx.', 'x.x/xxx'],
  ['xxx/x.x/xx.', 1],
  ['xxx/x.x/xxx', 2],
];

/** Now and then spoilt, so that it may have no solution. */
function smallPuzzle(seed) {
  const random = new Random(seed);
  const shares = { counted: random.below(4) / 4, shown: random.below(3) / 16 };
  const { puzzle } = shapedBoard(5, FLEETS[seed % FLEETS.length], shares, random);
  if (random.below(4) === 0) puzzle.givens[random.below(25)] = random.pick(GIVENS);
  if (random.below(8) === 0) puzzle.rows[random.below(5)] = random.below(5);
  return puzzle;
}

/** The slow twin, which shares no geometry with the solver: each ship turned every way, at every cell. */
function bruteForce(puzzle) {
  const { width, height, givens } = puzzle;
  const placings = writtenShips(puzzle).map((ship) => {
    const rows = typeof ship === 'number' ? ['x'.repeat(ship)] : ship.split('/');
    let points = rows.flatMap((row, y) => [...row].flatMap((sign, x) => (sign === 'x' ? [[x, y]] : [])));
    const all = new Map();
    for (let way = 0; way < 8; way++) {
      points = points.map(([x, y]) => (way === 4 ? [y, x] : [-y, x]));
      for (let cell = 0; cell < givens.length; cell++) {
        const [across, down] = [(cell % width) - points[0][0], Math.floor(cell / width) - points[0][1]];
        const moved = points.map(([x, y]) => [x + across, y + down]).sort();
        if (moved.every(([x, y]) => x >= 0 && x < width && y >= 0 && y < height)) all.set(String(moved), moved);
      }
    }
    return [...all.values()];
  });
  const lines = linesOf(puzzle);
  const found = new Set();
  (function extend(taken, ship) {
    if (ship < placings.length) {
      const isClear = ([x, y]) => taken.every(([a, b]) => Math.abs(a - x) > 1 || Math.abs(b - y) > 1);
      for (const points of placings[ship]) if (points.every(isClear)) extend([...taken, ...points], ship + 1);
      return;
    }
    const marks = Array(givens.length).fill(WATER);
    for (const [x, y] of taken) marks[y * width + x] = SHIP;
    function shows(given, cell) {
      if (given === '.') return true;
      if (marks[cell] === WATER || given === '*') return given === (marks[cell] === WATER ? '~' : '*');
      const has = (x, y) => taken.some(([a, b]) => a === (cell % width) + x && b === Math.floor(cell / width) + y);
      const sides = `${has(-1, 0) ? 'L' : ''}${has(1, 0) ? 'R' : ''}${has(0, -1) ? 'U' : ''}${has(0, 1) ? 'D' : ''}`;
      const pieces = { '': 'o', R: '<', L: '>', D: '^', U: 'v', RD: '(', LD: ')', RU: '[', LU: ']' };
      return given === (pieces[sides] ?? 'm');
    }
    const isMet = ({ count, cells }) => count === null || count === cells.filter((at) => marks[at] === SHIP).length;
    if (lines.every(isMet) && givens.every(shows)) found.add(marks.join(''));
  })([], 0);
  return [...found];
}

const SMALL = Array.from({ length: 96 }, (_, seed) => smallPuzzle(seed)).map((puzzle) => ({
  puzzle,
  truth: bruteForce(puzzle),
}));

test('placing ships counts what brute force counts', () => {
  for (const { puzzle, truth } of SMALL) {
    const { solutions, solution, proved } = searchShaped(puzzle, givenMarks(puzzle), Infinity, Infinity);
    expect([solutions, proved], makeText(puzzle)).toEqual([truth.length, true]);
    if (solution) expect(truth).toContain(solution.join(''));
  }
  expect(new Set(SMALL.map(({ truth }) => Math.min(truth.length, 2)))).toEqual(new Set([0, 1, 2]));
});

test('the diver and the learner each count it too', () => {
  for (const { puzzle, truth } of SMALL.filter(({ truth }) => truth.length < 30)) {
    const counts = [0, 0];
    const diver = new Diver(puzzle);
    while (diver.branches.length > 0) if (diver.attempt()) counts[0]++;
    const { formula, cells } = encode(puzzle);
    const learner = new Learner(formula);
    while (!formula.impossible) {
      if (!learner.attempt()) continue;
      counts[1]++;
      formula.require(cells.filter((cell) => formula.values[cell] > 0).map(not));
    }
    expect(counts, makeText(puzzle)).toEqual([truth.length, truth.length]);
  }
});

test('from part of any solution, the rules mark nothing against it, and the pencil sees no slip or false ship', () => {
  const random = new Random(1);
  const used = new Set();
  for (const { puzzle, truth } of SMALL.filter(({ truth }) => truth.length > 0)) {
    for (const share of [0, 2, 5]) {
      const solution = [...random.pick(truth)].map(Number);
      const pencil = new Pencil(
        puzzle,
        solution.map((mark) => (random.below(10) < share ? mark : UNKNOWN)),
      );
      expect(pencil.slips).toEqual([]);
      expect(pencil.ships.flatMap(({ halo }) => halo).filter((cell) => solution[cell] === SHIP)).toEqual([]);
      expect(new Pencil(puzzle, solution).finished).toBe(true);
      const position = Position.of(puzzle, pencil.marks);
      const { steps, clash } = follow(position, 'hard');
      const agrees = (marks, one) => marks.every((mark, cell) => mark === UNKNOWN || mark === Number(one[cell]));
      const lost = truth.filter((one) => agrees(pencil.marks, one) && !agrees(position.marks, one));
      expect([clash, lost], makeText(puzzle)).toEqual([undefined, []]);
      for (const { rule } of steps) used.add(rule.code);
    }
  }
  expect([...used].sort()).toEqual(['common', 'line-full', 'line-short', 'no-fit', 'only-place', 'piece', 'reach']);
});

test('hints lead to the solution, trials included, and each frame has its sentence', () => {
  const stages = new Set();
  for (let seed = 0; seed < 24; seed++) {
    const random = new Random(seed);
    const board = shapedBoard(7, [...FLEETS[seed % FLEETS.length], 'xx/x.'], { counted: 0.7, shown: 0 }, random);
    const puzzle = madeUnique(board, random);
    let marks = givenMarks(puzzle);
    for (const hint of workThrough(puzzle, board.layout)) {
      for (const frame of framesOf(puzzle, marks, hint)) {
        expect(wordFrame(words, puzzle, frame)).not.toMatch(/undefined|corners/);
        stages.add(frame.stage);
      }
      marks = applyHint(marks, hint);
      expect(marks.filter((mark, cell) => mark !== UNKNOWN && mark !== board.layout[cell])).toEqual([]);
    }
    expect(marks).toEqual(board.layout);
  }
  expect([...stages]).toEqual(expect.arrayContaining(['guess', 'contradiction', 'cross']));
});

test('a hint names a ship by its shape, where another has as many cells', () => {
  const puzzle = read('fleet xx/xx 4\nrows 2 2 0 4\ncolumns 3 3 1 1');
  const frame = { stage: 'why', places: [[0, 1, 4, 5]], rule: { code: 'only-place', length: 4, shape: 'xx/xx' } };
  expect(wordFrame(words, puzzle, frame)).toMatch(/ships of shape O4 \(A1\+B1\+A2\+B2\)/);
});

test('the pencil flags cells at a corner only when no one ship can have both', () => {
  const puzzle = read(blank('xx/x. 1', 3));
  expect(new Pencil(puzzle, marksOf('#.. .#. ...')).slips).toEqual([]);
  expect(new Pencil(puzzle, marksOf('#~. ~#. ...')).slips).toEqual([{ code: 'touching', cell: 0, other: 4 }]);
});

test('a puzz.link address is solved through the library', () => {
  const puzzle = read('https://puzz.link/p?battleship/5/5/2100121001zk/2/22s/11g');
  expect(solvePuzzle(puzzle)).toEqual({ solutions: 1, grid: ['##...', '#....', '.....', '.....', '....#'] });
});

test('a caller’s shapes may lie any way, and must agree with the fleet', () => {
  const puzzle = read(blank('xx/x. xx/x. 1', 5));
  const turned = { ...puzzle, fleet: [1, 3, 3], shapes: [null, '.x/xx', 'x./xx'] };
  expect(solvePuzzle(turned, { count: true })).toEqual(solvePuzzle(puzzle, { count: true }));
  for (const shapes of [null, ['xx/x.'], ['xx/xx', null, null], ['x.x/.x.', null, null], [['##', '#.'], null, null]])
    expect(() => solvePuzzle({ ...puzzle, shapes })).toThrow(/^puzzle\.shapes must/);
});

test('a text and a link hold any shaped puzzle', () => {
  for (const { puzzle } of SMALL) {
    expect(read(makeText(puzzle))).toEqual({ id: '1', ...puzzle });
    expect(makeLinkName(puzzle)).toMatch(/^v3(-[\da-z]+)+$/);
    expect(parseLinkName(makeLinkName(puzzle)).puzzle).toEqual(puzzle);
  }
  const sample = readFileSync('test/samples/puzzle-v2.txt', 'utf8');
  expect([makeText(read(sample)), solvePuzzle(read(sample)).solutions]).toEqual([sample, 1]);
});

test('a ship may be drawn in any way, and a straight one is its length', () => {
  expect(writtenShips(read(blank('x/x .#/## ##/#. ..X/.XX # the fleet', 5)))).toEqual([...Array(3).fill('xx/x.'), 2]);
  expect(read(blank('xxx/... x/x', 5))).not.toHaveProperty('shapes');
  for (const shape of Object.values(NAMED_SHAPES)) expect(fleetOf([shape]).shapes).toEqual([shape]);
});

test.each(['x./.x', '../..', 'xx/x', `${'x'.repeat(30)}/x${'.'.repeat(29)}`])('the ship %s is refused', (shape) => {
  expect(parsePuzzles(blank(`1 ${shape}`, 5)).refusal).toMatchObject({ code: 'bad-shape', ship: 2, line: 1 });
});

test('a fleet with too many different shapes is refused', () => {
  const comb = (tooth, back) => `${'x'.repeat(back)}/${'x'.padStart(tooth + 1, '.').padEnd(back, '.')}`;
  const fleet = Array.from({ length: 41 }, (_, number) => comb(number % 6, 12 + Math.floor(number / 6)));
  expect(parsePuzzles(blank(fleet.join(' '), 5)).refusal).toMatchObject({ code: 'many-shapes' });
});
