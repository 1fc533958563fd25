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

/** `bench/salvo.ts` shows what each buys. */
export const SALVO_TUNING = {
  /** The prior of `HIDING`. At 0.1 it wins 10 more duels in 100 against such fleets, but 3 fewer against uniform ones. */
  hider: 0.03,
  /** What a cell on the rim weighs for its own ships, on top of `HIDING`. More would make them easier to guess. */
  rim: 2.5,
};

/**
 * Under totals: the layouts that are listed rather than sampled, and the work allowed for that; the steps of the walk, and
 * how many of its visits lie between two that are kept. Set by the time that a move may take, which bench/house.ts shows.
 */
export const SAMPLING = { listed: 2000, listingWork: 20_000, steps: 60_000, spacing: 2 };

/** How strongly a hunch leans. */
export interface HunchTuning {
  /** What a cell at the spot gains, and the share of the board's side at which half of that is left. */
  readonly spot: number;
  readonly radius: number;
  /** The most that a cell gains by a draw of its own. */
  readonly grain: number;
  /** What a ship of two cells gains along the rim. */
  readonly rim: number;
}

/** Set by the cost on ordinary classic fleets, since a stronger hunch is always harder to study. bench/tune-hunch.ts shows the trade. */
export const HUNCH: HunchTuning = { spot: 0.7, radius: 0.25, grain: 0.15, rim: 0.2 };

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

/**
 * Chosen by reasoning, then adjusted on other seeds than the published ones until the habits in `arena/habits.ts` were
 * caught soon enough. `bench/tune-memory.ts` shows what halving or doubling each one does.
 */
export const MEMORY_TUNING = {
  /** Before any evidence, in games' worth: how a player's next fleet comes about. */
  reuse: { fresh: 0.7, same: 0.12, favourites: 0.06, moved: 0.05, loose: 0.03, turned: 0.04 },
  /** What a game's evidence on that is still worth a game later. */
  fading: 0.9,
  /** The first chance of each style that is read from memory. `expert`'s styles share the rest. */
  styles: {
    liked: 0.06,
    region: 0.1,
    used: 0.02,
    'avoids-last': 0.04,
    rotates: 0.01,
    dodges: 0.02,
    'dodges-always': 0.02,
    wary: 0.02,
  },
  /** The chance that a player takes up another style between two games. */
  restyling: 0.03,
  /** The odds that a ship of a loosely kept fleet stays where it was. */
  stayOdds: 1.2,
  /** In games' worth of fleets placed at random: how slowly a liking for cells is believed. */
  likingDoubt: 0.7,
  /** How much likelier a berth is inside a favoured half or corner. */
  regionLiking: 7,
  /** The weights of cells, against 1: never used; used last time; fired at first; and what being fired at last adds. */
  unusedCell: 0.25,
  avoidedCell: 0.02,
  huntedCell: 0.15,
  lateCell: 0.5,
  /**
   * The odds against a cell of the last fleet for a player who rotates, and what is left of them a game later. Fitted to
   * 200 fleets of the contest bot Nebuchadnezzar.
   */
  restingOdds: 5,
  restFading: 0.72,
  /** How often a wary player keeps ships apart on purpose. Ships touched in 11% of 200 fleets of the contest bot Dreadnought. */
  waryApart: 0.8,
  /** In shots, as a share of the board: how much later than its end a hunt is taken to reach the cells that it never did. */
  unreached: 0.1,
  /** What a hunt is still worth a game later. Against the hunters of `bench/learners.ts`, 0.45 to 0.8 do alike. */
  huntFading: 0.7,
  /** Each ship takes one of this share of its berths: those that were reached latest. */
  hidingChoice: 0.012,
  /** How much of the hiding's gain a new game replaces. */
  hidingNews: 0.25,
};
