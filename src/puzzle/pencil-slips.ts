import { berthsOf, OFF_THE_GRID, type Puzzle, sidesOf, waysOf } from './puzzle.js';
import { type Mark, SHIP, UNKNOWN, WATER } from './signs.js';

/** A mark that plainly breaks a rule: it meets another ship at a corner, or goes against the shape of a given piece. */
export interface Slip {
  readonly code: 'touching' | 'misfit';
  readonly cell: number;
  readonly other: number;
}

/** What can be seen to be wrong without the counts or the solution. `marks` includes the givens. */
export function slipsIn(puzzle: Puzzle, marks: readonly Mark[]): Slip[] {
  const { width, givens, shapes } = puzzle;
  const markAt = (cell: number): Mark => (cell === OFF_THE_GRID ? WATER : marks[cell]);

  function misfits(piece: number): Slip[] {
    const against = (way: readonly boolean[]): number[] =>
      sidesOf(puzzle, piece).filter((cell, side) => ![UNKNOWN, way[side] ? SHIP : WATER].includes(markAt(cell)));
    // A way to lie that the edge or another given forbids is no fault of the player's.
    const ways = waysOf(puzzle, givens[piece])
      .map(against)
      .filter((cells) => cells.every((cell) => givens[cell] === '.'));
    if (ways.some((cells) => cells.length === 0)) return [];
    return [...new Set(ways.flat())].map((cell) => ({ code: 'misfit', cell, other: piece }));
  }

  /** Cells that meet at a corner may be the bend of one shaped ship. */
  function mayJoin(cell: number, other: number): boolean {
    if (!shapes) return false;
    if (marks[cell + width] === SHIP || marks[other - width] === SHIP) return true;
    return berthsOf(puzzle).some(
      ({ indexes }) => indexes.includes(cell) && indexes.includes(other) && indexes.every((at) => marks[at] !== WATER),
    );
  }

  function touches(cell: number): Slip[] {
    const [left, right] = sidesOf(puzzle, cell);
    return [left, right]
      .filter((side) => side !== OFF_THE_GRID && marks[side + width] === SHIP && !mayJoin(cell, side + width))
      .map((side) => ({ code: 'touching', cell, other: side + width }));
  }

  return marks.flatMap((mark, cell) => (mark === SHIP ? [...misfits(cell), ...touches(cell)] : []));
}
