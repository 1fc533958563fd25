import { createRequire } from 'node:module';
import { Piscina } from 'piscina';
import { gamesInPlay } from '../../protocol/tournament-games.js';
import { MINUTE } from '../limits.js';
import type { Progress } from './field.js';
import { nextStep, type Step } from './pairing.js';

const THREAD = createRequire(__filename).resolve('#threads/pairing');

/** So few are paired in less time than a thread takes to start: see bench/tournament-pairing.ts. */
const FEW = 12;

/**
 * Gives `nextStep`, with a large Swiss round worked out on a thread of its own: that can take a tenth of a second,
 * which every other game would wait for. The thread exists only while there is call for it.
 */
export class Pairer {
  readonly #pool = new Piscina<Progress, Step>({ minThreads: 0, maxThreads: 1, idleTimeout: MINUTE });

  async nextStep(progress: Progress): Promise<Step> {
    const isQuick = progress.format !== 'swiss' || progress.entrants.length <= FEW || gamesInPlay(progress).length > 0;
    return isQuick ? nextStep(progress) : this.#pool.run(progress, { filename: THREAD, name: 'nextStep' });
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
