import { otherSeat, type SeatNumber } from './shot.js';
import type { Pair, View } from './view.js';

/** Games won by each seat, counting one more game. An unfinished one has no winner, and changes nothing. */
export function scoreAfter(earlier: Pair<number>, winner: SeatNumber | null): Pair<number> {
  return [earlier[0] + Number(winner === 0), earlier[1] + Number(winner === 1)];
}

/** Counts the games of a match from 1. No game is drawn, so the score says how many came before. */
export function roundAfter(earlier: Pair<number>): number {
  return earlier[0] + earlier[1] + 1;
}

/** How the game after a finished one opens: the other seat fires first, and the score goes on. */
export function rematchAfter(
  { first, winner }: Pick<View, 'first' | 'winner'>,
  earlier: Pair<number>,
): { readonly first: SeatNumber; readonly earlierWins: Pair<number> } {
  return { first: otherSeat(first), earlierWins: scoreAfter(earlier, winner) };
}
