// The tuned numbers of `expert` and of the search, each with its origin. bench/tune.ts finds the weights again and
// shows what the priors buy; bench/search.ts shows what the search buys. The memory's numbers are in memory/tuning.ts.

import type { Rules } from '../game/rules.js';
import { HUDDLES, type Style, STYLES } from './belief/styles.js';

/** How a cell's score departs from its chance of a hit. */
export interface Weights {
  /** What finding a ship of two cells is worth, against 1 for a further hit. */
  readonly finding: number;
  /** The bonus on the cheapest lattice: while no ship is wounded, and while one probably is. */
  readonly latticeHunting: number;
  readonly latticeFinishing: number;
}

/** Fitted by regression over 400,000 classic games, on other seeds than the published ones. The optimum is flat. */
export const WEIGHTS: Weights = { finding: 3.75, latticeHunting: 1.65, latticeFinishing: 1.1 };

/**
 * For the search's imagined games, by exact playouts from late positions. In 150 of `classic`, `expert`'s bonus for the
 * lattice cost 0.06 shots more than this one, and no bonus 0.08 more. In 79 of `sea-battle`, its `finding` cost 0.12 more.
 */
export function playoutWeights({ touching }: Rules): Weights {
  return { ...WEIGHTS, finding: touching ? WEIGHTS.finding : 1.5, latticeHunting: 1.15 };
}

/**
 * Against 1 for a further hit. Small ships are the slow ones to find, though no aim finds a single cell sooner. Where
 * ships never touch, a long one makes up for that with the water that it clears.
 */
export function findingWorth(length: number, touching: boolean, { finding }: Weights): number {
  return touching ? finding * Math.min(1, 4 / (length * length)) : finding / length;
}

/** Tuned on classic games, not observed: each rare style has the least weight at which it is still caught soon enough. */
export const PRIORS: readonly (readonly [style: Style, touching: number, noTouching: number])[] = [
  [STYLES.uniform, 0.542, 0.838],
  [STYLES.people, 0.31, 0.15],
  [STYLES.edge, 0.019, 0.012],
  // Where ships never touch, keeping apart is no habit, and there is little room to huddle.
  [STYLES.apart, 0.125, 0],
  ...HUDDLES.map((style) => [style, 0.001, 0] as const),
];

/**
 * People's liking for corners and edges, to the power 2.25. That is where shooters look last, yet not
 * predictably. No script fits the power, since it depends on who is shooting.
 */
export const HIDING: Style = {
  weigh(location) {
    const weight = STYLES.people.weigh(location);
    return weight * weight * Math.sqrt(Math.sqrt(weight));
  },
  apart: false,
};

/** How far the search reaches. */
export interface Reach {
  /** The most layouts that it lists. */
  readonly layouts: number;
  /** The cells that it plays out. */
  readonly candidates: number;
  /** The ships and cells that one move's playouts may look at. */
  readonly work: number;
}

/** Set by the time that a move may take, since more reach always gains a little. */
export const SEARCH: Reach = { layouts: 3000, candidates: 8, work: 2_500_000 };
