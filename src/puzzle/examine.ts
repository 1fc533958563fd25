import { type Conflict, findConflict } from './deduction/contradiction.js';
import type { Puzzle } from './puzzle.js';
import { DEFAULT_WORK, solve } from './solve.js';

export type Verdict =
  | { readonly kind: 'one' | 'undecided' }
  /** With the cells in which two solutions differ. */
  | { readonly kind: 'several'; readonly cells: readonly number[] }
  /** Where no rule sees the conflict, the cells are the pieces without one of which there is a solution. */
  | { readonly kind: 'none'; readonly conflict?: Conflict; readonly cells: readonly number[] };

/** Shared among the pieces: a tenth of what a search may take. */
const SUSPECTS_WORK = DEFAULT_WORK / 10;

/** What to tell someone who is entering a puzzle. It may take seconds, so it is run in a worker. */
export function examine(puzzle: Puzzle): Verdict {
  const conflict = findConflict(puzzle);
  if (conflict) return { kind: 'none', conflict, cells: conflict.cells };
  const { solution, second, proved } = solve(puzzle);
  if (solution && second)
    return { kind: 'several', cells: [...solution.keys()].filter((cell) => solution[cell] !== second[cell]) };
  if (!proved) return { kind: 'undecided' };
  return solution ? { kind: 'one' } : { kind: 'none', cells: suspects(puzzle) };
}

function suspects(puzzle: Puzzle): number[] {
  const shown = [...puzzle.givens.keys()].filter((cell) => puzzle.givens[cell] !== '.');
  const work = Math.ceil(SUSPECTS_WORK / shown.length);
  return shown.filter((cell) => solve({ ...puzzle, givens: puzzle.givens.with(cell, '.') }, 1, work).solutions > 0);
}
