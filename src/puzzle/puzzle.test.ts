import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Grid } from '../game/grid.js';
import { pack } from '../game/packing.js';
import { Random } from '../game/random.js';
import { linesOf, pieceAt, SHIP, WATER } from './puzzle.js';
import { solve } from './solve.js';

function piecesOf(cells, berths) {
  const pieces = Array(cells).fill('~');
  for (const { indexes, direction } of berths)
    indexes.forEach((index, step) => (pieces[index] = pieceAt(indexes.length, direction === 'right', step)));
  return pieces;
}
const countsOf = (puzzle, pieces) =>
  linesOf(puzzle).map(({ cells }) => cells.filter((index) => pieces[index] !== '~').length);

/** A puzzle made from a random fleet, with a few givens. It may have many solutions. */
function anyPuzzle(width, height, fleet, seed, shown) {
  const random = new Random(seed);
  const pieces = piecesOf(width * height, pack({ width, height, touching: false }, fleet, { random }).value);
  const blank = { width, height, fleet, rows: Array(height).fill(0), columns: Array(width).fill(0) };
  const counts = countsOf(blank, pieces);
  const cells = random.shuffled([...pieces.keys()]).slice(0, shown);
  const givens = pieces.map((piece, index) => (cells.includes(index) ? piece : '.'));
  const solution = pieces.map((piece) => (piece === '~' ? WATER : SHIP));
  return { puzzle: { ...blank, rows: counts.slice(0, height), columns: counts.slice(height), givens }, solution };
}

/** The slow twin: every layout of the fleet, checked against the counts and givens. */
function bruteForce(puzzle) {
  const found = new Set();
  (function extend(berths) {
    if (berths.length < puzzle.fleet.length) {
      const apart = (berth) =>
        berths.every(
          ({ indexes, halo }) => !berth.indexes.some((index) => indexes.includes(index) || halo.includes(index)),
        );
      return Grid.of(puzzle)
        .berths(puzzle.fleet[berths.length])
        .filter(apart)
        .forEach((berth) => extend([...berths, berth]));
    }
    const pieces = piecesOf(puzzle.givens.length, berths);
    const agrees = puzzle.givens.every((given, index) => given === '.' || given === pieces[index]);
    if (agrees && countsOf(puzzle, pieces).join() === [...puzzle.rows, ...puzzle.columns].join())
      found.add(pieces.join(''));
  })([]);
  return found.size;
}

describe('the solver', () => {
  test('counts as brute force does, also when a given is changed at random', () => {
    const fleets = fc.constantFrom([3, 2, 1], [2, 2, 1], [1, 1, 1], [3, 3], [2, 1, 1]);
    const property = fc.property(
      fc.integer({ min: 4, max: 6 }),
      fleets,
      fc.nat(),
      fc.nat(2),
      fc.constantFrom(...'....~o<>^vm'),
      (width, fleet, seed, shown, sign) => {
        const { puzzle } = anyPuzzle(width, 5, fleet, seed, shown);
        puzzle.givens[seed % puzzle.givens.length] = sign;
        expect(solve(puzzle, Infinity)).toMatchObject({ solutions: bruteForce(puzzle), proved: true });
      },
    );
    fc.assert(property, { numRuns: 120 });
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

  test('never calls a search that ran out proved', () => {
    expect(
      solve(anyPuzzle(20, 20, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1], 1, 0).puzzle, Infinity, 1000).proved,
    ).toBe(false);
  });
});
