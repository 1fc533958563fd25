import { accept, type Result } from '../game/result.js';
import { DIFFICULTIES, type Difficulty } from '../puzzle/deduction/step.js';
import { parsePuzzles as parseEntries } from '../puzzle/formats/parse-puzzles.js';
import type { Malformation } from '../puzzle/formats/reading.js';
import { generate, SIZES } from '../puzzle/generate.js';
import { type Puzzle as BarePuzzle, SHIP } from '../puzzle/puzzle.js';
import { DEFAULT_WORK, solve } from '../puzzle/solve.js';
import { checkPuzzle } from './check-puzzle.js';
import { inRows } from './rows.js';

export interface Puzzle extends BarePuzzle {
  /** Its name in the text that it was read from, or else its number there, from 1. */
  readonly id?: string;
}

export type PuzzleRefusal = Malformation;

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
  if (typeof text !== 'string') throw new TypeError('text must be a string.');
  if (text.length > MAX_PUZZLE_TEXT) throw new RangeError(`text must be at most ${MAX_PUZZLE_TEXT} characters.`);
  const entries = parseEntries(text);
  if (!entries.ok) return entries;
  return accept(entries.value.map(({ id, puzzle }, index) => ({ id: id ?? String(index + 1), ...puzzle })));
}

/** Finds a solution, and tells whether it is the only one. */
export function solvePuzzle(puzzle: Puzzle, options: SolveOptions = {}): PuzzleSolution {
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
  const { size = 10, level = 'medium', seed }: Partial<GenerateOptions> = options ?? {};
  if (!SIZES.includes(size)) throw new RangeError(`size must be a whole number from ${SIZES[0]} to ${SIZES.at(-1)}.`);
  if (!DIFFICULTIES.includes(level)) throw new RangeError(`level must be one of ${DIFFICULTIES.join(', ')}.`);
  if (typeof seed !== 'string' && typeof seed !== 'number') throw new TypeError('seed must be a string or a number.');
  return generate(size, level, seed);
}
