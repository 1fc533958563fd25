import { type Cell, columnOf, makeCell, rowOf } from '../../game/cell.js';
import type { Berth } from '../../game/grid.js';

/** The bow, middle and stern of a ship in a line, by the step in columns and rows from one cell to the next. */
const LINES: Readonly<Record<string, readonly string[] | undefined>> = {
  '1,0': ['<-', '--', '->'],
  '0,1': ['/\\', '||', '\\/'],
  '1,1': ['(\\', '\\\\', '\\)'],
  '-1,1': ['/)', '//', '(/'],
};

/** What stands left of a shaped ship's cell. Its place counts 1 for a neighbour to the left, 2 above and 4 below. */
const JOINTS = '<─└┴┌┬├┼';

/**
 * The characters to the left and right of each cell of a ship, given in reading order.
 * They join a cell only to its own ship, so that ships that touch or cross stay apart to the eye.
 */
export function outlineOf(cells: readonly Cell[]): string[] {
  if (cells.length === 1) return ['()'];
  const steps = new Set(cells.slice(1).map((cell, index) => stepBetween(cells[index], cell)));
  const line = steps.size === 1 && LINES[[...steps][0]];
  if (!line) return cells.map((cell) => jointsAt(cell, cells));
  const [bow, middle, stern] = line;
  return [bow, ...cells.slice(2).map(() => middle), stern];
}

/** A ship alone, as it lies. */
export function drawShape({ cells, left, right, top, bottom }: Berth): string[] {
  const frames = outlineOf(cells);
  const tileAt = (column: number, row: number): string => {
    const frame = frames[cells.indexOf(makeCell(column, row))];
    return frame ? `${frame[0]}#${frame[1]}` : '   ';
  };
  return Array.from({ length: bottom - top + 1 }, (_, down) =>
    Array.from({ length: right - left + 1 }, (_, across) => tileAt(left + across, top + down)).join(''),
  );
}

function jointsAt(cell: Cell, ship: readonly Cell[]): string {
  const joins = (step: string): number => Number(ship.some((other) => stepBetween(cell, other) === step));
  return JOINTS[joins('-1,0') + 2 * joins('0,-1') + 4 * joins('0,1')] + (joins('1,0') ? '─' : '>');
}

function stepBetween(from: Cell, to: Cell): string {
  return `${columnOf(to) - columnOf(from)},${rowOf(to) - rowOf(from)}`;
}
