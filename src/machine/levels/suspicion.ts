import { isHit, isReport } from '../../game/shot.js';
import type { TargetingGrid } from '../../game/targeting-grid.js';

/** For each cell, the share of its report's shots that hit: 1 or 0 for a shot answered by itself, and 0 if unshot. */
export function suspicionOf({ grid, heard }: TargetingGrid): number[] {
  const shares = grid.cells.map(() => 0);
  for (const told of heard) {
    if (isReport(told)) for (const cell of told.cells) shares[grid.indexOf(cell)] = told.hits / told.cells.length;
    else if (isHit(told)) shares[grid.indexOf(told.cell)] = 1;
  }
  return shares;
}
