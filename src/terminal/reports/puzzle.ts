import { columnLetter } from '../../game/cell.js';
import { Grid } from '../../game/grid.js';
import type { Contradiction } from '../../puzzle/deduction/contradiction.js';
import type { Hint } from '../../puzzle/deduction/hint.js';
import { isFinished, type Mark, pieceAt, type Puzzle } from '../../puzzle/puzzle.js';
import { t } from '../../words/en/reports.js';
import { wordClash, wordPuzzleHint } from '../../words/puzzle.js';

/** A solution in the signs of the puzzle format, with the counts beside and below it. */
export function drawSolution(puzzle: Puzzle, solution: readonly Mark[]): string[] {
  const { width, rows, columns, fleet } = puzzle;
  const signs: string[] = solution.map(() => '.');
  const ships = [...new Set(fleet)]
    .flatMap((length) => Grid.of(puzzle).berths(length))
    .filter((berth) => isFinished(berth, solution));
  for (const { indexes, direction } of ships) {
    indexes.forEach((index, step) => (signs[index] = pieceAt(indexes.length, direction === 'right', step)));
  }
  const cell = width > 26 || columns.some((count) => (count ?? 0) > 9) ? 3 : 2;
  const line = (items: readonly (string | number)[]): string =>
    items.map((item) => String(item).padStart(cell)).join('');
  return [
    `  ${line(columns.map((_, column) => columnLetter(column)))}`,
    ...rows.map(
      (count, row) =>
        `${String(row + 1).padStart(2)}${line(signs.slice(row * width, (row + 1) * width))}  ${count ?? '?'}`,
    ),
    `  ${line(columns.map((count) => count ?? '?'))}`,
  ];
}

/** One paragraph for each supposition, and one for the step. */
export function hintParagraphs(puzzle: Puzzle, hint: Hint): string[] {
  const { suppositions, conclusion } = wordPuzzleHint(t, puzzle, hint);
  return [...suppositions.map((sentences) => sentences.join(' ')), conclusion];
}

export function wordContradiction(puzzle: Puzzle, found: Contradiction | undefined): string {
  if (!found) return t.noPuzzleLayout;
  if ('part' in found) return t.wrongTotal(found.part, found.total, found.fleet);
  return t.byTheCounts(wordClash(t, puzzle, found.clash));
}
