// Styles of placing that are read from the past games of one opponent.

import type { Cell } from '../../game/cell.js';
import { type Berth, Grid } from '../../game/grid.js';
import type { Rules } from '../../game/rules.js';
import { type Liking, power } from '../belief/style-theory.js';
import { berthWeight } from '../belief/styles.js';
import { type Berths, keyOf } from './berths.js';
import { MEMORY_TUNING } from './tuning.js';

/** Each ship stays where it was, or else goes anywhere. */
export function loosely(rules: Rules, fleet: Berths): Liking {
  const known = new Set(fleet.map(keyOf));
  const berthsOfLength: number[] = [];
  for (const { size } of rules.fleet) berthsOfLength[size] = Grid.of(rules).berths(size).length;
  const { stayOdds } = MEMORY_TUNING;
  const namesakes = (length: number): number => fleet.filter(({ indexes }) => indexes.length === length).length;
  return {
    weigh: (berth) =>
      known.has(keyOf(berth))
        ? 1 + (stayOdds * berthsOfLength[berth.indexes.length]) / namesakes(berth.indexes.length)
        : 1,
  };
}

/** Near the cells that were used more than chance would use them. The greater the `strength`, the more so. */
export function likedCells(rules: Rules, fleets: readonly Berths[], strength: number): Liking {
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
      return power(mean, strength);
    },
  };
}

/** Away from the cells that were never used. */
export function usedCells(rules: Rules, fleets: readonly Berths[]): Liking {
  return byCell(usesOf(rules, fleets).map((uses) => (uses > 0 ? 1 : MEMORY_TUNING.unusedCell)));
}

export function awayFrom(rules: Rules, fleet: Berths): Liking {
  return byCell(usesOf(rules, [fleet]).map((uses) => (uses > 0 ? MEMORY_TUNING.avoidedCell : 1)));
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
  for (const { size } of rules.fleet) {
    const berths = Grid.of(rules).berths(size);
    for (const { indexes } of berths) for (const index of indexes) uses[index] += 1 / berths.length;
  }
  return uses;
}

/** Each cell with its neighbours, twice over: a liking is for a part of the board, not for single cells. */
function blurred(rules: Rules, values: Float64Array): Float64Array {
  const singles = Grid.of(rules).berths(1);
  const spread = (from: Float64Array): Float64Array =>
    from.map((own, index) => singles[index].halo.reduce((sum, near) => sum + from[near], own));
  return spread(spread(values));
}
