import { createRequire } from 'node:module';
import { Piscina } from 'piscina';
import { checkRules, type RulesRefusal } from '../../game/check-rules.js';
import type { Result } from '../../game/result.js';
import { type PresetName, PRESETS, type Rules, tidyRules } from '../../game/rules.js';
import { Failure } from '../failure.js';
import { LIMITS, MINUTE } from '../limits.js';

const THREAD = createRequire(__filename).resolve('#threads/fleet-check');

/** Runs on the thread, which loads this same file. */
export function fit(rules: Rules): Result<Rules, RulesRefusal> {
  return checkRules(rules, LIMITS.packingWork);
}

/**
 * Finds whether a custom fleet fits, on a thread of its own: on a large grid that takes tens of milliseconds,
 * which every other game would wait for. The thread exists only while there is call for it.
 */
export class FleetCheck {
  readonly #pool = new Piscina<Rules, ReturnType<typeof fit>>({ minThreads: 0, maxThreads: 1, idleTimeout: MINUTE });

  /** The rules, or a failure that says what is wrong with them. A preset needs no check. */
  async check(rules: Rules | PresetName): Promise<Rules> {
    if (typeof rules === 'string') return PRESETS[rules];
    // Named for each task, since a file that a thread fails to load as it starts would end the whole server.
    const checked = await this.#pool.run(rules, { filename: THREAD, name: 'fit' });
    if (!checked.ok) throw new Failure(checked.refusal);
    return tidyRules(checked.value);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
