import * as z from 'zod/mini';
import { DIFFICULTIES, type Difficulty } from '../../puzzle/deduction/step.js';
import { makeCode } from '../../puzzle/formats/code.js';
import { SHIP, UNKNOWN, WATER } from '../../puzzle/puzzle.js';
import { background } from '../background.js';
import { StoredValue } from './stored-value.js';

/** From Sunday. As in the newspapers, the week starts easy. */
const DAILY_LEVELS = ['expert', 'easy', 'easy', 'medium', 'medium', 'hard', 'hard'] as const;
const DAILY_SIZE = 10;

const progressSchema = z.object({
  marks: z.array(z.literal([UNKNOWN, WATER, SHIP])),
  hints: z.int(),
  /** A link carries neither of these. */
  level: z.optional(z.enum(DIFFICULTIES)),
  day: z.optional(z.string()),
});
export type Progress = z.infer<typeof progressSchema>;

export const UNTOUCHED: Progress = { marks: [], hints: 0 };

export function storedProgress(code: string): StoredValue<Progress> {
  return new StoredValue(`puzzle:${code}`, progressSchema);
}

/** Calls the listener when another tab marks this puzzle. */
export function watchPuzzle(code: string, listener: () => void): () => void {
  return StoredValue.watch((name) => name === `puzzle:${code}` && listener());
}

/** Returns the puzzle's code. Progress on the same puzzle is kept. */
export async function makePuzzle(size: number, level: Difficulty, seed: string, day?: string): Promise<string> {
  const code = makeCode(await background.generate(size, level, seed));
  storedProgress(code).write({ ...(storedProgress(code).read() ?? UNTOUCHED), level, day });
  return code;
}

/** The date on the player's own calendar is the seed, so everyone has the same puzzle on the same day. */
export function makeDailyPuzzle(): Promise<string> {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return makePuzzle(DAILY_SIZE, DAILY_LEVELS[now.getDay()], day, day);
}
