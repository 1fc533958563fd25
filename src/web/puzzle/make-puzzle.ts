import type { Difficulty } from '../../puzzle/deduction/step.js';
import { makeCode } from '../../puzzle/formats/code.js';
import { go, route } from '../route.js';
import { freshSeed } from '../seeds.js';
import { changeProgress } from '../storage/puzzles.js';
import { type Day, weekdayOf } from './habit/days.js';
import { storedEfforts } from './habit/efforts.js';
import { effortOn } from './habit/records.js';
import { solver } from './solver.js';

/** From Sunday. As in the newspapers, the week starts easy. */
const DAILY_LEVELS = ['expert', 'easy', 'easy', 'medium', 'medium', 'hard', 'hard'] as const;
const DAILY_SIZE = 10;

/** Returns the puzzle's code. Progress on the same puzzle is kept. */
async function makePuzzle(size: number, level: Difficulty, seed: string, day?: Day): Promise<string> {
  const code = makeCode(await solver.generate(size, level, seed));
  changeProgress(code, { level, day });
  return code;
}

/** The date is the seed, so everyone has the same puzzle. A day that was begun outlasts a change to the generator. */
export async function dailyPuzzle(day: Day): Promise<string> {
  return effortOn(storedEfforts(), day)?.code ?? makePuzzle(DAILY_SIZE, DAILY_LEVELS[weekdayOf(day)], day, day);
}

export async function goToNewPuzzle(size: number, level: Difficulty): Promise<void> {
  const stillHere = markPlace();
  const code = await makePuzzle(size, level, freshSeed());
  if (stillHere()) go(`puzzle/${code}`);
}

/** Returns a test of whether the player has stayed on this screen. The address changes a moment before the route. */
export function markPlace(): () => boolean {
  const [screen, address] = [route.peek(), location.hash];
  return () => route.peek() === screen && location.hash === address;
}
