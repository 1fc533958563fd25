import { Grid } from '../../game/grid.js';
import { columnName, isFinished, type Mark, pieceAt, type Puzzle } from '../../puzzle/puzzle.js';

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
  const cell = width > 26 || columns.some((count) => count > 9) ? 3 : 2;
  const line = (items: readonly (string | number)[]): string =>
    items.map((item) => String(item).padStart(cell)).join('');
  return [
    `  ${line(columns.map((_, column) => columnName(column)))}`,
    ...rows.map(
      (count, row) => `${String(row + 1).padStart(2)}${line(signs.slice(row * width, (row + 1) * width))}  ${count}`,
    ),
    `  ${line(columns)}`,
  ];
}
