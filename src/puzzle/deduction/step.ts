import type { Line } from '../puzzle.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a rule is about. `cell` is a cell's number, and `length` a ship's. */
export type Rule =
  | { readonly code: 'piece' | 'corners' | 'reach'; readonly cell: number }
  | { readonly code: 'line-full' | 'line-short' | 'one-spare'; readonly line: Line }
  | { readonly code: 'only-place' | 'common'; readonly length: number }
  | { readonly code: 'no-fit' | 'refuted' };

/** Which berths were left out first: those that starve a line, or those that leave no room for other ships. */
export type Sieve = 'lines' | 'together';

/** One deduction: cells that must be ship or water, and the cells that force them. */
export interface Step {
  readonly rule: Rule;
  readonly sieve?: Sieve;
  readonly ships: readonly number[];
  readonly water: readonly number[];
  readonly because: readonly number[];
}

export type Impossibility =
  | { readonly code: 'bad-piece' | 'touching' | 'stranded'; readonly cell: number }
  | { readonly code: 'line-over' | 'line-starved'; readonly line: Line }
  | { readonly code: 'too-many' | 'no-place'; readonly length: number };

/** A position that can't be completed. */
export interface Clash {
  readonly clash: Impossibility;
  readonly because: readonly number[];
}

/** "Suppose… then…": a guess at one cell or one whole ship, followed to a clash with no further guess. */
export interface Refutation {
  readonly guess: 'ship' | 'water' | 'berth';
  readonly cells: readonly number[];
  readonly chain: readonly Step[];
  readonly clash: Impossibility;
}

export type Finding = Step | Clash | undefined;

export function difficultyOf({ rule, sieve }: Step): Difficulty {
  if (rule.code === 'refuted') return 'expert';
  if (sieve || ['common', 'reach', 'one-spare'].includes(rule.code)) return 'hard';
  return rule.code === 'only-place' || rule.code === 'no-fit' ? 'medium' : 'easy';
}
