import { type Cell, parseCell } from '../game/cell.js';
import type { Direction } from '../game/grid.js';

/** Splits a line into what should be cells: `A1 b 2, 3C` gives three pieces. */
export function splitCells(text: string): string[] {
  if (parseCell(text)) return [text];
  return text.match(/[a-z][ -]?\d+|\d+[ -]?[a-z](?![a-z])|[^\s,;]+/gi) ?? [];
}

/** Reads `B2`, `B2 down`, `b2d` or `2B across`. */
export function parseSpot(text: string): { at: Cell; direction?: Direction } | undefined {
  const whole = parseCell(text);
  if (whole) return { at: whole };
  const parts = /^(.{2,8}?)[\s,]*(?:(r|right|across|h|horizontal)|d|down|v|vertical)$/i.exec(text);
  const at = parts ? parseCell(parts[1]) : undefined;
  return at && { at, direction: parts?.[2] ? 'right' : 'down' };
}
