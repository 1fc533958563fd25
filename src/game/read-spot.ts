import { type Cell, columnOf, makeCell, rowOf } from './cell.js';
import type { Direction } from './grid.js';
import { findForeignCell, type LineRefusal, type PieceRefusal, readOnlyCells, tidyLine } from './read-cells.js';
import { accept, refuse, type Result } from './result.js';

/** Where a ship's top-left end goes. Without a direction it keeps the one it has. */
export interface Spot {
  readonly at: Cell;
  readonly direction?: Direction;
}

export type SpotRefusal =
  | LineRefusal
  | PieceRefusal
  | { readonly code: 'not-a-place'; readonly text: string }
  | { readonly code: 'not-in-line'; readonly from: Cell; readonly to: Cell }
  | {
      readonly code: 'wrong-length';
      readonly from: Cell;
      readonly to: Cell;
      readonly span: number;
      readonly size: number;
    };

const DIRECTION = /(?:(r|right|across|h|horizontal)|d|down|v|vertical)$/i;

/** Reads `B2`, `B2 down`, `b2d` or `2B across`, or both ends of a ship of this size, as in `C6 C2`. */
export function readSpot(line: string, size: number): Result<Spot, SpotRefusal> {
  const tidy = tidyLine(line);
  if (!tidy.ok) return tidy;
  const text = tidy.value.trim();
  const cells = readOnlyCells(text.replace(/\sto\s/i, ';'));
  if (cells?.length === 1) return accept({ at: cells[0] });
  if (cells?.length === 2) return spotBetween(cells[0], cells[1], size);
  const way = DIRECTION.exec(text);
  const start = way && readOnlyCells(text.slice(0, way.index));
  if (way && start?.length === 1) return accept({ at: start[0], direction: way[1] ? 'right' : 'down' });
  return refuse(findForeignCell(text) ?? { code: 'not-a-place', text });
}

function spotBetween(from: Cell, to: Cell, size: number): Result<Spot, SpotRefusal> {
  const across = Math.abs(columnOf(from) - columnOf(to));
  const down = Math.abs(rowOf(from) - rowOf(to));
  if (across > 0 && down > 0) return refuse({ code: 'not-in-line', from, to });
  const span = across + down + 1;
  if (span !== size) return refuse({ code: 'wrong-length', from, to, span, size });
  const at = makeCell(Math.min(columnOf(from), columnOf(to)), Math.min(rowOf(from), rowOf(to)));
  return accept({ at, direction: down > 0 ? 'down' : 'right' });
}
