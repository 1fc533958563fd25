// Styles of placing that are read from the past games of one opponent.

import { berthsOf } from '../../game/berths.js';
import type { Cell } from '../../game/cell.js';
import { type Berth, Grid } from '../../game/grid.js';
import type { Rules } from '../../game/rules.js';
import { type Liking, likingOf } from '../belief/style-theory.js';
import { berthWeight, STYLES } from '../belief/styles.js';
import { keyOf } from '../belief/theory.js';
import { MEMORY_TUNING } from '../tuning.js';
import { type Berths, berthsLike } from './berths.js';

/** Of each side, so that a corner is about a third of the board. */
const CORNER = 0.6;

/** Each ship stays where it was, or else goes anywhere. */
export function loosely(rules: Rules, fleet: Berths): Liking {
  const choices = fleet.map((berth) => berthsLike(rules, berth));
  const weights = new Map<string, number>();
  fleet.forEach((berth, ship) => {
    const alike = choices.filter((berths) => berths === choices[ship]).length;
    weights.set(keyOf(berth), 1 + (MEMORY_TUNING.stayOdds * choices[ship].length) / alike);
  });
  return { weigh: (berth) => weights.get(keyOf(berth)) ?? 1 };
}

/** Near the cells that were used more than chance would use them. */
export function likedCells(rules: Rules, fleets: readonly Berths[]): Liking {
  const grid = Grid.of(rules);
  const used = blurred(rules, usesOf(rules, fleets));
  const byChance = blurred(rules, usesByChance(rules));
  const { likingDoubt } = MEMORY_TUNING;
  const ratios = grid.cells.map(
    (_, index) => (used[index] / byChance[index] + likingDoubt) / (fleets.length + likingDoubt),
  );
  return {
    weigh({ indexes }) {
      const mean = indexes.reduce((sum, index) => sum + ratios[index], 0) / indexes.length;
      return mean * mean * mean;
    },
  };
}

/** In one half or one corner of the board. A mild liking shows in these sooner than in the noisy counts of cells. */
export function regions({ width, height }: Rules): Liking[] {
  // Along one side: the near end, the whole of it, or the far end.
  const within = (end: number, first: number, last: number, side: number, share: number): boolean =>
    (end >= 0 || last < Math.ceil(side * share)) && (end <= 0 || first >= side - Math.ceil(side * share));
  const ends = [-1, 0, 1]
    .flatMap((across) => [-1, 0, 1].map((down) => [across, down]))
    .filter(([across, down]) => across || down);
  return ends.map(([across, down]) => {
    const share = across && down ? CORNER : 0.5;
    const inside = ({ left, right, top, bottom }: Berth): boolean =>
      within(across, left, right, width, share) && within(down, top, bottom, height, share);
    return { weigh: (berth) => (inside(berth) ? MEMORY_TUNING.regionLiking : 1) };
  });
}

/** Away from the cells that were never used. */
export function usedCells(rules: Rules, fleets: readonly Berths[]): Liking {
  return byCell(usesOf(rules, fleets).map((uses) => (uses > 0 ? 1 : MEMORY_TUNING.unusedCell)));
}

export function awayFrom(rules: Rules, fleet: Berths): Liking {
  return byCell(usesOf(rules, [fleet]).map((uses) => (uses > 0 ? MEMORY_TUNING.avoidedCell : 1)));
}

/** Spread evenly over the board from game to game: the more lately a cell was used, the less likely it is. */
export function rotating(rules: Rules, fleets: readonly Berths[]): Liking {
  const weights = new Float64Array(rules.width * rules.height).fill(1);
  let odds = MEMORY_TUNING.restingOdds;
  for (const fleet of [...fleets].reverse()) {
    for (const { indexes } of fleet) for (const index of indexes) weights[index] /= 1 + odds;
    odds *= MEMORY_TUNING.restFading;
  }
  return byCell(weights);
}

/** Away from a whole match's hunts. Only a few are kept, so the rim, where every hunt comes late, stands for the rest. */
export function wary(rules: Rules, hunts: readonly (readonly Cell[])[]): Liking {
  const [late, outer] = [dodging(rules, hunts), likingOf(rules, STYLES.people)];
  return { weigh: (berth) => late.weigh(berth) * outer.weigh(berth) };
}

/** Where some hunts came late, or never. */
export function dodging(rules: Rules, hunts: readonly (readonly Cell[])[]): Liking {
  const grid = Grid.of(rules);
  const safety = new Float64Array(grid.cells.length).fill(1);
  for (const hunt of hunts) {
    hunt.forEach((cell, order) => {
      const lateness = MEMORY_TUNING.huntedCell + (MEMORY_TUNING.lateCell * order) / hunt.length;
      safety[grid.indexOf(cell)] -= (1 - lateness) / hunts.length;
    });
  }
  return byCell(safety);
}

function byCell(weights: Float64Array): Liking {
  return { weigh: (berth: Berth) => berthWeight(berth, weights) };
}

function usesOf({ width, height }: Rules, fleets: readonly Berths[]): Float64Array {
  const uses = new Float64Array(width * height);
  for (const { indexes } of fleets.flat()) for (const index of indexes) uses[index]++;
  return uses;
}

/** For one fleet, with each ship taken alone. */
function usesByChance(rules: Rules): Float64Array {
  const uses = new Float64Array(rules.width * rules.height);
  for (const kind of rules.fleet) {
    const berths = berthsOf(rules, kind);
    for (const { indexes } of berths) for (const index of indexes) uses[index] += 1 / berths.length;
  }
  return uses;
}

/** Each cell with its neighbours, twice over: a liking is for a part of the board, not for single cells. */
function blurred(rules: Rules, values: Float64Array): Float64Array {
  const grid = Grid.of(rules);
  const singles = grid.cells.map((_, index) => grid.berthOn([index]));
  const spread = (from: Float64Array): Float64Array =>
    from.map((own, index) => singles[index].halo.reduce((sum, near) => sum + from[near], own));
  return spread(spread(values));
}
