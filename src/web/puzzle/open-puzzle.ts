import type { Remote } from 'comlink';
import { parseLinkName } from '../../puzzle/formats/code.js';
import type { Mark, Puzzle } from '../../puzzle/puzzle.js';
import { WIDEST } from '../storage/puzzle-entry.js';
import { begunPuzzles, changeProgress, puzzles } from '../storage/puzzles.js';
import { dayOf, isDay } from './habit/days.js';
import { dailyPuzzle } from './make-puzzle.js';
import type { PuzzleWork } from './puzzle-worker.js';

export interface Opened {
  readonly code: string;
  readonly puzzle: Puzzle;
  readonly solution: readonly Mark[];
}

export type Unopened = 'unreadable' | 'wide' | 'none' | 'several' | 'unproved' | 'day';

/** `name` is a link's or `daily`. Without one it is the newest unfinished puzzle, or else today's. */
export async function openPuzzle(
  checker: Remote<PuzzleWork>,
  name?: string,
  date?: string,
): Promise<Opened | Unopened> {
  const wanted = name || (begunPuzzles().find(({ solved }) => !solved)?.code ?? 'daily');
  if (wanted !== 'daily') return openLink(checker, wanted);
  const today = dayOf(Date.now());
  const day = date || today;
  return isDay(day) && day <= today ? openLink(checker, await dailyPuzzle(day)) : 'day';
}

async function openLink(checker: Remote<PuzzleWork>, name: string): Promise<Opened | Unopened> {
  const linked = parseLinkName(name);
  if (!linked) return 'unreadable';
  const { code, puzzle, level } = linked;
  if (puzzle.width > WIDEST) return 'wide';
  const { solutions, solution, proved } = await checker.solve(puzzle);
  if (solutions > 1) return 'several';
  if (!proved) return 'unproved';
  if (!solution) return 'none';
  if (level && !puzzles.get(code)?.level) changeProgress(code, { level });
  return { code, puzzle, solution };
}
