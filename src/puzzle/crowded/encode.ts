// States a puzzle as a formula.
//
// There is a variable for each cell, for each link between two cells that are both ship, and for each berth. A berth
// is taken just when its links hold and there is water beyond its ends. Diagonal neighbours are never both ship, so
// ships are straight and do not touch; and every ship cell lies in a taken berth, so none has a length that the fleet
// lacks. The counts and the fleet are quotas. The cells decide every other variable, so no solution comes up twice.
//
// Among shaped ships, diagonal neighbours may be one ship. There a berth is taken just when its links hold and all
// around it is water.

import type { Berth } from '../../game/grid.js';
import { kindsOf } from '../fleet.js';
import { berthsOf, isOfKind, linesOf, type Puzzle } from '../puzzle.js';
import { FALSE, Formula, type Literal, not } from './formula.js';

export interface Encoding {
  readonly formula: Formula;
  /** For each cell, that it is ship. */
  readonly cells: readonly Literal[];
}

export function encode(puzzle: Puzzle): Encoding {
  const { width, height, shapes, givens, rows, columns } = puzzle;
  const formula = new Formula();

  function all(literals: readonly Literal[]): Literal {
    const whole = formula.variable();
    for (const literal of literals) formula.require([not(whole), literal]);
    formula.require([whole, ...literals.map(not)]);
    return whole;
  }

  function exactly(count: number, literals: readonly Literal[]): void {
    formula.atMost(count, literals);
    formula.atMost(literals.length - count, literals.map(not));
  }

  const cells = givens.map(() => formula.variable());
  const at = (row: number, column: number): Literal =>
    row >= 0 && row < height && column >= 0 && column < width ? cells[row * width + column] : FALSE;
  /** For a cell and each of its two links: that it holds, and the berths that it could then be part of. */
  const parts = cells.map((cell, index) => {
    const [row, column] = [Math.floor(index / width), index % width];
    if (givens[index] !== '.') formula.require([givens[index] === '~' ? not(cell) : cell]);
    for (const side of shapes ? [] : [-1, 1]) formula.require([not(cell), not(at(row + 1, column + side))]);
    const part = (holds: Literal): { holds: Literal; within: Literal[] } => ({ holds, within: [] });
    return {
      cell: part(cell),
      right: part(all([cell, at(row, column + 1)])),
      down: part(all([cell, at(row + 1, column)])),
    };
  });

  const roomy = ({ indexes, direction, top, left }: Berth): boolean =>
    !direction || indexes.length <= ((direction === 'right' ? rows[top] : columns[left]) ?? Infinity);
  const berths = berthsOf(puzzle)
    .filter(roomy)
    .map((berth) => {
      const { indexes, halo, left, right, top, bottom } = berth;
      const links = indexes.flatMap((index) => [
        ...(index % width < right && indexes.includes(index + 1) ? [parts[index].right] : []),
        ...(indexes.includes(index + width) ? [parts[index].down] : []),
      ]);
      const body = links.length > 0 ? links.map(({ holds }) => holds) : [at(top, left)];
      const beyond = shapes ? halo.map((index) => cells[index]) : [];
      if (!shapes && top === bottom) beyond.push(at(top, left - 1), at(top, right + 1));
      if (!shapes && left === right) beyond.push(at(top - 1, left), at(bottom + 1, left));
      const taken = all([...body, ...beyond.map(not)]);
      for (const { within } of [...links, ...indexes.map((index) => parts[index].cell)]) within.push(taken);
      return { berth, taken };
    });

  for (const { cell, right, down } of parts)
    for (const { holds, within } of [cell, right, down]) formula.require([not(holds), ...within]);
  for (const line of linesOf(puzzle)) {
    const ships = line.cells.map((index) => cells[index]);
    if (line.count !== null) exactly(line.count, ships);
  }
  for (const kind of kindsOf(puzzle)) {
    const places = berths.filter(({ berth }) => isOfKind(berth, kind)).map(({ taken }) => taken);
    exactly(kind.count, places);
  }
  return { formula, cells };
}
