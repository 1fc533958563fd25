import { berthsOf as berthsOfShip } from '../game/berths.js';
import { type Berth, Grid, type Size } from '../game/grid.js';
import { poseOf } from '../game/poses.js';
import { type Fleet, type Kind, kindOfPose, kindsOf, rowsOf, type Shape } from './fleet.js';
import { CORNERS, type Given, type Mark, SHIP, UNKNOWN, WATER } from './signs.js';

/** The ship cells in a line, or `null` if that is not given. */
export type Count = number | null;

/** Find the fleet from the counts and the given cells. Ships never touch, even at corners. */
export interface Puzzle extends Size, Fleet {
  readonly rows: readonly Count[];
  readonly columns: readonly Count[];
  /** One for each cell, in reading order. */
  readonly givens: readonly Given[];
}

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

export function isCorner(given: Given): boolean {
  return CORNERS.some((corner) => corner === given);
}

/**
 * A piece by the sides on which its ship goes on: 1 for left, 2 right, 4 above and 8 below, added up. Any two opposite
 * sides make a middle, so the joint of a T or a cross is one.
 */
const PIECES = [...'o><mv][m^)(mmmmm'] as Given[];
/** The only middles of a straight ship. */
const STRAIGHT_MIDDLES = [1 + 2, 4 + 8];
export const OFF_THE_GRID = -1;

/** The cells to the left, to the right, above and below. */
export function sidesOf({ width, height }: Size, cell: number): number[] {
  return [
    cell % width > 0 ? cell - 1 : OFF_THE_GRID,
    cell % width < width - 1 ? cell + 1 : OFF_THE_GRID,
    cell >= width ? cell - width : OFF_THE_GRID,
    cell < (height - 1) * width ? cell + width : OFF_THE_GRID,
  ];
}

/** For each way that a given piece can lie, whether its ship goes on at each of those sides. */
export function waysOf({ shapes }: Fleet, given: Given): boolean[][] {
  const sums = given === 'm' && !shapes ? STRAIGHT_MIDDLES : [...PIECES.keys()].filter((sum) => PIECES[sum] === given);
  return sums.map((sum) => [1, 2, 4, 8].map((side) => (sum & side) > 0));
}

function pieceOn(size: Size, cell: number, isShip: (cell: number) => boolean): Given {
  return PIECES[sidesOf(size, cell).reduce((sum, side, place) => sum + (isShip(side) ? 1 << place : 0), 0)];
}

/** The piece that each ship cell shows, and `.` for the others. */
export function piecesOf(size: Size, marks: readonly Mark[]): Given[] {
  const isShip = (cell: number): boolean => marks[cell] === SHIP;
  return marks.map((_, cell) => (isShip(cell) ? pieceOn(size, cell, isShip) : '.'));
}

/** The piece at some step along a straight ship. */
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

/** A berth of a puzzle's ship. */
export interface Place extends Berth {
  readonly shape?: Shape;
}

export function isOfKind({ indexes, shape }: Place, kind: Kind): boolean {
  return indexes.length === kind.length && shape === kind.shape;
}

/** The kind of a ship on these cells. */
export function kindOn({ width }: Size, cells: readonly number[]): Kind {
  return kindOfPose(poseOf(cells.map((cell) => [cell % width, Math.floor(cell / width)])));
}

/** A shaped fleet has thousands of berths, and every hint asks for them. */
const shapedBerths = new WeakMap<Puzzle, readonly Place[]>();

/** The berths of the fleet's ships that agree with the givens on them. */
export function berthsOf(puzzle: Puzzle): readonly Place[] {
  const { givens } = puzzle;
  function agrees({ indexes, direction }: Berth): boolean {
    for (let step = 0; step < indexes.length; step++) {
      const given = givens[indexes[step]];
      if (given === '.') continue;
      const piece = direction
        ? pieceAt(indexes.length, direction === 'right', step)
        : pieceOn(puzzle, indexes[step], (cell) => indexes.includes(cell));
      if (!allows(given, piece)) return false;
    }
    return true;
  }
  function placesOf({ length, shape }: Kind): Place[] {
    const berths = berthsOfShip(puzzle, { size: length, shape: shape ? rowsOf(shape) : undefined }).filter(agrees);
    return shape ? berths.map((berth) => ({ ...berth, shape })) : berths;
  }
  // `flatMap` is several times slower, and the generator asks often.
  const places = shapedBerths.get(puzzle) ?? ([] as Place[]).concat(...kindsOf(puzzle).map(placesOf));
  if (puzzle.shapes) shapedBerths.set(puzzle, places);
  return places;
}

/** The berth with these cells. */
export function berthOn(size: Size, cells: readonly number[]): Berth {
  return Grid.of(size).berthOn(cells);
}

/** Whether a berth is all ship, with nothing but water around it. */
export function isFinished({ indexes, halo }: Berth, marks: ArrayLike<number>): boolean {
  return indexes.every((index) => marks[index] === SHIP) && halo.every((index) => marks[index] === WATER);
}
