import { signal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import type { Thinker } from './worker.js';

export const workerFailed = signal(false);

/** A worker of one's own, for long work that may have to be abandoned. */
export function startThinker(): { remote: Remote<Thinker>; stop: () => void } {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', () => (workerFailed.value = true));
  return { remote: wrap<Thinker>(worker), stop: () => worker.terminate() };
}

export const thinker = startThinker().remote;
