import type { Cell } from '../game/cell.js';
import type { Grid } from '../game/grid.js';
import type { Odds } from '../knowledge/odds.js';

export interface Hint {
  readonly cell: Cell;
  readonly chance: number;
  readonly exact: boolean;
}

/** The first advised cell that is not yet called. Advice plans ahead, so this need not be the likeliest. */
export function hintOf(
  grid: Grid,
  odds: Odds,
  advice: readonly Cell[],
  called: readonly Cell[] = [],
): Hint | undefined {
  const cell = advice.find((advised) => !called.includes(advised));
  return cell && { cell, chance: odds.chances[grid.indexOf(cell)], exact: odds.exact };
}

/** The likeliest cell, if a ship could be there. */
export function likeliestOf(grid: Grid, odds: Odds): Hint | undefined {
  const best = hintOf(grid, odds, odds.best ? [odds.best] : []);
  return best && best.chance > 0 ? best : undefined;
}
