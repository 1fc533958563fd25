import type { Entry } from '../formats/reading.js';
import { follow } from './deduce.js';
import { Position } from './position.js';
import type { Impossibility } from './step.js';

export type Contradiction = { readonly line: number } & (
  | { readonly part: 'rows' | 'columns'; readonly total: number; readonly fleet: number }
  | { readonly clash: Impossibility }
);

/** Why a puzzle has no solution, and the line of its file to look at, if the rules can see it without a search. */
export function findContradiction({ puzzle, lines }: Entry): Contradiction | undefined {
  const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
  const fleet = sum(puzzle.fleet);
  for (const part of ['rows', 'columns'] as const) {
    if (sum(puzzle[part] as number[]) !== fleet)
      return { part, total: sum(puzzle[part] as number[]), fleet, line: lines[part] };
  }
  const clash = follow(Position.of(puzzle), 'hard').clash?.clash;
  if (!clash) return undefined;
  if ('cell' in clash) return { clash, line: lines.grid[clash.cell] };
  if ('line' in clash) return { clash, line: lines[`${clash.line.kind}s`] };
  return { clash, line: lines.fleet };
}
