import { setTimeout as sleep } from 'node:timers/promises';
import { isTemporary, TEMPORARY } from '../../../play/online/server-api.js';
import { t } from '../../../words/terminal.js';
import { warn } from '../../output.js';

/** In seconds, unless the server asks for longer. */
const LONGEST_PAUSE = 30;

/**
 * Repeats a request while the server is busy or down: when the server says to, or else with twice the pause each time.
 * Rejects once `stop` is aborted.
 */
export async function patiently<Value>(
  request: () => Promise<Value>,
  stop: AbortSignal,
  codes: readonly string[] = TEMPORARY,
): Promise<Value> {
  for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    stop.throwIfAborted();
    try {
      return await request();
    } catch (error) {
      if (!isTemporary(error, codes)) throw error;
      const seconds = Math.max(pause, error.retryAfter ?? 0);
      warn(t.retrying(error.message, seconds));
      await sleep(seconds * 1000, undefined, { signal: stop });
    }
  }
}
