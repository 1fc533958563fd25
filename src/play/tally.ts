import type { Answer, SeatNumber } from '../game/shot.js';
import type { SeatView } from './seat.js';
import { sidesOf } from './status.js';

export interface Tally {
  readonly shots: number;
  readonly hits: number;
  /** 0 before the first shot. */
  readonly accuracy: number;
}

export function tallyOf(shots: readonly Answer[]): Tally {
  const hits = shots.filter(({ outcome }) => outcome !== 'miss').length;
  return { shots: shots.length, hits, accuracy: hits / (shots.length || 1) };
}

/** The running score, the viewer's wins first: `2–1`. */
export function scoreOf(view: Pick<SeatView, 'you' | 'score'>): string {
  const [near, far] = sidesOf(view);
  return `${view.score[near]}–${view.score[far]}`;
}

/** How a stored game stands for the player in a seat, or for an onlooker. */
export function outcomeFor(
  you: SeatNumber | null,
  winner: SeatNumber | null,
): 'unfinished' | 'finished' | 'won' | 'lost' {
  if (winner === null) return 'unfinished';
  if (you === null) return 'finished';
  return winner === you ? 'won' : 'lost';
}
