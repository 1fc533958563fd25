import { signal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import type { Background } from './worker.js';

export const workerFailed = signal(false);

/** A worker of one's own, for long work that may have to be abandoned. */
export function startWorker(): { remote: Remote<Background>; stop: () => void } {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', () => (workerFailed.value = true));
  return { remote: wrap<Background>(worker), stop: () => worker.terminate() };
}

/** Whatever could keep the page waiting is done here. */
export const background = startWorker().remote;
