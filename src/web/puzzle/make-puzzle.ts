import type { Difficulty } from '../../puzzle/deduction/step.js';
import { makeCode } from '../../puzzle/formats/code.js';
import { changeProgress } from '../storage/puzzles.js';
import { solver } from './solver.js';

/** From Sunday. As in the newspapers, the week starts easy. */
const DAILY_LEVELS = ['expert', 'easy', 'easy', 'medium', 'medium', 'hard', 'hard'] as const;
const DAILY_SIZE = 10;

/** Returns the puzzle's code. Progress on the same puzzle is kept. */
export async function makePuzzle(size: number, level: Difficulty, seed: string, day?: string): Promise<string> {
  const code = makeCode(await solver.generate(size, level, seed));
  changeProgress(code, { level, day });
  return code;
}

/** The date on the player's own calendar is the seed, so everyone has the same puzzle on the same day. */
export function makeDailyPuzzle(): Promise<string> {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return makePuzzle(DAILY_SIZE, DAILY_LEVELS[now.getDay()], day, day);
}
