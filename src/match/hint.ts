import type { Cell } from '../game/cell.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import type { Odds } from '../odds/odds.js';
import type { Seat } from './seat.js';

export interface Hint {
  readonly cell: Cell;
  readonly chance: number;
  readonly exact: boolean;
}

/** Against a person there are none. */
export function allowsHints(seat: Pick<Seat, 'table'>): boolean {
  return seat.table === undefined;
}

/** The likeliest cell that is not yet called, if a ship could be there. */
export function hintOf(targeting: TargetingGrid, odds: Odds, called: readonly Cell[] = []): Hint | undefined {
  const chanceOf = (cell: Cell): number => odds.chances[targeting.grid.indexOf(cell)];
  const likeliestFirst = targeting.openCells.sort((a, b) => chanceOf(b) - chanceOf(a));
  const cell = [odds.best, ...likeliestFirst].find((candidate) => candidate && !called.includes(candidate));
  return cell && chanceOf(cell) > 0 ? { cell, chance: chanceOf(cell), exact: odds.exact } : undefined;
}
