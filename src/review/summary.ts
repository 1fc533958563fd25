import { otherSeat, type SeatNumber } from '../game/shot.js';
import { targetingOf } from '../game/view.js';
import { type Fault, isJudged, type Judgement, type Played } from './judgement.js';
import { parOf, stillNeeded } from './par.js';

const LESSONS = 3;
/**
 * A game is scored if it had so many shots, and firing them blind would have given away so many. With less, blind firing
 * can score 80 by chance. A whole game of `standard` has as little as 0.4 at stake, since most of the water must be tried anyway.
 */
const ENOUGH = [
  { shots: 10, blindCost: 2 },
  { shots: 50, blindCost: 0.2 },
];

export type Blunder = Judgement & { readonly fault: Fault };

export interface Summary {
  readonly shots: number;
  readonly hits: number;
  readonly accuracy: number;
  /** The sum of the chances of the shots. */
  readonly expectedHits: number;
  /** Hits beyond those expected. */
  readonly luck: number;
  /** The mean shots that `expert` needs under these rules. */
  readonly par: number;
  /** The sum of the costs. */
  readonly givenAway: number;
  /** For a fleet left afloat, the shots that `expert` would expect to need for the rest. */
  readonly stillNeeded: number;
  /** The shots that chance saved; below zero, those that it cost. */
  readonly luckInShots: number;
  /** 0 for firing blind, and 100 for giving nothing away. It means little unless the game is `scored`. */
  readonly skill: number;
  /** Whether the game had enough choices in it to show skill. */
  readonly scored: boolean;
  readonly costlyShots: number;
  /** The lessons: the costliest shot of each kind of fault, then the next costliest; worst first. */
  readonly costliest: readonly Blunder[];
  readonly exact: boolean;
  /** The running totals, after each shot. */
  readonly progress: readonly { readonly hits: number; readonly luck: number; readonly givenAway: number }[];
}

export function summarise(played: Played, judgements: readonly Judgement[], seat: SeatNumber): Summary {
  const own = judgements.filter(({ by }) => by === seat);
  let hits = 0;
  let expectedHits = 0;
  let givenAway = 0;
  const progress = own.map(({ hit, chance, cost }) => {
    hits += hit;
    expectedHits += chance;
    givenAway += cost;
    return { hits, luck: hits - expectedHits, givenAway };
  });
  // Shares of a volley's hits add up to a whole number, but for rounding.
  hits = Math.round(hits);
  const costly = own.filter((shot): shot is Blunder => shot.fault !== undefined).sort((a, b) => b.cost - a.cost);
  const par = parOf(played.rules);
  const fleet = played.fleets?.[otherSeat(seat)] ?? [];
  const course = { givenAway, extraHits: hits - expectedHits };
  const needed = isJudged(played, seat) ? stillNeeded(targetingOf(played, seat), fleet, course) : par;
  return {
    shots: own.length,
    hits,
    accuracy: hits / (own.length || 1),
    expectedHits,
    luck: hits - expectedHits,
    par,
    givenAway,
    stillNeeded: needed,
    luckInShots: par + givenAway - own.length - needed,
    ...skillOf(own),
    costlyShots: costly.length,
    costliest: lessonsOf(costly),
    exact: own.every(({ exact }) => exact),
    progress,
  };
}

/** Of all that firing blind would have given away in the same positions, the share that one side's shots kept. */
export function skillOf(shots: readonly Pick<Judgement, 'cost' | 'blindCost'>[]): Pick<Summary, 'skill' | 'scored'> {
  const givenAway = shots.reduce((sum, { cost }) => sum + cost, 0);
  const blind = shots.reduce((sum, { blindCost }) => sum + blindCost, 0);
  return {
    skill: Math.round(100 * Math.max(0, 1 - givenAway / (blind || 1))),
    scored: ENOUGH.some((least) => shots.length >= least.shots && blind >= least.blindCost),
  };
}

function lessonsOf(worstFirst: readonly Blunder[]): Blunder[] {
  const firstOfEach = (key: (shot: Blunder) => string): Blunder[] =>
    worstFirst.filter((shot) => worstFirst.find((other) => key(other) === key(shot)) === shot);
  // Passing over the same cell turn after turn is one lesson, not three.
  const lessons = new Set([...firstOfEach(({ fault }) => fault.code), ...firstOfEach(({ fault }) => fault.better)]);
  return [...lessons].slice(0, LESSONS).sort((a, b) => b.cost - a.cost);
}
