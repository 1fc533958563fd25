import { type Cell, columnLetter, columnOf, rowOf } from './cell.js';

// A player may give the letters to the rows, as the boxed game does. Only what is shown and typed changes with that.

/**
 * A cell's label, or the cell that a label names: lettering the rows mirrors a name in the diagonal, so the same step
 * leads there and back. A row past Z takes the character that far along, so that a refusal can repeat what was typed.
 */
export function relabel(cell: Cell, letterRows: boolean): Cell {
  return letterRows ? `${String.fromCharCode('A'.charCodeAt(0) + rowOf(cell))}${columnOf(cell) + 1}` : cell;
}

/** What heads each column and row, counted from zero. */
export function headsOf(letterRows: boolean): Record<'columnHead' | 'rowHead', (line: number) => string> {
  const number = (line: number): string => String(line + 1);
  return letterRows ? { columnHead: number, rowHead: columnLetter } : { columnHead: columnLetter, rowHead: number };
}
