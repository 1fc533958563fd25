import { type Count, GIVENS, MAX_SHIPS, MAX_SIDE, type Puzzle } from '../puzzle/puzzle.js';

/** The most that a puzzle's text can say. A count too large for its line is no fault: that puzzle has no solution. */
const MAX_COUNT = 9999;

/** Throws unless a caller's puzzle is one that a text could hold. Gives it back as the solver needs it. */
export function checkPuzzle(puzzle: Puzzle): Puzzle {
  for (const part of ['fleet', 'rows', 'columns', 'givens'] as const) {
    if (!Array.isArray(puzzle?.[part])) throw new TypeError(`puzzle.${part} must be an array.`);
  }
  const { width, height, fleet, rows, columns, givens } = puzzle;
  const isLength = (value: number): boolean => isWithin(value, 1, MAX_SIDE);
  const isCount = (value: Count): boolean => value === null || isWithin(value, 0, MAX_COUNT);
  const isGiven = (sign: Puzzle['givens'][number]): boolean => GIVENS.includes(sign);

  demand(isLength(width) && isLength(height), `width and height must be whole numbers from 1 to ${MAX_SIDE}`);
  demand(isWithin(fleet.length, 1, MAX_SHIPS), `fleet must have 1 to ${MAX_SHIPS} ships`);
  demand(isListOf(fleet, fleet.length, isLength), `fleet must hold lengths from 1 to ${MAX_SIDE}`);
  demand(isListOf(rows, height, isCount), `rows must be ${height} counts`);
  demand(isListOf(columns, width, isCount), `columns must be ${width} counts`);
  demand(isListOf(givens, width * height, isGiven), `givens must be ${width * height} of ${GIVENS.join(' ')}`);
  return { width, height, fleet: fleet.toSorted((a, b) => b - a), rows, columns, givens };
}

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

/** The list is spread because `every` skips holes. */
function isListOf<Item>(list: readonly Item[], length: number, isSound: (item: Item) => boolean): boolean {
  return list.length === length && [...list].every(isSound);
}

function demand(holds: boolean, rule: string): void {
  if (!holds) throw new RangeError(`puzzle.${rule}.`);
}
