import { lazily, type Running, running } from '../background.js';
import type { PuzzleWork } from './puzzle-worker.js';

/** A worker of one's own, for a search that may have to be abandoned. */
export function startSolver(): Running<PuzzleWork> {
  return running(new Worker(new URL('./puzzle-worker.ts', import.meta.url), { type: 'module' }));
}

/** Apart from the game's worker, so that a game never loads the puzzle's code. */
export const solver = lazily(startSolver);
