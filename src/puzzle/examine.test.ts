import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findConflict } from './deduction/contradiction.js';
import { examine } from './examine.js';
import { parsePuzzles } from './formats/parse-puzzles.js';
import { SHIP } from './signs.js';
import { solve } from './solve.js';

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
