import { signal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import type { thinking } from '../play/thinking.js';
import type { Coaching } from './coach-worker.js';
import coachWorker from './coach-worker.ts?chunk';
import gameWorker from './worker.ts?chunk';

export const workerFailed = signal(false);

export interface Running<Work> {
  readonly remote: Remote<Work>;
  readonly stop: () => void;
}

export function running<Work>(worker: Worker): Running<Work> {
  worker.addEventListener('error', () => (workerFailed.value = true));
  return { remote: wrap<Work>(worker), stop: () => worker.terminate() };
}

/** The calls of a worker that starts when one of them is first asked for. */
export function lazily<Work>(start: () => Running<Work>): Remote<Work> {
  let started: Running<Work> | undefined;
  function get(_: object, name: string): unknown {
    started ??= start();
    return started.remote[name as keyof Work];
  }
  return new Proxy({}, { get }) as Remote<Work>;
}

/** A coach's worker of one's own, for long work that may have to be abandoned. */
export function startWorker(): Running<Coaching> {
  return running(new Worker(coachWorker, { type: 'module' }));
}

/** Whatever in a game could keep the page waiting is done here. */
export const background = lazily(() => running<typeof thinking>(new Worker(gameWorker, { type: 'module' })));

/** The review and the adviser have a worker apart, which a first game does not fetch. */
export const coaching = lazily(startWorker);

/** Starts the worker at the player's first touch or key, so that it is ready for the machine's first move. */
export function startBackgroundEarly(): void {
  for (const gesture of ['pointerdown', 'keydown'])
    addEventListener(gesture, () => void background.decide, { once: true });
}
