import type { SeatNumber } from '../game/shot.js';
import type { Fault, Judgement } from './judgement.js';

const COSTLIEST = 3;

export type Blunder = Judgement & { readonly fault: Fault };

export interface Summary {
  readonly shots: number;
  readonly hits: number;
  readonly accuracy: number;
  /** The sum of the chances of the shots. */
  readonly expectedHits: number;
  /** Hits beyond those expected. */
  readonly luck: number;
  readonly costlyShots: number;
  /** The few that gave up the most chance, worst first. */
  readonly costliest: readonly Blunder[];
  readonly exact: boolean;
  /** Hits and luck so far, after each shot. */
  readonly progress: readonly { readonly hits: number; readonly luck: number }[];
}

export function summarise(judgements: readonly Judgement[], seat: SeatNumber): Summary {
  const own = judgements.filter(({ by }) => by === seat);
  let [hits, expectedHits] = [0, 0];
  const progress = own.map(({ outcome, chance }) => {
    hits += Number(outcome !== 'miss');
    expectedHits += chance;
    return { hits, luck: hits - expectedHits };
  });
  const loss = ({ fault, chance }: Blunder): number => fault.betterChance - chance;
  const costly = own.filter((shot): shot is Blunder => shot.fault !== undefined).sort((a, b) => loss(b) - loss(a));
  // Passing over the same cell turn after turn is one lesson, not three.
  const lessons = costly.filter(
    (shot, rank) => costly.findIndex(({ fault }) => fault.better === shot.fault.better) === rank,
  );
  return {
    shots: own.length,
    hits,
    accuracy: hits / (own.length || 1),
    expectedHits,
    luck: hits - expectedHits,
    costlyShots: costly.length,
    costliest: lessons.slice(0, COSTLIEST),
    exact: own.every(({ exact }) => exact),
    progress,
  };
}
