import { givenMarks, type Puzzle } from './puzzle.js';
import { reason } from './deduction/reason.js';
import { type Findings, search } from './search.js';
import { Position } from './deduction/position.js';

/** Ships placed before the search stops: several seconds. */
export const DEFAULT_WORK = 20_000_000;
/** Enough for nearly any 10×10. */
const FIRST_TRY = 200_000;

/** Counts a puzzle's solutions up to `most`. Two are enough to tell whether it is unique. */
export function solve(puzzle: Puzzle, most: number = 2, work: number = DEFAULT_WORK): Findings {
  const quick = search(puzzle, givenMarks(puzzle), most, Math.min(work, FIRST_TRY));
  if (quick.proved || work <= FIRST_TRY) return quick;
  // On a large board, what can be deduced first spares the search most of its work.
  const position = Position.of(puzzle);
  return reason(position, 'expert') === 'clash'
    ? { solutions: 0, proved: true }
    : search(puzzle, position.marks, most, work);
}
