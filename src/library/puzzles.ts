import { inRows } from '../game/grid.js';
import { accept, insist, refuse, type Result } from '../game/result.js';
import { DIFFICULTIES, type Difficulty } from '../puzzle/deduction/step.js';
import { parsePuzzles as parseEntries } from '../puzzle/formats/parse-puzzles.js';
import { checkFleet, type Malformation } from '../puzzle/formats/reading.js';
import { type Fleet, writtenShips } from '../puzzle/fleet.js';
import { generate, SIZES } from '../puzzle/generate.js';
import type { Count, Puzzle as BarePuzzle } from '../puzzle/puzzle.js';
import { GIVENS, MAX_SHAPES, MAX_SHIPS, MAX_SIDE, SHIP } from '../puzzle/signs.js';
import { DEFAULT_WORK, solve } from '../puzzle/solve.js';
import { bad, type BadArgument, faultInFields, faultInSeed, throwIf } from './arguments.js';

export interface Puzzle extends BarePuzzle {
  /** Its name in the text that it was read from, or else its number there, from 1. */
  readonly id?: string;
}

export type PuzzleRefusal = Malformation | (BadArgument & { readonly line: 1 });

/** What `battleship puzzle solve --json` prints, less the id. */
export interface PuzzleSolution {
  /** Stops at 2 unless counted. `null` if the search stopped at its limit, so that nothing is proved. */
  readonly solutions: number | null;
  /** The first solution found, a string a row: `#` is ship and `.` water. */
  readonly grid: readonly string[] | null;
  readonly stopped?: true;
  /** How many solutions a search had found when it stopped. */
  readonly found?: number;
}

export interface SolveOptions {
  /** Count every solution. */
  readonly count?: boolean;
  /** The work, in ships placed, after which each of the solver's searches stops. */
  readonly limit?: number;
}

export interface GenerateOptions {
  readonly size?: number;
  readonly level?: Difficulty;
  /** The same seed gives the same puzzle. */
  readonly seed: string | number;
}

/** A puzzle takes far more memory than its text. */
export const MAX_PUZZLE_TEXT = 4 << 20;

/** Reads every puzzle in a text, or refuses its first fault. */
export function parsePuzzles(text: string): Result<Puzzle[], PuzzleRefusal> {
  if (typeof text !== 'string' || text.length > MAX_PUZZLE_TEXT) {
    return refuse({ ...bad('text', `a string of at most ${MAX_PUZZLE_TEXT} characters`), line: 1 });
  }
  const entries = parseEntries(text);
  if (!entries.ok) return entries;
  return accept(entries.value.map(({ id, puzzle }, index) => ({ id: id ?? String(index + 1), ...puzzle })));
}

/** Finds a solution, and tells whether it is the only one. */
export function solvePuzzle(puzzle: Puzzle, options: SolveOptions = {}): PuzzleSolution {
  throwIf(faultInFields('options', options ?? {}, ['count', 'limit']));
  const { count = false, limit = DEFAULT_WORK } = options ?? {};
  if (typeof count !== 'boolean') throw new TypeError('count must be true or false.');
  if (!Number.isSafeInteger(limit) || limit < 1) throw new RangeError('limit must be a whole number, at least 1.');
  const checked = checkPuzzle(puzzle);
  const { solutions, solution, proved } = solve(checked, count ? Infinity : 2, limit);
  const signs = solution?.map((mark) => (mark === SHIP ? '#' : '.'));
  const grid = signs ? inRows(checked, signs).map((row) => row.join('')) : null;
  return proved ? { solutions, grid } : { solutions: null, grid, stopped: true, found: solutions };
}

/** A puzzle with exactly one solution. */
export function generatePuzzle(options: GenerateOptions): Puzzle {
  throwIf(faultInFields('options', options ?? {}, ['size', 'level', 'seed']));
  const { size = 10, level = 'medium', seed } = options ?? {};
  if (!SIZES.includes(size)) throw new RangeError(`size must be a whole number from ${SIZES[0]} to ${SIZES.at(-1)}.`);
  if (!DIFFICULTIES.includes(level)) throw new RangeError(`level must be one of ${DIFFICULTIES.join(', ')}.`);
  throwIf(faultInSeed(seed));
  return generate(size, level, seed);
}

/** The most that a puzzle's text can say. A count too large for its line is no fault: that puzzle has no solution. */
const MAX_COUNT = 9999;

/** Throws unless a caller's puzzle is one that a text could hold. Gives it back as the solver needs it. */
function checkPuzzle(puzzle: Puzzle): Puzzle {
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
  return { width, height, ...checkShapes(puzzle), rows, columns, givens };
}

function checkShapes({ fleet, shapes }: Fleet): Fleet {
  const fits = (shape: unknown, slot: number): boolean =>
    shape === null || (typeof shape === 'string' && shape.split('x').length - 1 === fleet[slot]);
  demand(
    shapes === undefined || (Array.isArray(shapes) && isListOf(shapes, fleet.length, fits)),
    'shapes must hold, for each ship of the fleet, null or a drawing with as many cells, such as "xx/x."',
  );
  const checked = checkFleet(writtenShips({ fleet, shapes }));
  demand(
    checked.ok,
    `shapes must have even rows and cells joined by their sides, and at most ${MAX_SHAPES} may differ`,
  );
  return insist(checked);
}

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

/** The list is spread because `every` skips holes. */
function isListOf<Item>(
  list: readonly Item[],
  length: number,
  isSound: (item: Item, index: number) => boolean,
): boolean {
  return list.length === length && [...list].every(isSound);
}

function demand(holds: boolean, rule: string): void {
  if (!holds) throw new RangeError(`puzzle.${rule}.`);
}
