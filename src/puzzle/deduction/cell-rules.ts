import { isCorner, OFF_THE_GRID, sidesOf, waysOf } from '../puzzle.js';
import { type Mark, SHIP, UNKNOWN, WATER } from '../signs.js';
import type { Position } from './position.js';
import type { Clash, CountedLine, Finding, Step } from './step.js';

// The rules that look at cells and lines, and need not think about which ships are left.

/** A line with too many ship cells, or too much water. */
export function findBrokenLine(position: Position): Clash | undefined {
  const { lacking, open } = position;
  for (const line of position.counted) {
    const number = position.numberOf(line);
    if (lacking[number] < 0) return { clash: { code: 'line-over', line }, because: position.marked(line, SHIP) };
    if (lacking[number] > open[number])
      return { clash: { code: 'line-starved', line }, because: position.marked(line, WATER) };
  }
  return undefined;
}

/** A line that has all its ship cells is otherwise water, and one that needs all its open cells gets them. */
export function countLine(position: Position, line: CountedLine): Step | undefined {
  const lacking = position.lacking[position.numberOf(line)];
  const open = position.open[position.numberOf(line)];
  if (open === 0 || (lacking !== 0 && lacking !== open)) return undefined;
  const unknown = position.marked(line, UNKNOWN);
  if (lacking === 0)
    return { rule: { code: 'line-full', line }, ships: [], water: unknown, because: position.marked(line, SHIP) };
  return { rule: { code: 'line-short', line }, ships: unknown, water: [], because: position.marked(line, WATER) };
}

/** Nothing touches a ship at a corner. */
export function clearCorners({ marks, corners }: Position, cell: number): Finding {
  if (marks[cell] !== SHIP) return undefined;
  let unknown = false;
  for (const corner of corners[cell]) {
    if (marks[corner] === SHIP) return { clash: { code: 'touching', cell }, because: [cell, corner] };
    unknown ||= marks[corner] === UNKNOWN;
  }
  if (!unknown) return undefined;
  const water = corners[cell].filter((corner) => marks[corner] === UNKNOWN);
  return { rule: { code: 'corners', cell }, ships: [], water, because: [cell] };
}

/** A given piece shows how its ship goes on, unless its shape is unknown. */
export function followPiece(position: Position, cell: number): Finding {
  const { marks, corners, puzzle } = position;
  const given = puzzle.givens[cell];
  if (given === '.' || given === '~' || given === '*') return undefined;
  if (puzzle.shapes || isCorner(given)) return followShapedPiece(position, cell);
  const sides = sidesOf(puzzle, cell);
  const [left, right, above, below] = sides;
  const markAt = (index: number): Mark => (index === OFF_THE_GRID ? WATER : marks[index]);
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

/** What all the ways for a piece to lie agree on. Its ship may bend at the next cell, so this leaves its corners alone. */
function followShapedPiece({ marks, puzzle }: Position, cell: number): Finding {
  const sides = sidesOf(puzzle, cell);
  const markAt = (side: number): Mark => (side === OFF_THE_GRID ? WATER : marks[side]);
  const ways = waysOf(puzzle, puzzle.givens[cell]).filter((way) =>
    sides.every((side, place) => markAt(side) !== (way[place] ? WATER : SHIP)),
  );
  const because = [cell, ...sides.filter((side) => side !== OFF_THE_GRID && marks[side] !== UNKNOWN)];
  if (ways.length === 0) return { clash: { code: 'bad-piece', cell }, because };
  const [ships, water] = [true, false].map((onward) =>
    sides.filter((side, place) => markAt(side) === UNKNOWN && ways.every((way) => way[place] === onward)),
  );
  return ships.length + water.length > 0 ? { rule: { code: 'piece', cell }, ships, water, because } : undefined;
}

/** If a line can do without only one of its open cells, a cell at the corners of two of them is water. */
export function useOneSpare(position: Position, line: CountedLine): Step | undefined {
  const { lacking, open, marks, corners } = position;
  const number = position.numberOf(line);
  if (lacking[number] === 0 || open[number] !== lacking[number] + 1) return undefined;
  const because = position.marked(line, UNKNOWN);
  const near = because.flatMap((index) => corners[index]);
  const water = near.filter((index, step) => marks[index] === UNKNOWN && near.indexOf(index) < step);
  return water.length > 0 ? { rule: { code: 'one-spare', line }, ships: [], water, because } : undefined;
}
