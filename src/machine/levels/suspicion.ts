import type { TargetingGrid } from '../../game/targeting-grid.js';

/** For each cell, the share of its report's shots that hit: 1 or 0 for a shot answered by itself, and 0 if unshot. */
export function suspicionOf({ grid, reports }: TargetingGrid): number[] {
  const shares = grid.cells.map(() => 0);
  for (const { cells, hits } of reports) for (const cell of cells) shares[grid.indexOf(cell)] = hits / cells.length;
  return shares;
}
