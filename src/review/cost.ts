// What a shot costs, in shots.
//
// A hit is never wasted, since every ship cell must be shot some time. A miss is wasted as far as it was not worth trying,
// which is how far its score falls short of the best: cost = scale × (1 − chance) × (1 − score / best score)ⁿ.
//
// Example, with a scale of 1 and n = 3: a cell with a chance of 0.08 and a quarter of the best score costs 0.92 × 0.75³ = 0.39.

import type { Cell } from '../game/cell.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { callsVolleys, tellsTotals } from '../game/turns.js';
import type { Counsel } from './advice.js';

export interface Curve {
  readonly scale: number;
  readonly steepness: number;
}

/** Fitted by `bench/tune-coach.ts`, so that costs add up to the shots really lost against `expert`. */
export const CURVES = {
  plain: { scale: 0.9, steepness: 2 },
  apart: { scale: 0.7, steepness: 2.25 },
  singles: { scale: 0.25, steepness: 4 },
  volleys: { scale: 0.95, steepness: 4 },
  totals: { scale: 0.85, steepness: 2.75 },
} satisfies Record<string, Curve>;

export type Setting = keyof typeof CURVES;

/** Holding each cell against all the others takes a look for every pair, so in a longer volley only earlier cells count. */
const LONGEST_WHOLE = 10;
/** Smaller costs are rounding among equal cells. */
const NOTHING = 1e-6;

/** How a cell compares with the best that could take its place. */
export interface Standing {
  readonly setting: Setting;
  readonly chance: number;
  /** From 0, for the best, to 1. */
  readonly shortfall: number;
}

export interface Price extends Standing {
  readonly cost: number;
  /** The mean cost of the open cells in its place, which is what firing blind gives away. */
  readonly blindCost: number;
  /** The best cell in its place, if it cost anything. */
  readonly better?: Cell;
}

export function costOf({ chance, shortfall }: Standing, { scale, steepness }: Curve): number {
  const cost = scale * Math.max(0, 1 - chance) * shortfall ** steepness;
  return cost < NOTHING ? 0 : cost;
}

/**
 * Prices each cell of a call against the best that could take its place beside the others. A cell that the hint would
 * give is free: one of the whole advised call, or the best to go with those that were chosen before it.
 */
export function priceCall(counsel: Counsel, cells: readonly Cell[]): Price[] {
  const { known, opinion, planned } = counsel;
  const setting = settingOf(known);
  const advised = counsel.complete([]);
  return cells.map((cell, place) => {
    const earlier = cells.slice(0, place);
    const others = cells.toSpliced(place, 1);
    const scoreOf = counsel.scoresBeside(cells.length > LONGEST_WHOLE ? earlier : others.toSorted());
    const choices = counsel.openBeside(others);
    const best = choices.reduce(
      (a, b) => (scoreOf(b) > scoreOf(a) ? b : a),
      advised.find((one) => choices.includes(one)) ?? cell,
    );
    const top = scoreOf(best);
    const standingOf = (choice: Cell): Standing => ({
      setting,
      chance: opinion.chances[known.grid.indexOf(choice)],
      shortfall: top === 0 || advised.includes(choice) ? 0 : Math.max(0, 1 - scoreOf(choice) / top),
    });
    const hinted = counsel.bestBeside(earlier).includes(cell) || counsel.next(earlier) === cell;
    const standing = { ...standingOf(cell), ...(hinted && { shortfall: 0 }) };
    const cost = costOf(standing, CURVES[setting]);
    const allCosts = choices.reduce((sum, choice) => sum + costOf(standingOf(choice), CURVES[setting]), 0);
    const better = cost > 0 ? (planned ?? best) : undefined;
    return { ...standing, cost, blindCost: allCosts / (choices.length || 1), better };
  });
}

function settingOf({ rules, enemyAfloat }: TargetingGrid): Setting {
  // A one-cell ship that may touch others can be anywhere, so most water must be tried some time anyway.
  if (rules.touching && enemyAfloat.some(({ size }) => size === 1)) return 'singles';
  if (tellsTotals(rules)) return 'totals';
  if (callsVolleys(rules)) return 'volleys';
  return rules.touching ? 'plain' : 'apart';
}
