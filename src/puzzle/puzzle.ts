import { type Berth, Grid, type Size } from '../game/grid.js';

export const MAX_SIDE = 30;
export const MAX_SHIPS = 200;

/** Nothing, water, a one-cell ship, the left, right, top and bottom ends of a ship, a middle, and a ship cell of unknown shape. */
export const GIVENS = ['.', '~', 'o', '<', '>', '^', 'v', 'm', '*'] as const;
export type Given = (typeof GIVENS)[number];

/** The ship cells in a line, or `null` if that is not given. */
export type Count = number | null;

/** Find the fleet from the counts and the given cells. Ships never touch, even at corners. */
export interface Puzzle extends Size {
  /** The ships' lengths, longest first. */
  readonly fleet: readonly number[];
  readonly rows: readonly Count[];
  readonly columns: readonly Count[];
  /** One for each cell, in reading order. */
  readonly givens: readonly Given[];
}

export const UNKNOWN = 0;
export const WATER = 1;
export const SHIP = 2;
export type Mark = typeof UNKNOWN | typeof WATER | typeof SHIP;

/** A row or a column, counting from zero. */
export interface Line {
  readonly kind: 'row' | 'column';
  readonly number: number;
  readonly count: Count;
  readonly cells: readonly number[];
}

/** The rows, then the columns. */
export function linesOf({ width, height, rows, columns }: Puzzle): Line[] {
  const run = (length: number, first: number, step: number): number[] =>
    Array.from({ length }, (_, along) => first + along * step);
  return [
    ...rows.map((count, number): Line => ({ kind: 'row', number, count, cells: run(width, number * width, 1) })),
    ...columns.map((count, number): Line => ({ kind: 'column', number, count, cells: run(height, number, width) })),
  ];
}

export function givenMarks({ givens }: Puzzle): Mark[] {
  return givens.map((given) => {
    if (given === '.') return UNKNOWN;
    return given === '~' ? WATER : SHIP;
  });
}

/** The piece at some step along a ship. */
export function pieceAt(length: number, across: boolean, step: number): Given {
  if (length === 1) return 'o';
  if (step === 0) return across ? '<' : '^';
  if (step === length - 1) return across ? '>' : 'v';
  return 'm';
}

/** Whether a cell with this given can hold the piece. */
export function allows(given: Given, piece: Given): boolean {
  return given === '.' || given === '*' || given === piece;
}

/** The berths of the fleet's lengths that agree with the givens on them. */
export function berthsOf(puzzle: Puzzle): Berth[] {
  const { fleet, givens } = puzzle;
  function agrees({ indexes, direction }: Berth): boolean {
    for (let step = 0; step < indexes.length; step++) {
      const given = givens[indexes[step]];
      if (given !== '.' && !allows(given, pieceAt(indexes.length, direction === 'right', step))) return false;
    }
    return true;
  }
  const grid = Grid.of(puzzle);
  // `flatMap` is several times slower, and the generator asks often.
  return ([] as Berth[]).concat(...[...new Set(fleet)].map((length) => grid.berths(length).filter(agrees)));
}

/** The berth with these cells. */
export function berthOn(size: Size, cells: readonly number[]): Berth {
  const berths = Grid.of(size).berths(cells.length);
  const berth = berths.find(({ indexes }) => indexes[0] === cells[0] && indexes.at(-1) === cells.at(-1));
  if (!berth) throw new RangeError(`No ship lies on the cells ${cells.join(', ')}.`);
  return berth;
}

/** Whether a berth is all ship, with nothing but water around it. */
export function isFinished({ indexes, halo }: Berth, marks: ArrayLike<number>): boolean {
  return indexes.every((index) => marks[index] === SHIP) && halo.every((index) => marks[index] === WATER);
}
