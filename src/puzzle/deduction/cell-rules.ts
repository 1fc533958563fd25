import { type Mark, SHIP, UNKNOWN, WATER } from '../puzzle.js';
import type { Position } from './position.js';
import type { Finding } from './step.js';

// The rules that look at cells and lines, and need not think about which ships are left.

const OFF_THE_GRID = -1;

/** A line that has all its ship cells is otherwise water, and one that needs all its open cells gets them. */
export function countLines(position: Position): Finding {
  const { lines, lacking, open, marks } = position;
  let ready = -1;
  for (let number = 0; number < lines.length; number++) {
    if (lacking[number] === Infinity) continue;
    if (lacking[number] < 0 || lacking[number] > open[number]) {
      const [code, mark] = lacking[number] < 0 ? (['line-over', SHIP] as const) : (['line-starved', WATER] as const);
      return {
        clash: { code, line: lines[number] },
        because: lines[number].cells.filter((index) => marks[index] === mark),
      };
    }
    if (ready < 0 && open[number] > 0 && (lacking[number] === 0 || lacking[number] === open[number])) ready = number;
  }
  if (ready < 0) return undefined;
  const line = lines[ready];
  const marked = (mark: Mark): number[] => line.cells.filter((index) => marks[index] === mark);
  if (lacking[ready] === 0)
    return { rule: { code: 'line-full', line }, ships: [], water: marked(UNKNOWN), because: marked(SHIP) };
  return { rule: { code: 'line-short', line }, ships: marked(UNKNOWN), water: [], because: marked(WATER) };
}

/** A given piece shows how its ship goes on, and nothing touches a ship at a corner. */
export function surroundShips(position: Position): Finding {
  const { marks, corners, puzzle } = position;
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] !== SHIP) continue;
    const piece = '.*'.includes(puzzle.givens[cell]) ? undefined : followPiece(position, cell);
    if (piece) return piece;
    let unknown = false;
    for (const corner of corners[cell]) {
      if (marks[corner] === SHIP) return { clash: { code: 'touching', cell }, because: [cell, corner] };
      unknown ||= marks[corner] === UNKNOWN;
    }
    if (unknown) {
      return {
        rule: { code: 'corners', cell },
        ships: [],
        water: corners[cell].filter((corner) => marks[corner] === UNKNOWN),
        because: [cell],
      };
    }
  }
  return undefined;
}

function followPiece({ marks, corners, puzzle: { width, givens } }: Position, cell: number): Finding {
  const left = cell % width > 0 ? cell - 1 : OFF_THE_GRID;
  const right = cell % width < width - 1 ? cell + 1 : OFF_THE_GRID;
  const above = cell >= width ? cell - width : OFF_THE_GRID;
  const below = cell + width < marks.length ? cell + width : OFF_THE_GRID;
  const sides = [left, right, above, below];
  const markAt = (index: number): Mark => (index === OFF_THE_GRID ? WATER : marks[index]);
  const given = givens[cell];
  let onward: number[];
  if (given !== 'm') onward = given === 'o' ? [] : [sides['><v^'.indexOf(given)]];
  else if (markAt(above) === WATER || markAt(below) === WATER || markAt(left) === SHIP || markAt(right) === SHIP)
    onward = [left, right];
  else if (sides.some((side) => markAt(side) !== UNKNOWN)) onward = [above, below];
  else return undefined;

  if (sides.every((side) => markAt(side) === (onward.includes(side) ? SHIP : WATER))) return undefined;
  const because = [cell, ...sides.filter((side) => side !== OFF_THE_GRID && marks[side] !== UNKNOWN)];
  const beside = [...sides, ...corners[cell]].filter((side) => !onward.includes(side));
  if (onward.some((side) => markAt(side) === WATER) || beside.some((side) => markAt(side) === SHIP)) {
    return { clash: { code: 'bad-piece', cell }, because: [...because, ...corners[cell]] };
  }
  const unknown = (cells: number[]): number[] => cells.filter((index) => markAt(index) === UNKNOWN);
  return { rule: { code: 'piece', cell }, ships: unknown(onward), water: unknown(beside), because };
}

/** If a line can do without only one of its open cells, a cell at the corners of two of them is water. */
export function useOneSpare(position: Position): Finding {
  const { lines, lacking, open, marks, corners } = position;
  for (const [number, line] of lines.entries()) {
    if (lacking[number] === 0 || open[number] !== lacking[number] + 1) continue;
    const because = line.cells.filter((index) => marks[index] === UNKNOWN);
    const near = because.flatMap((index) => corners[index]);
    const water = near.filter((index, step) => marks[index] === UNKNOWN && near.indexOf(index) < step);
    if (water.length > 0) return { rule: { code: 'one-spare', line }, ships: [], water, because };
  }
  return undefined;
}
