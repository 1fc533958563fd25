import { type Cell, columnOf, makeCell, rowOf } from '../../game/cell.js';
import { accept, type Result } from '../../game/result.js';
import type { Answer } from '../../game/shot.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { type AnswerRefusal, readAnswers } from '../read-answers.js';
import type { Notes } from './notes.js';

// Lettering the rows mirrors every cell's name in the diagonal, so the same step leads there and back.

export function relabel({ letterRows }: Notes, cell: Cell): Cell {
  return letterRows ? makeCell(rowOf(cell), columnOf(cell)) : cell;
}

export function relabelAnswers(notes: Notes, answers: readonly Answer[]): Answer[] {
  return answers.map((answer) => ({ ...answer, cell: relabel(notes, answer.cell) }));
}

/** The game under the player's names for its cells, for whatever reads or speaks of them. */
export function asLabelled(notes: Notes, answers: readonly Answer[] = notes.answers): TargetingGrid {
  const { rules, letterRows } = notes;
  const mirrored = { ...rules, width: rules.height, height: rules.width };
  return new TargetingGrid(letterRows ? mirrored : rules, relabelAnswers(notes, answers));
}

/** Reads typed answers. A refusal names cells as the player does. */
export function readLabelled(notes: Notes, line: string, implied?: Cell): Result<Answer[], AnswerRefusal> {
  const read = readAnswers(line, asLabelled(notes), implied && relabel(notes, implied));
  return read.ok ? accept(relabelAnswers(notes, read.value)) : read;
}
