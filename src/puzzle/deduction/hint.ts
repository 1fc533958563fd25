import { givenMarks, type Puzzle } from '../puzzle.js';
import { type Mark, SHIP, UNKNOWN, WATER } from '../signs.js';
import { deduce } from './deduce.js';
import { Position } from './position.js';
import { isClash, type Step } from './step.js';
import { suppose } from './suppose.js';

export type Hint =
  | { readonly type: 'step'; readonly step: Step }
  | { readonly type: 'wrong'; readonly cell: number }
  | { readonly type: 'reveal'; readonly cell: number; readonly holds: 'ship' | 'water' };

/** Supposing takes time with the square of the open cells. No generated puzzle has more than these. */
const MOST_TO_SUPPOSE = 225;

/**
 * The next step from a player's marks, or nothing if no cell is open. No reason rests on the solution. It points out
 * a wrong mark, tells which guesses are worth refuting, and gives a cell to reveal when deduction is stuck.
 */
export function nextHint(puzzle: Puzzle, marks: readonly Mark[], solution: readonly Mark[]): Hint | undefined {
  const wrong = marks.findIndex((mark, index) => mark !== UNKNOWN && mark !== solution[index]);
  if (wrong >= 0) return { type: 'wrong', cell: wrong };
  const position = Position.of(puzzle, marks);
  const { unknown } = position;
  if (unknown.length === 0) return undefined;
  const found = deduce(position, 'hard');
  if (found && !isClash(found)) return { type: 'step', step: found };
  const step = unknown.length <= MOST_TO_SUPPOSE && suppose(position, solution);
  if (step) return { type: 'step', step };
  const cell = unknown.find((index) => solution[index] === SHIP) ?? unknown[0];
  return { type: 'reveal', cell, holds: solution[cell] === SHIP ? 'ship' : 'water' };
}

export function applyHint(marks: readonly Mark[], hint: Hint): Mark[] {
  if (hint.type === 'wrong') return marks.with(hint.cell, UNKNOWN);
  if (hint.type === 'reveal') return marks.with(hint.cell, hint.holds === 'ship' ? SHIP : WATER);
  return marks.map((mark, index) => {
    if (hint.step.ships.includes(index)) return SHIP;
    return hint.step.water.includes(index) ? WATER : mark;
  });
}

/** The worked solution: every hint from the givens to the end. */
export function* workThrough(puzzle: Puzzle, solution: readonly Mark[]): Generator<Hint> {
  let marks = givenMarks(puzzle);
  for (;;) {
    const hint = nextHint(puzzle, marks, solution);
    if (!hint) return;
    yield hint;
    marks = applyHint(marks, hint);
  }
}
