import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt } from '../game/cell.js';
import { Grid } from '../game/grid.js';
import { pack } from '../game/packing.js';
import { Random } from '../game/random.js';
import { givenMarks, GIVENS, linesOf, pieceAt, SHIP, WATER } from './puzzle.js';
import { search } from './search.js';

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
  const pieces = piecesOf(width * height, pack({ width, height, touching: false }, fleet, { random }).value);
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
      for (const berth of Grid.of(puzzle).berths(puzzle.fleet[berths.length]))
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

test('finds what brute force does, with hidden counts and pieces of unknown shape', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const puzzle = smallPuzzle(seed);
    const all = bruteForce(puzzle);
    const { solutions, solution, second, proved } = search(puzzle, givenMarks(puzzle), Infinity, Infinity);
    expect({ solutions, proved }).toEqual({ solutions: all.size, proved: true });
    const shown = new Set([solution, second].filter(Boolean).map(String));
    expect([...shown].filter((marks) => all.has(marks))).toHaveLength(Math.min(2, all.size));
  });
  fc.assert(property, { numRuns: 150, seed: 16 });
});
