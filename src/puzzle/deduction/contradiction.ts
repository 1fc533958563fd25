import type { Entry } from '../formats/reading.js';
import { type Line, linesOf, type Puzzle } from '../puzzle.js';
import { follow } from './deduce.js';
import { Position } from './position.js';
import type { Impossibility } from './step.js';

type Cause =
  | { readonly part: 'rows' | 'columns'; readonly total: number; readonly fleet: number }
  | { readonly clash: Impossibility };

/** Why a puzzle has no solution, with the cells and lines at fault. With neither, it is the fleet. */
export type Conflict = Cause & { readonly cells: readonly number[]; readonly lines: readonly Line[] };

/** The same, with the line of the puzzle's file to look at. */
export type Contradiction = Cause & { readonly line: number };

/** Nothing, unless the rules can see the conflict without a search. */
export function findConflict(puzzle: Puzzle): Conflict | undefined {
  const fleet = sum(puzzle.fleet);
  for (const kind of ['row', 'column'] as const) {
    const lines = linesOf(puzzle).filter((line) => line.kind === kind);
    const shown = lines.filter(({ count }) => count !== null);
    const total = sum(shown.map(({ count }) => count ?? 0));
    const hiddenCells = (lines.length - shown.length) * lines[0].cells.length;
    if (total > fleet || total + hiddenCells < fleet)
      return { part: `${kind}s`, total, fleet, cells: [], lines: shown };
  }
  const found = follow(Position.of(puzzle), 'hard').clash;
  if (!found) return undefined;
  const { clash, because } = found;
  const cells = because.filter((cell) => puzzle.givens[cell] !== '.');
  if ('cell' in clash) return { clash, cells: [...new Set([clash.cell, ...cells])], lines: [] };
  return { clash, cells, lines: 'line' in clash ? [clash.line] : [] };
}

export function findContradiction({ puzzle, lines }: Entry): Contradiction | undefined {
  const conflict = findConflict(puzzle);
  if (!conflict) return undefined;
  if ('part' in conflict) return { ...conflict, line: lines[conflict.part] };
  const { clash } = conflict;
  if ('cell' in clash) return { clash, line: lines.grid[clash.cell] };
  if ('line' in clash) return { clash, line: lines[`${clash.line.kind}s`] };
  return { clash, line: lines.fleet };
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
