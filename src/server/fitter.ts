import type { Piscina } from 'piscina';
import type { Rules } from '../game/rules.js';
import { Failure } from './failure.js';
import type { fit } from './fit.js';
import { MINUTE } from './limits.js';

type Pool = Piscina<Rules, ReturnType<typeof fit>>;

/**
 * Finds whether a custom fleet fits, on a thread of its own: on a large grid that takes tens of milliseconds,
 * which every other game would wait for. The thread exists only while there is call for it.
 */
export class Fitter {
  #pool: Promise<Pool> | undefined;

  /** The rules, or a failure that says what is wrong with them. */
  async check(rules: Rules): Promise<Rules> {
    this.#pool ??= openPool();
    const pool = await this.#pool;
    const checked = await pool.run(rules);
    if (!checked.ok) throw new Failure(checked.refusal);
    return checked.value;
  }

  async close(): Promise<void> {
    const pool = await this.#pool;
    await pool?.destroy();
  }
}

async function openPool(): Promise<Pool> {
  const [{ Piscina }, { file }] = await Promise.all([import('piscina'), import('./fit.js')]);
  return new Piscina({ filename: file, name: 'fit', minThreads: 0, maxThreads: 1, idleTimeout: MINUTE });
}
