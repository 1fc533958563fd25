import { otherSeat, type SeatNumber } from './shot.js';
import type { Pair, View } from './view.js';

/** How a game stands, as a view, a record or a summary tells it. */
export type Standing = Pick<View, 'winner' | 'ending'>;

/** A draw has no winner either, so only the ending tells. */
export function isOver({ ending }: Pick<Standing, 'ending'>): boolean {
  return ending !== null;
}

/** A win counts 1 and a draw a half. */
export function pointsOf({ won, drawn }: { readonly won: boolean; readonly drawn?: boolean }): number {
  return drawn ? 0.5 : Number(won);
}

/** Each seat's points, counting one more game. One that is unfinished, or that both lost, counts nothing. */
export function scoreAfter(earlier: Pair<number>, { winner, ending }: Standing): Pair<number> {
  const drawn = ending === 'draw';
  return [earlier[0] + pointsOf({ won: winner === 0, drawn }), earlier[1] + pointsOf({ won: winner === 1, drawn })];
}

/** Counts the games of a match from 1. Each gives out one point, so the score says how many came before. */
export function roundAfter(earlier: Pair<number>): number {
  return earlier[0] + earlier[1] + 1;
}

/** How the game after a finished one opens: the other seat fires first, and the score goes on. */
export function rematchAfter(
  game: Standing & Pick<View, 'first'>,
  earlier: Pair<number>,
): { readonly first: SeatNumber; readonly earlierWins: Pair<number> } {
  return { first: otherSeat(game.first), earlierWins: scoreAfter(earlier, game) };
}
