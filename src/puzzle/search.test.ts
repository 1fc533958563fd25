import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crowdedBoard } from '../../bench/crowded-boards.js';
import { cellAt } from '../game/cell.js';
import { Grid } from '../game/grid.js';
import { pack } from '../game/packing.js';
import { Random } from '../game/random.js';
import { Diver } from './crowded/diver.js';
import { encode } from './crowded/encode.js';
import { Learner } from './crowded/learner.js';
import { takeTurns } from './crowded/take-turns.js';
import { givenMarks, linesOf, pieceAt } from './puzzle.js';
import { GIVENS, SHIP, WATER } from './signs.js';
import { search } from './search.js';
import { solve } from './solve.js';

function piecesOf(cells, berths) {
  const pieces = Array(cells).fill('~');
  for (const { indexes, direction } of berths)
    indexes.forEach((index, step) => (pieces[index] = pieceAt(indexes.length, direction === 'right', step)));
  return pieces;
}
const countIn = (cells, pieces) => cells.filter((index) => pieces[index] !== '~').length;

/** Made from a random fleet, with some counts hidden and some cells shown, and now and then spoilt. */
function smallPuzzle(seed) {
  const random = new Random(seed);
  const [width, height] = [4 + random.below(3), 5];
  const fleet = random.pick([[3, 2, 1], [2, 2, 1], [1, 1, 1], [3, 3], [2, 1, 1], [4]]);
  const pieces = piecesOf(
    width * height,
    pack(
      { width, height, touching: false },
      fleet.map((size) => ({ size })),
      { random },
    ).value,
  );
  const hiding = random.below(5);
  const counts = linesOf({ width, height, rows: Array(height).fill(0), columns: Array(width).fill(0) }).map(
    ({ cells }) => (random.below(4) < hiding ? null : countIn(cells, pieces)),
  );
  const givens = pieces.map((piece) => {
    if (random.below(8) > 0) return '.';
    return piece === '~' ? piece : random.pick([piece, '*']);
  });
  if (random.below(4) === 0) givens[random.below(givens.length)] = random.pick(GIVENS);
  if (random.below(8) === 0) counts[random.below(counts.length)] = random.below(7);
  return { width, height, fleet, rows: counts.slice(0, height), columns: counts.slice(height), givens };
}

/** The slow twin: every layout of the fleet, checked against the counts and givens. */
function bruteForce(puzzle) {
  const found = new Set();
  const lines = linesOf(puzzle);
  (function extend(berths) {
    if (berths.length < puzzle.fleet.length) {
      const taken = berths.flatMap(({ indexes, halo }) => [...indexes, ...halo]);
      const all = Grid.of(puzzle).berths(puzzle.fleet[berths.length]);
      // Ships of one length are placed in one order only.
      for (const berth of all.slice(all.indexOf(berths.at(-1)) + 1))
        if (!berth.indexes.some((index) => taken.includes(index))) extend([...berths, berth]);
      return;
    }
    const pieces = piecesOf(puzzle.givens.length, berths);
    const shown = (given, index) => given === '.' || (given === '*' ? pieces[index] !== '~' : given === pieces[index]);
    if (
      puzzle.givens.every(shown) &&
      lines.every(({ count, cells }) => count === null || count === countIn(cells, pieces))
    )
      found.add(pieces.map((piece) => (piece === '~' ? WATER : SHIP)).join());
  })([]);
  return found;
}

test('the worked example', () => {
  const puzzle = { width: 3, height: 3, fleet: [2, 1], rows: [2, 0, 1], columns: [1, 1, 1], givens: [...'........~'] };
  const { solutions, solution, proved } = search(puzzle, givenMarks(puzzle), 2, 3);
  expect({ solutions, proved }).toEqual({ solutions: 1, proved: true });
  expect(solution.flatMap((mark, index) => (mark === SHIP ? cellAt(puzzle, index) : []))).toEqual(['B1', 'C1', 'A3']);
  expect(search(puzzle, givenMarks(puzzle), 2, 2).proved).toBe(false);
});

function countByLearning(puzzle) {
  const { formula, cells } = encode(puzzle);
  const learner = new Learner(formula);
  let solutions = 0;
  while (!formula.impossible) {
    if (!learner.attempt()) continue;
    solutions++;
    formula.require(cells.filter((ship) => formula.values[ship] > 0).map((ship) => ship ^ 1));
  }
  return solutions;
}

function countByDiving(puzzle) {
  const diver = new Diver(puzzle);
  let solutions = 0;
  while (diver.branches.length > 0) if (diver.attempt()) solutions++;
  return solutions;
}

test('each search finds what brute force does, with hidden counts and pieces of unknown shape', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const puzzle = smallPuzzle(seed);
    const all = bruteForce(puzzle);
    expect([countByDiving(puzzle), countByLearning(puzzle)]).toEqual([all.size, all.size]);
    for (const findings of [
      search(puzzle, givenMarks(puzzle), Infinity, Infinity),
      takeTurns(puzzle, Infinity, Infinity),
      solve(puzzle, Infinity),
    ]) {
      expect(findings).toMatchObject({ solutions: all.size, proved: true });
      const shown = new Set([findings.solution, findings.second].filter(Boolean).map(String));
      expect([...shown].filter((marks) => all.has(marks))).toHaveLength(Math.min(2, all.size));
    }
  });
  fc.assert(property, { numRuns: 60, seed: 16 });
});

test('the diver and the learner each count as placing ships does, where it takes many clashes', () => {
  for (let seed = 0; seed < 6; seed++) {
    const blank = { width: 10, height: 10, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], givens: Array(100).fill('.') };
    const pieces = piecesOf(
      100,
      pack(
        { ...blank, touching: false },
        blank.fleet.map((size) => ({ size })),
        { random: new Random(seed) },
      ).value,
    );
    const zeros = Array(10).fill(0);
    const counts = linesOf({ ...blank, rows: zeros, columns: zeros }).map(({ cells }) => countIn(cells, pieces));
    const givens = blank.givens.with(pieces.indexOf('m'), '*').with(pieces.indexOf('o'), 'o');
    const puzzle = { ...blank, rows: counts.slice(0, 10), columns: counts.slice(10), givens };
    const { solutions } = search(puzzle, givenMarks(puzzle), Infinity, Infinity);
    expect(countByDiving(puzzle)).toBe(solutions);
    expect(countByLearning(puzzle)).toBe(solutions);
  }
});

test.each([
  ['bare', 0, 2],
  ['givens', 7, 2],
  ['near miss', 3, 0],
])('a crowded board (%s, seed %i) is settled in a fifth of the usual work', (kind, seed, solutions) => {
  expect(solve(crowdedBoard(kind, seed), 2, 4_000_000)).toMatchObject({ solutions, proved: true });
});

test('a crowded board proves nothing when the work runs out', () => {
  expect(takeTurns(crowdedBoard('near miss', 5), 2, 500_000)).toMatchObject({ solutions: 0, proved: false });
});

test('reaches the last row and column of 30×30', () => {
  const line = (last) => [...Array(29).fill(1), last];
  const puzzle = {
    width: 30,
    height: 30,
    fleet: [30],
    rows: [...Array(29).fill(0), 30],
    columns: line(1),
    givens: Array(900).fill('.'),
  };
  expect(solve(puzzle)).toMatchObject({ solutions: 1, proved: true });
  expect(solve({ ...puzzle, rows: puzzle.columns, columns: puzzle.rows }).solution[899]).toBe(SHIP);
});

test('a search that ran out is never called proved', () => {
  const hidden = Array(20).fill(null);
  const puzzle = {
    width: 20,
    height: 20,
    fleet: [5, 4, 3],
    rows: hidden,
    columns: hidden,
    givens: Array(400).fill('.'),
  };
  expect(solve(puzzle, Infinity, 1000).proved).toBe(false);
});
