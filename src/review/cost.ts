// What a shot costs, in shots.
//
// A hit is never wasted, since every ship cell must be shot some time. A miss is wasted as far as it was not worth trying,
// which is how far its score falls short of the best: cost = (1 − chance) × (1 − score / best score)ⁿ.
//
// Example, with n = 3: a cell with a chance of 0.08 and a quarter of the best score costs 0.92 × 0.75³ = 0.39 shots.

import type { Cell } from '../game/cell.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import type { Appraisal } from '../machine/volley.js';
import { advise, isHeavy, opinionOf } from './advice.js';

/** Fitted, so that costs add up to the shots really lost against `expert`: `bench/coach.ts` shows how well. */
const STEEPNESS = 2.7;
/** While a one-cell ship may touch others, it can be anywhere, so most water must be tried some time anyway. */
const WITH_SINGLES = 0.5;
/** Smaller costs are rounding among equal cells. */
const NOTHING = 1e-6;

export interface Price {
  readonly cost: number;
  /** The cell that it was held against, if it cost anything. */
  readonly better?: Cell;
}

export interface PricedVolley {
  readonly prices: ReadonlyMap<Cell, Price>;
  /** The opinion of the position before the volley. */
  readonly opinion: Appraisal;
}

/**
 * Prices a volley as a whole, whatever order it was called in. Advised cells are free. The others are taken best first,
 * each supposing that the unlikely ones before it missed, so that shots which chase the same ship cost something.
 */
export function priceVolley(known: TargetingGrid, volley: readonly Cell[], size: number): PricedVolley {
  const { grid, rules } = known;
  const planned = opinionOf(known, size === 1);
  // A planned endgame shot outranks all others by decree, which is no measure for them.
  const opinion = Array.from(planned.scores).includes(Infinity) ? opinionOf(known) : planned;
  const advised = advise(known, size, () => planned);
  const waiting = volley.toSorted((a, b) => grid.indexOf(a) - grid.indexOf(b));
  const supposed = [...known.heard];
  const prices = new Map<Cell, Price>();
  let open = known.openCells;
  let current = opinion;

  while (waiting.length > 0) {
    const scoreOf = (cell: Cell): number => (open.includes(cell) ? current.scores[grid.indexOf(cell)] : 0);
    const cell =
      advised.find((one) => waiting.includes(one)) ?? waiting.reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a));
    const top = topOf(known, current, open);
    const cost = advised.includes(cell) ? 0 : costAgainst(known, current, cell, top);
    const better = advised.find((one) => !volley.includes(one));
    prices.set(cell, { cost, better: cost > 0 ? better : undefined });

    waiting.splice(waiting.indexOf(cell), 1);
    open = open.filter((other) => other !== cell);
    if (waiting.length === 0 || isHeavy(rules) || current.chances[grid.indexOf(cell)] >= 0.5) continue;
    supposed.push({ cell, outcome: 'miss' });
    if (!current.final) current = opinionOf(new TargetingGrid(rules, supposed));
  }
  return { prices, opinion };
}

interface Top {
  readonly score: number;
  readonly scale: number;
}

function topOf({ grid, rules, enemyAfloat }: TargetingGrid, { scores }: Appraisal, open: readonly Cell[]): Top {
  const score = Math.max(0, ...open.map((cell) => scores[grid.indexOf(cell)]));
  return { score, scale: rules.touching && enemyAfloat.some(({ size }) => size === 1) ? WITH_SINGLES : 1 };
}

function costAgainst(known: TargetingGrid, { scores, chances }: Appraisal, cell: Cell, top: Top): number {
  if (top.score === 0) return 0;
  const index = known.grid.indexOf(cell);
  const shortfall = Math.max(0, 1 - scores[index] / top.score);
  const cost = top.scale * Math.max(0, 1 - chances[index]) * shortfall ** STEEPNESS;
  return cost < NOTHING ? 0 : cost;
}
