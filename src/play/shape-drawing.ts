import { type Cell, columnOf, makeCell, rowOf } from '../game/cell.js';
import { LIMITS, type ShipKind } from '../game/rules.js';

// A ship's shape as cells of a small square, on which a player draws it.

export const DRAWING_SIZE = { width: LIMITS.maxShapeSide, height: LIMITS.maxShapeSide };

/** A straight ship that is too long for the square starts from nothing. */
export function drawingOf({ size, shape }: ShipKind): Cell[] {
  const rows = shape ?? (size <= DRAWING_SIZE.width ? ['#'.repeat(size)] : []);
  return rows.flatMap((line, row) => [...line].flatMap((sign, column) => (sign === '#' ? makeCell(column, row) : [])));
}

/** What was drawn, without its margins. An unbroken line is a straight ship, which has no shape. */
export function shipDrawn(cells: readonly Cell[]): Pick<ShipKind, 'size' | 'shape'> {
  const [columns, rows] = [spanOf(cells.map(columnOf)), spanOf(cells.map(rowOf))];
  const shape = rows.map((row) =>
    columns.map((column) => (cells.includes(makeCell(column, row)) ? '#' : '.')).join(''),
  );
  const isStraight = Math.min(columns.length, rows.length) <= 1 && !shape.join('').includes('.');
  return { size: cells.length, shape: isStraight ? undefined : shape };
}

/** Every number from the least of these to the greatest. */
function spanOf(numbers: readonly number[]): number[] {
  const least = Math.min(...numbers);
  return Array.from({ length: Math.max(...numbers) - least + 1 }, (_, index) => least + index);
}
