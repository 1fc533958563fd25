import { cellAt } from '../../../game/cell.js';
import { checkParts, CLASSIC_FLEET } from '../../../puzzle/formats/reading.js';
import type { Count, Puzzle } from '../../../puzzle/puzzle.js';
import { readSizes } from '../../../play/rules-form.js';
import type { Draft } from '../../storage/puzzle-entry.js';

export const BLANK: Draft = {
  width: 10,
  height: 10,
  fleet: CLASSIC_FLEET.join(' '),
  rows: [],
  columns: [],
  pieces: {},
  pasted: '',
  chosen: 0,
};

/** The fleet is empty while it can't be read. */
export function puzzleOf({ width, height, fleet, rows, columns, pieces }: Draft): Puzzle {
  const sized = (counts: readonly Count[], length: number): Count[] =>
    Array.from({ length }, (_, number) => counts[number] ?? null);
  const parts = { fleet: readSizes(fleet), rows: sized(rows, height), columns: sized(columns, width) };
  const checked = checkParts(parts, { fleet: 1, rows: 1, columns: 1 });
  const givens = Array.from({ length: width * height }, (_, index) => pieces[cellAt({ width }, index)] ?? '.');
  return { width, height, ...parts, fleet: checked.ok ? checked.value.fleet : [], givens };
}

export function draftOf(puzzle: Puzzle): Omit<Draft, 'pasted' | 'chosen'> {
  const { width, height, fleet, rows, columns, givens } = puzzle;
  const shown = givens.flatMap((given, index) => (given === '.' ? [] : [[cellAt(puzzle, index), given] as const]));
  const pieces = Object.fromEntries(shown);
  return { width, height, fleet: fleet.join(' '), rows: [...rows], columns: [...columns], pieces };
}
