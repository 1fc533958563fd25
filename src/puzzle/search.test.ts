import { expect, test } from 'vitest';
import { cellAt } from '../game/cell.js';
import { givenMarks, SHIP } from './puzzle.js';
import { search } from './search.js';

test('the worked example', () => {
  const puzzle = { width: 3, height: 3, fleet: [2, 1], rows: [2, 0, 1], columns: [1, 1, 1], givens: [...'........~'] };
  const { solutions, solution, proved } = search(puzzle, givenMarks(puzzle), 2, 3);
  expect({ solutions, proved }).toEqual({ solutions: 1, proved: true });
  expect(solution.flatMap((mark, index) => (mark === SHIP ? cellAt(puzzle, index) : []))).toEqual(['B1', 'C1', 'A3']);
  expect(search(puzzle, givenMarks(puzzle), 2, 2).proved).toBe(false);
});
