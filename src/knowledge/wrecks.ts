import type { Berth } from '../game/grid.js';
import { countCells } from '../game/rules.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import type { Evidence } from './evidence.js';

/** Where no sinking is told, only the number of hits shows it. */
export function isFleetSunk({ rules, reports }: TargetingGrid): boolean {
  const hits = reports.reduce((sum, report) => sum + report.hits, 0);
  return hits >= countCells(rules.fleet);
}

/** The cells that a ship covers in every one of these berths. */
export function sureIndexes(berths: readonly Berth[]): number[] {
  return berths[0]?.indexes.filter((index) => berths.every(({ indexes }) => indexes.includes(index))) ?? [];
}

/** Cells that are surely on a ship whose sinking was told. It needs no search, so a level may ask at every move. */
export function wreckedCells({ groups, settled }: Evidence): Set<number> {
  let wrecks = groups.filter(({ sunk }) => sunk).map(({ berths }) => berths);
  // Cells that one wreck surely covers are denied to the others, which may settle those in turn.
  for (let round = 0; round < wrecks.length; round++) {
    const claims = wrecks.map(sureIndexes);
    wrecks = wrecks.map((berths, wreck) => {
      const denied = new Set(claims.filter((_, other) => other !== wreck).flat());
      return berths.filter(({ indexes }) => !indexes.some((index) => denied.has(index)));
    });
  }
  return new Set([...settled.flatMap(({ indexes }) => indexes), ...wrecks.flatMap(sureIndexes)]);
}
