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

let started: Remote<Background> | undefined;

function sharedWorker(): Remote<Background> {
  started ??= startWorker().remote;
  return started;
}

/** Whatever could keep the page waiting is done here. The first screen needs none of it, so it starts when called. */
export const background = new Proxy({} as Remote<Background>, {
  get: (_, name: keyof Background) => sharedWorker()[name],
});

/** Starts the worker at the player's first touch or key, so that it is ready for the machine's first move. */
export function startBackgroundEarly(): void {
  for (const gesture of ['pointerdown', 'keydown'])
    addEventListener(gesture, () => void sharedWorker(), { once: true });
}
