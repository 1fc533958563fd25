import type { SeatNumber } from './shot.js';
import type { Pair } from './view.js';

/** Games won by each seat, counting one more game. An unfinished one has no winner, and changes nothing. */
export function scoreAfter(earlier: Pair<number>, winner: SeatNumber | null): Pair<number> {
  return [earlier[0] + Number(winner === 0), earlier[1] + Number(winner === 1)];
}
