import { accept, refuse, type Result } from '../../game/result.js';
import { type Count, type Given, MAX_SHIPS, MAX_SIDE, type Puzzle } from '../puzzle.js';

export type Part = 'fleet' | 'rows' | 'columns';

/** A puzzle from a file, with the line on which each part stands. `grid` has a line for each cell. */
export interface Entry {
  readonly id?: string;
  readonly puzzle: Puzzle;
  readonly lines: Readonly<Record<Part, number>> & { readonly grid: readonly number[] };
}

export type Fault =
  | { readonly code: 'no-puzzle' | 'bad-fact' | 'bad-bimaru' | 'bad-address' | 'variant' | 'bent-ships' }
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
  parts: Readonly<Record<Part, readonly Count[]>>,
  lines: Readonly<Record<Part, number>>,
): Result<Omit<Puzzle, 'givens'>, Malformation> {
  const { rows, columns } = parts;
  const fleet = parts.fleet.map((length) => length ?? 0);
  for (const part of ['rows', 'columns'] as const) {
    if (parts[part].length < 1 || parts[part].length > MAX_SIDE)
      return refuse({ code: 'bad-side', part, most: MAX_SIDE, line: lines[part] });
  }
  if (fleet.length < 1 || fleet.length > MAX_SHIPS || fleet.some((length) => length < 1 || length > MAX_SIDE)) {
    return refuse({ ...BAD_FLEET, line: lines.fleet });
  }
  return accept({ width: columns.length, height: rows.length, fleet: fleet.toSorted((a, b) => b - a), rows, columns });
}

/** `?` is a count that is not given. */
export function parseNumbers(words: readonly string[], line: number): Result<Count[], Malformation> {
  const bad = words.find((word) => !/^(\d{1,4}(\.0+)?|\?)$/.test(word));
  if (bad !== undefined) return refuse({ code: 'bad-number', text: bad, line });
  return accept(words.map((word) => (word === '?' ? null : Number(word))));
}
