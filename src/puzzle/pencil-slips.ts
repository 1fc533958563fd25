import { type Given, type Mark, type Puzzle, SHIP, UNKNOWN, WATER } from './puzzle.js';

/** A mark that plainly breaks a rule: it meets another ship at a corner, or goes against the shape of a given piece. */
export interface Slip {
  readonly code: 'touching' | 'misfit';
  readonly cell: number;
  readonly other: number;
}

type Offset = readonly [across: number, down: number];

const LEFT: Offset = [-1, 0];
const RIGHT: Offset = [1, 0];
const UP: Offset = [0, -1];
const DOWN: Offset = [0, 1];

/** For each way that a piece can lie, the sides on which its ship goes on. */
const SHAPES: Partial<Record<Given, readonly (readonly Offset[])[]>> = {
  o: [[]],
  '<': [[RIGHT]],
  '>': [[LEFT]],
  '^': [[DOWN]],
  v: [[UP]],
  m: [
    [LEFT, RIGHT],
    [UP, DOWN],
  ],
};

/** What can be seen to be wrong without the counts or the solution. `marks` includes the givens. */
export function slipsIn({ width, height, givens }: Puzzle, marks: readonly Mark[]): Slip[] {
  function beside(cell: number, [across, down]: Offset): number | undefined {
    const [column, row] = [(cell % width) + across, Math.floor(cell / width) + down];
    return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : undefined;
  }
  const markAt = (cell: number | undefined): Mark => (cell === undefined ? WATER : marks[cell]);
  const isOwn = (cell: number | undefined): cell is number => cell !== undefined && givens[cell] === '.';

  function misfits(piece: number): Slip[] {
    const against = (shape: readonly Offset[]): (number | undefined)[] =>
      [LEFT, RIGHT, UP, DOWN].flatMap((side) => {
        const cell = beside(piece, side);
        return [UNKNOWN, shape.includes(side) ? SHIP : WATER].includes(markAt(cell)) ? [] : [cell];
      });
    // A way to lie that the edge or another given forbids is no fault of the player's.
    const ways = (SHAPES[givens[piece]] ?? []).map(against).filter((cells) => cells.every(isOwn));
    if (ways.some((cells) => cells.length === 0)) return [];
    return ways.flat().map((cell) => ({ code: 'misfit', cell, other: piece }));
  }

  function touches(cell: number): Slip[] {
    return [beside(cell, [-1, 1]), beside(cell, [1, 1])].flatMap((other) =>
      other !== undefined && marks[other] === SHIP ? [{ code: 'touching', cell, other }] : [],
    );
  }

  return marks.flatMap((mark, cell) => (mark === SHIP ? [...misfits(cell), ...touches(cell)] : []));
}
