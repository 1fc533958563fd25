import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findConflict } from '../../../puzzle/deduction/contradiction.js';
import { parsePuzzles } from '../../../puzzle/formats/parse-puzzles.js';
import { SHIP } from '../../../puzzle/puzzle.js';
import { solve } from '../../../puzzle/solve.js';
import { BLANK, puzzleOf } from './draft.js';
import { examine } from './examine.js';
import { typeCounts } from './type-counts.js';

const LARGE = { ...BLANK, width: 15, height: 15, fleet: '5 4 4 3' };

test.each([
  [BLANK, '1013', [1, 0, 1, 3], 4],
  [BLANK, '1, 0 ?３', [1, 0, null, 3], 4],
  [BLANK, 'x', [null, null, null, null], 0],
  [LARGE, '1', [1, null, null, null], 0],
  [LARGE, '1314', [13, 1, 4, null], 3],
  [LARGE, '1 2', [1, 2, null, null], 2],
])('a count takes a second digit only if the fleet could fill the line so far (%#)', (draft, text, first, next) => {
  const { counts, at } = typeCounts(puzzleOf(draft), 0, text);
  expect([counts.slice(0, 4), at]).toEqual([first, next]);
});

test('digits beyond the last count are dropped', () => {
  expect(typeCounts(puzzleOf(BLANK), 19, '234').counts.slice(19)).toEqual([2]);
});

test.each([
  ['1,2; 10', [10, 2, 1]],
  ['3221', [3, 2, 2, 1]],
  ['4-3-2', [4, 3, 2]],
  ['4x1', []],
  ['31 2', []],
])('the fleet %j is %j', (fleet, lengths) => expect(puzzleOf({ ...BLANK, fleet }).fleet).toEqual(lengths));

test('two solutions are told apart by the cells in which they differ', () => {
  const { puzzle } = parsePuzzles('fleet 1 1\nrows 1 0 1\ncolumns 1 0 1').value[0];
  expect(examine(puzzle)).toEqual({ kind: 'several', cells: [0, 2, 6, 8] });
});

test('a wrong piece that no rule sees is among the suspects', () => {
  const { puzzle } = parsePuzzles(readFileSync('examples/puzzle.txt', 'utf8')).value[0];
  const { solution } = solve(puzzle);
  const spoil = (cell) => ({ ...puzzle, givens: puzzle.givens.with(cell, solution[cell] === SHIP ? '~' : '*') });
  const cell = puzzle.givens.findIndex((given, cell) => given === '.' && !findConflict(spoil(cell)));
  expect(examine(spoil(cell))).toEqual({ kind: 'none', cells: expect.arrayContaining([cell]) });
});
