import { isOver, type Standing } from '../game/score.js';
import { type SeatNumber, shotsBy } from '../game/shot.js';
import { hitsBy } from '../game/view.js';

export interface Tally {
  readonly shots: number;
  readonly hits: number;
  /** 0 before the first shot. */
  readonly accuracy: number;
}

/** A seat's shots, and the hits that it was told of, one by one or in totals. */
export function tallyOf(game: Parameters<typeof hitsBy>[0], seat: SeatNumber): Tally {
  const shots = shotsBy(seat, game.shots).length;
  const hits = hitsBy(game, seat);
  return { shots, hits, accuracy: hits / (shots || 1) };
}

/** How a stored game stands for the player in a seat, or for an onlooker. */
export function outcomeFor(
  you: SeatNumber | null,
  game: Standing,
): 'unfinished' | 'finished' | 'won' | 'lost' | 'drawn' {
  if (!isOver(game)) return 'unfinished';
  // In a tournament both players can lose.
  if (game.ending === 'draw') return 'drawn';
  if (you === null) return 'finished';
  return game.winner === you ? 'won' : 'lost';
}
