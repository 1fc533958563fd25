import { type Cell, columnOf, makeCell, rowOf } from './cell.js';
import type { Direction } from './grid.js';
import { relabel } from './lettering.js';
import { findForeignCell, type LineRefusal, type PieceRefusal, readOnlyCells, tidyLine } from './read-cells.js';
import { accept, refuse, type Result } from './result.js';
import type { Rules, ShipKind } from './rules.js';

/** All of a ship's cells, or where its top left goes. Without a direction it lies as it does. */
export type Spot = { readonly cells: readonly Cell[] } | { readonly at: Cell; readonly direction?: Direction };

/** The cells in these are as they were typed. */
export type SpotRefusal =
  | LineRefusal
  | PieceRefusal
  | { readonly code: 'not-a-place'; readonly text: string }
  | { readonly code: 'needs-cells'; readonly ship: string; readonly size: number }
  | { readonly code: 'not-in-line'; readonly from: Cell; readonly to: Cell; readonly diagonal: boolean }
  | {
      readonly code: 'wrong-length';
      readonly from: Cell;
      readonly to: Cell;
      readonly span: number;
      readonly size: number;
    };

const DIRECTION = /(?:(r|right|across|h|horizontal)|d|down|v|vertical)$/i;

/** Reads `B2`, or all of a ship's cells. For a straight one, also `B2 down`, `b2d`, `2B across`, or its ends: `C6 C2`. */
export function readSpot(
  line: string,
  rules: Rules,
  kind: ShipKind,
  letterRows: boolean = false,
): Result<Spot, SpotRefusal> {
  const typed = readAsTyped(line, rules, kind);
  if (!typed.ok) return typed;
  const spot = typed.value;
  if ('at' in spot) return accept({ ...spot, at: relabel(spot.at, letterRows) });
  return accept({ cells: spot.cells.map((cell) => relabel(cell, letterRows)) });
}

function readAsTyped(line: string, rules: Rules, { name, size, shape }: ShipKind): Result<Spot, SpotRefusal> {
  const tidy = tidyLine(line);
  if (!tidy.ok) return tidy;
  const text = tidy.value.trim();
  const cells = readOnlyCells(text.replace(/\sto\s/i, ';')) ?? [];
  if (cells.length === 1) return accept({ at: cells[0] });
  if (cells.length === 2 && !shape) return lineBetween(cells[0], cells[1], size, rules.diagonal === true);
  if (cells.length === size) return accept({ cells });
  const foreign = findForeignCell(text);
  if (shape) return refuse(foreign ?? { code: 'needs-cells', ship: name, size });
  const way = DIRECTION.exec(text);
  const start = way && readOnlyCells(text.slice(0, way.index));
  if (way && start?.length === 1) return accept({ at: start[0], direction: way[1] ? 'right' : 'down' });
  return refuse(foreign ?? { code: 'not-a-place', text });
}

function lineBetween(from: Cell, to: Cell, size: number, diagonal: boolean): Result<Spot, SpotRefusal> {
  const across = columnOf(to) - columnOf(from);
  const down = rowOf(to) - rowOf(from);
  const inLine = across === 0 || down === 0 || (diagonal && Math.abs(across) === Math.abs(down));
  if (!inLine) return refuse({ code: 'not-in-line', from, to, diagonal });
  const span = Math.max(Math.abs(across), Math.abs(down)) + 1;
  if (span !== size) return refuse({ code: 'wrong-length', from, to, span, size });
  const cellAt = (step: number): Cell =>
    makeCell(columnOf(from) + step * Math.sign(across), rowOf(from) + step * Math.sign(down));
  return accept({ cells: Array.from({ length: size }, (_, step) => cellAt(step)) });
}
