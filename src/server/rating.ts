import glicko2 from 'glicko2-lite';

/** What Glicko-2 knows of a player under one preset. */
export interface Strength {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** The values that Glickman's description of the system gives an unrated player. */
export const UNRATED: Strength = { rating: 1500, deviation: 350, volatility: 0.06 };

/** Each game is a rating period of its own, so that its change can be shown as it ends. */
export function strengthAfter(own: Strength, opponent: Strength, won: boolean): Strength {
  const { rating, rd, vol } = glicko2(own.rating, own.deviation, own.volatility, [
    [opponent.rating, opponent.deviation, Number(won)],
  ]);
  return { rating, deviation: rd, volatility: vol };
}
