import { isOver, type Standing } from '../game/score.js';
import type { Answer, SeatNumber } from '../game/shot.js';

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

/** How a stored game stands for the player in a seat, or for an onlooker. */
export function outcomeFor(
  you: SeatNumber | null,
  game: Standing,
): 'unfinished' | 'finished' | 'won' | 'lost' | 'drawn' {
  if (!isOver(game)) return 'unfinished';
  if (game.winner === null) return 'drawn';
  if (you === null) return 'finished';
  return game.winner === you ? 'won' : 'lost';
}
