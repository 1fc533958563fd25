import { DIFFICULTIES, type Difficulty } from '../../puzzle/deduction/step.js';
import { SIZES } from '../../puzzle/generate.js';

/** All that it takes to make the same sheet again. */
export interface SheetPlan {
  readonly count: number;
  readonly size: number;
  readonly level: Difficulty;
  readonly seed: string;
}

export const MOST_PUZZLES = 36;
const COUNTS = Array.from({ length: MOST_PUZZLES }, (_, index) => index + 1);

export function sheetPath({ count, size, level, seed }: SheetPlan): string {
  return `puzzle/sheet/${count}/${size}/${level}/${seed}`;
}

/** Reads the parts of an address after `sheet`. */
export function readPlan([count, size, levelName, seed = '']: readonly string[]): SheetPlan | undefined {
  const level = DIFFICULTIES.find((name) => name === levelName);
  const allowed = COUNTS.includes(Number(count)) && SIZES.includes(Number(size)) && /^\w{1,32}$/.test(seed);
  return level && allowed ? { count: Number(count), size: Number(size), level, seed } : undefined;
}
