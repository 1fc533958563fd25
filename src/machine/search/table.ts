import type { Berth } from '../../game/grid.js';
import type { Evidence, ShipInBerth } from '../../knowledge/evidence.js';
import type { Layout } from '../../knowledge/list.js';

/** Weighed layouts, packed for the search. A "ship" here is one ship afloat in one berth, and has a number. */
export interface LayoutTable {
  readonly evidence: Evidence;
  readonly ships: readonly ShipInBerth[];
  /** How many ships are afloat, in every layout alike. */
  readonly afloat: number;
  /** The numbers of each layout's ships, one layout after another. */
  readonly rows: Int32Array;
  /** The chance of each layout. None is zero. */
  readonly chances: Float64Array;
}

/** Packs the layouts that have any weight, if there are some. */
export function tabulate(
  evidence: Evidence,
  layouts: readonly Layout[],
  weights: readonly number[],
): LayoutTable | undefined {
  const { groups } = evidence;
  const kept = weights.filter((weight) => weight > 0);
  if (kept.length === 0) return undefined;
  const total = kept.reduce((sum, weight) => sum + weight, 0);
  const afloat = groups.reduce((sum, { sunk, count }) => sum + (sunk ? 0 : count), 0);
  const numbers = groups.map(() => new Map<Berth, number>());
  const ships: ShipInBerth[] = [];
  const rows = new Int32Array(kept.length * afloat);
  let filled = 0;
  layouts.forEach((layout, step) => {
    if (!(weights[step] > 0)) return;
    for (const ship of layout) {
      if (groups[ship.group].sunk) continue;
      let number = numbers[ship.group].get(ship.berth);
      if (number === undefined) {
        number = ships.push(ship) - 1;
        numbers[ship.group].set(ship.berth, number);
      }
      rows[filled++] = number;
    }
  });
  return { evidence, ships, afloat, rows, chances: new Float64Array(kept).map((weight) => weight / total) };
}
