import { accept, refuse, type Result } from '../../game/result.js';
import { type Fleet, fleetOf, isDrawing, kindsOf, type Written } from '../fleet.js';
import type { Count, Puzzle } from '../puzzle.js';
import { type Given, MAX_SHAPES, MAX_SHIPS, MAX_SIDE } from '../signs.js';

export type Part = 'fleet' | 'rows' | 'columns';

/** A puzzle from a file, with the line on which each part stands. `grid` has a line for each cell. */
export interface Entry {
  readonly id?: string;
  readonly puzzle: Puzzle;
  readonly lines: Readonly<Record<Part, number>> & { readonly grid: readonly number[] };
}

export type Fault =
  | { readonly code: 'no-puzzle' | 'bad-fact' | 'bad-bimaru' | 'bad-address' | 'variant' }
  | { readonly code: 'bad-shape'; readonly ship: number; readonly most: number }
  | { readonly code: 'many-shapes'; readonly most: number }
  | { readonly code: 'bad-fleet'; readonly most: number; readonly longest: number }
  | { readonly code: 'unknown-line' | 'bad-number' | 'bad-sign' | 'bad-hint' | 'other-genre'; readonly text: string }
  | { readonly code: 'missing'; readonly part: Part }
  | { readonly code: 'bad-side'; readonly part: Part; readonly most: number }
  | { readonly code: 'row-length' | 'row-count' | 'hint-count'; readonly found: number; readonly expected: number };

export type Malformation = Fault & { readonly line: number };

export type Readings = Generator<Result<Entry, Malformation>, void, void>;

export const BAD_FLEET = { code: 'bad-fleet', most: MAX_SHIPS, longest: MAX_SIDE } as const;

/** The fleet of most printed puzzles. */
export const CLASSIC_FLEET: readonly number[] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

const HINTS = new Map<string, Given>([...'wcmtblr'].map((letter, index) => [letter, '~om^v<>'[index] as Given]));

/**
 * Adds a hint in the letters that CSPLib and Bimaru share, counting from zero. Returns its cell,
 * or nothing if it is off the grid, unknown, or at odds with another.
 */
export function placeHint(
  givens: Given[],
  width: number,
  { row, column, letter }: { row: number; column: number; letter: string },
): number | undefined {
  const given = HINTS.get(letter.toLowerCase());
  const index = row * width + column;
  const inside = Number.isInteger(row) && column >= 0 && column < width && index in givens;
  if (!given || !inside || (givens[index] !== '.' && givens[index] !== given)) return undefined;
  givens[index] = given;
  return index;
}

/** Checks the numbers that every format has, against the limits. */
export function checkParts(
  parts: Pick<Puzzle, 'rows' | 'columns'> & { readonly fleet: readonly (Written | null)[] },
  lines: Readonly<Record<Part, number>>,
): Result<Omit<Puzzle, 'givens'>, Malformation> {
  const { rows, columns } = parts;
  for (const part of ['rows', 'columns'] as const) {
    if (parts[part].length < 1 || parts[part].length > MAX_SIDE)
      return refuse({ code: 'bad-side', part, most: MAX_SIDE, line: lines[part] });
  }
  const fleet = checkFleet(parts.fleet.map((ship) => ship ?? 0));
  if (!fleet.ok) return refuse({ ...fleet.refusal, line: lines.fleet });
  return accept({ width: columns.length, height: rows.length, ...fleet.value, rows, columns });
}

export function checkFleet(ships: readonly Written[]): Result<Fleet, Fault> {
  const isBadLength = (ship: Written): boolean => typeof ship === 'number' && (ship < 1 || ship > MAX_SIDE);
  if (ships.length < 1 || ships.length > MAX_SHIPS || ships.some(isBadLength)) return refuse(BAD_FLEET);
  const bad = ships.findIndex((ship) => typeof ship === 'string' && !isDrawing(ship, MAX_SIDE));
  if (bad >= 0) return refuse({ code: 'bad-shape', ship: bad + 1, most: MAX_SIDE });
  const fleet = fleetOf(ships);
  const shapes = kindsOf(fleet).filter(({ shape }) => shape).length;
  return shapes > MAX_SHAPES ? refuse({ code: 'many-shapes', most: MAX_SHAPES }) : accept(fleet);
}

/** The drawing of several rows that a word is meant as, sound or not. `#`, as in a game's rules, does for `x`. */
export function drawingIn(word: string): string | undefined {
  return /^[x#./]+$/i.test(word) && word.includes('/') ? word.replace(/[X#]/g, 'x') : undefined;
}

/** `?` is a count that is not given. */
export function parseNumbers(words: readonly string[], line: number): Result<Count[], Malformation> {
  const bad = words.find((word) => !/^(\d{1,4}(\.0+)?|\?)$/.test(word));
  if (bad !== undefined) return refuse({ code: 'bad-number', text: bad, line });
  return accept(words.map((word) => (word === '?' ? null : Number(word))));
}
