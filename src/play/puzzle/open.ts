import type { Difficulty } from '../../puzzle/deduction/step.js';
import { type LinkedPuzzle, makeCode, parseLinkName } from '../../puzzle/formats/code.js';
import { progressFormat, WIDEST } from '../../storage/puzzles.js';
import { addDays, type Day, dayOf, isDay, weekdayOf } from './days.js';
import { begunOn, begunPuzzles } from './records.js';
import { changeProgress, type PuzzleContext, PuzzleSession } from './session.js';

export type Unopened = 'unreadable' | 'wide' | 'none' | 'several' | 'unproved' | 'day';

/** From Sunday. As in the newspapers, the week starts easy. */
const DAILY_LEVELS = ['expert', 'easy', 'easy', 'medium', 'medium', 'hard', 'hard'] as const;
const DAILY_SIZE = 10;

/** The days, from today, whose puzzle a link may hold, likeliest first. A friend to the east is a day ahead. */
const LINKED_DAYS = [0, -1, 1, -2, -3, -4, -5, -6];
/** Each day that is tried makes a puzzle. A week has no more days of one level. */
const MOST_TRIED = 3;

const levelOn = (day: Day): Difficulty => DAILY_LEVELS[weekdayOf(day)];

/** `name` is a link's or `daily`. Without one it is the newest unfinished puzzle, or else today's. */
export async function openPuzzle(
  context: PuzzleContext,
  name?: string,
  date?: string,
): Promise<PuzzleSession | Unopened> {
  const begun = begunPuzzles(context.store);
  const wanted = name || (begun.find(({ solved }) => !solved)?.code ?? 'daily');
  if (wanted !== 'daily') return openLink(context, wanted);
  const today = dayOf(context.now());
  const day = date || today;
  if (!isDay(day) || day > today) return 'day';
  // The date is the seed, so everyone has the same puzzle. A day that was begun outlasts a change to the generator.
  const code = begunOn(begun, day)?.code ?? (await makePuzzle(context, DAILY_SIZE, levelOn(day), day, day));
  return openLink(context, code);
}

/** Returns the puzzle's code. Progress on the same puzzle is kept. */
export async function makePuzzle(
  { store, solver }: PuzzleContext,
  size: number,
  level: Difficulty,
  seed: string,
  day?: Day,
): Promise<string> {
  const code = makeCode(await solver.generate(size, level, seed));
  await changeProgress(store, code, { level, day });
  return code;
}

async function openLink(context: PuzzleContext, name: string): Promise<PuzzleSession | Unopened> {
  const linked = parseLinkName(name);
  if (!linked) return 'unreadable';
  const { code, puzzle } = linked;
  if (puzzle.width > WIDEST) return 'wide';
  const { solutions, solution, proved } = await context.solver.solve(puzzle);
  if (solutions > 1) return 'several';
  if (!proved) return 'unproved';
  if (!solution) return 'none';
  if (!context.store.of(progressFormat).get(code)?.level) {
    const day = await dayWhosePuzzleItIs(context, linked);
    const level = day ? levelOn(day) : linked.level;
    if (level) await changeProgress(context.store, code, day ? { level, day } : { level });
  }
  return new PuzzleSession(context, puzzle, solution);
}

async function dayWhosePuzzleItIs({ now, solver }: PuzzleContext, linked: LinkedPuzzle): Promise<Day | undefined> {
  if (linked.puzzle.width !== DAILY_SIZE) return undefined;
  const days = LINKED_DAYS.map((away) => addDays(dayOf(now()), away));
  for (const day of days.filter((day) => !linked.level || linked.level === levelOn(day)).slice(0, MOST_TRIED)) {
    if (makeCode(await solver.generate(DAILY_SIZE, levelOn(day), day)) === linked.code) return day;
  }
  return undefined;
}
