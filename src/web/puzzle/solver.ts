import { makePuzzle } from '../../play/puzzle/open.js';
import type { PuzzleContext } from '../../play/puzzle/session.js';
import type { Difficulty } from '../../puzzle/deduction/step.js';
import { lazily, type Running, running } from '../background.js';
import { go, route } from '../route.js';
import { freshSeed } from '../seeds.js';
import { store } from '../store.js';
import type { PuzzleWork } from './puzzle-worker.js';

/** A worker of one's own, for a search that may have to be abandoned. */
export function startSolver(): Running<PuzzleWork> {
  return running(new Worker(new URL('./puzzle-worker.ts', import.meta.url), { type: 'module' }));
}

/** Its worker is apart from the game's, so that a game never loads the puzzle's code. */
export const context: PuzzleContext = { store, now: () => Date.now(), solver: lazily(startSolver) };

export async function goToNewPuzzle(size: number, level: Difficulty): Promise<void> {
  const stillHere = markPlace();
  const code = await makePuzzle(context, size, level, freshSeed());
  if (stillHere()) go(`puzzle/${code}`);
}

/** Returns a test of whether the player has stayed on this screen. The address changes a moment before the route. */
export function markPlace(): () => boolean {
  const [screen, address] = [route.peek(), location.hash];
  return () => route.peek() === screen && location.hash === address;
}
