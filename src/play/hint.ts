import type { Cell } from '../game/cell.js';
import type { Grid } from '../game/grid.js';
import type { Odds } from '../knowledge/odds.js';
import type { Hint } from '../review/hints.js';

export type { Hint } from '../review/hints.js';

/** The chances, and the cells advised to go with those that were chosen. */
export interface Advice {
  readonly odds: Odds;
  readonly chosen: readonly Cell[];
  readonly hints: readonly Hint[];
}

/** The hint that comes after these cells. There is none once they stray from the advice, which must be asked for again. */
export function hintAfter({ chosen, hints }: Advice, called: readonly Cell[]): Hint | undefined {
  const plan = [...chosen, ...hints.map(({ cell }) => cell)];
  return called.every((cell, step) => cell === plan[step]) ? hints[called.length - chosen.length] : undefined;
}

/** The likeliest cell, if a ship could be there. */
export function likeliestOf(grid: Grid, { best, chances, exact }: Odds): Hint | undefined {
  const chance = best ? chances[grid.indexOf(best)] : 0;
  return best && chance > 0 ? { cell: best, chance, exact } : undefined;
}
