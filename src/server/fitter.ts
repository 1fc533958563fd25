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
    const [pool, { file }] = await Promise.all([this.#pool, import('./fit.js')]);
    // Named for each task, since a file that a thread fails to load as it starts would end the whole server.
    const checked = await pool.run(rules, { filename: file, name: 'fit' });
    if (!checked.ok) throw new Failure(checked.refusal);
    return checked.value;
  }

  async close(): Promise<void> {
    const pool = await this.#pool;
    await pool?.destroy();
  }
}

async function openPool(): Promise<Pool> {
  const { Piscina } = await import('piscina');
  return new Piscina({ minThreads: 0, maxThreads: 1, idleTimeout: MINUTE });
}
