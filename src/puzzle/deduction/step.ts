import type { Kind } from '../fleet.js';
import type { Line } from '../puzzle.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Cells by number. A place for a ship is its cells from first to last. */
export type Cells = readonly number[];
export type CountedLine = Line & { readonly count: number };

/** What a rule is about. `cell` is a cell's number, and `left` the lengths of the missing ships. */
export type Rule =
  | { readonly code: 'piece' | 'corners' | 'reach'; readonly cell: number }
  | { readonly code: 'line-full' | 'line-short' | 'one-spare'; readonly line: CountedLine }
  | ({ readonly code: 'only-place' | 'common' } & Kind)
  | { readonly code: 'no-fit'; readonly left: readonly number[] }
  | { readonly code: 'refuted' };

export type Impossibility =
  | { readonly code: 'bad-piece' | 'touching' | 'stranded'; readonly cell: number }
  | { readonly code: 'line-over' | 'line-starved'; readonly line: CountedLine }
  | ({ readonly code: 'too-many' } & Kind)
  // Fewer places are left than ships of this kind.
  | ({ readonly code: 'no-place'; readonly ships: number; readonly places: number } & Kind);

/** All that a finding rests on, beyond the marks on the board. */
export interface Grounds {
  /** The cells to look at. */
  readonly because: Cells;
  /** The guesses that must be refuted first. */
  readonly refutations?: readonly Refutation[];
  /** For a rule about ships, the places that are left after that. */
  readonly places?: readonly Cells[];
}

/** One deduction: cells that must be ship or water. */
export interface Step extends Grounds {
  readonly rule: Rule;
  readonly ships: Cells;
  readonly water: Cells;
}

/** A position that can't be completed. */
export interface Clash extends Grounds {
  readonly clash: Impossibility;
}

/** "Suppose… then…": a guess at one cell or one whole ship, followed to a clash. */
export interface Refutation {
  readonly guess: 'ship' | 'water' | 'berth';
  readonly cells: Cells;
  readonly chain: readonly Step[];
  readonly end: Clash;
}

export type Finding = Step | Clash | undefined;

/** The most places that a hard step crosses out, and the most steps in a supposition of a generated puzzle. */
export const MOST_CROSSED = 4;
export const MOST_SUPPOSED = 6;

export function isClash(found: Finding): found is Clash {
  return found !== undefined && 'clash' in found;
}

/** How much there is to read in a refutation: its guess, its steps, and any refutations inside it. */
export function sizeOf({ chain, end }: Refutation): number {
  return 1 + chain.length + totalSize(end);
}

export function totalSize({ refutations = [] }: Grounds): number {
  return refutations.reduce((total, refutation) => total + sizeOf(refutation), 0);
}
