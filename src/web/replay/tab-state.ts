import { effect } from '@preact/signals';
import type { Replay } from '../../play/replay.js';

/** What outlasts a reload. It is kept in the tab's history, so a file never comes among the player's games. */
interface Kept {
  readonly file?: string;
  readonly position?: number;
  readonly speed?: number;
}

/** In milliseconds. Safari refuses more than 100 changes of the history in 30 seconds. */
const BETWEEN_WRITES = 400;

export function keptInTab(): Kept {
  return (history.state as Kept | null) ?? {};
}

export function keepInTab(change: Kept): void {
  history.replaceState({ ...keptInTab(), ...change }, '');
}

/** Takes a replay to where the tab left it, and follows it from there. Returns the way to stop. */
export function keepPlace(replay: Replay): () => void {
  const { position = 0, speed = 1 } = keptInTab();
  replay.goTo(position);
  replay.setSpeed(speed);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let place: Kept;
  const stop = effect(() => {
    place = { position: replay.position, speed: replay.speed };
    timer ??= setTimeout(() => {
      timer = undefined;
      keepInTab(place);
    }, BETWEEN_WRITES);
  });
  return () => {
    stop();
    clearTimeout(timer);
  };
}
