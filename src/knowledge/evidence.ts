import type { Berth, Grid } from '../game/grid.js';
import { Crowding } from '../game/packing.js';
import { countKinds, type Rules } from '../game/rules.js';
import type { TargetingGrid } from '../game/targeting-grid.js';

/** Ships that the shots can't tell apart, and the berths that each of them might have. */
export interface ShipGroup {
  readonly size: number;
  readonly count: number;
  readonly sunk: boolean;
  readonly berths: readonly Berth[];
}

/**
 * What the shots imply, in one form for every rule set. A layout agrees with them if it gives every ship of
 * every group one of its berths, without a clash, and covers all the hits.
 */
export interface Evidence {
  readonly rules: Rules;
  readonly grid: Grid;
  readonly groups: readonly ShipGroup[];
  /** Wrecks with just one berth. They are in no group, and no berth clashes with them. */
  readonly settled: readonly Berth[];
  /** The hits that no settled wreck explains. */
  readonly hits: readonly number[];
  /** For each cell, whether it was hit. */
  readonly struck: readonly boolean[];
  /** The ways to deal out the names within the groups. */
  readonly namings: number;
}

/** How many layouts there are, and in how many of them each cell is covered. */
export interface Tally {
  layouts: number;
  readonly covered: Float64Array;
}

export function gatherEvidence(targeting: TargetingGrid): Evidence {
  const { rules, grid, answers } = targeting;
  const struck = grid.cells.map(() => false);
  for (const { cell, outcome } of answers) struck[grid.indexOf(cell)] = outcome !== 'miss';
  let groups: ShipGroup[] = [];
  let namings = 1;

  for (const kind of countKinds(rules.fleet)) {
    const berths = targeting.berthsFor(kind);
    const sinkings = answers
      .filter(({ outcome, ship }) => outcome === 'sunk' && ship === kind.name)
      .slice(0, kind.count);
    for (const { cell } of sinkings) {
      groups.push({
        size: kind.size,
        count: 1,
        sunk: true,
        berths: berths.filter(({ cells }) => cells.includes(cell)),
      });
    }
    const count = kind.count - sinkings.length;
    if (count === 0) continue;
    const afloat =
      sinkings.length > 0 ? berths.filter(({ indexes }) => !indexes.every((index) => struck[index])) : berths;
    const twin = groups.findIndex((other) => !other.sunk && other.size === kind.size && same(other.berths, afloat));
    const others = twin < 0 ? 0 : groups.splice(twin, 1)[0].count;
    groups.push({ size: kind.size, count: count + others, sunk: false, berths: afloat });
    namings *= choose(count + others, count);
  }

  const settled: Berth[] = [];
  const crowding = new Crowding(rules);
  for (;;) {
    const wreck = groups.find(({ sunk, berths }) => sunk && berths.length === 1);
    if (!wreck) break;
    settled.push(wreck.berths[0]);
    crowding.take(wreck.berths[0]);
    groups.splice(groups.indexOf(wreck), 1);
    groups = groups.map((other) => (other.sunk ? narrowed(other, crowding) : other));
  }
  if (settled.length > 0) groups = groups.map((group) => narrowed(group, crowding));
  groups.sort((a, b) => b.size - a.size);
  const hits = answers
    .map(({ cell }) => grid.indexOf(cell))
    .filter((index) => struck[index] && !crowding.claims(index));
  return { rules, grid, groups, settled, hits, struck, namings };
}

export function choose(from: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways = (ways * Math.max(0, from - taken)) / (taken + 1);
  return ways;
}

/** How many different parts of the fleet there are, from no ship to all of them. */
export function usagesOf(groups: readonly ShipGroup[]): number {
  return groups.reduce((product, { count }) => product * (count + 1), 1);
}

/** For each hit, the ships that could explain it. The hit with the fewest comes first. */
export function explanations({ hits, groups }: Evidence): { hit: number; options: ShipInBerth[] }[] {
  const byHit = hits.map((hit) => {
    const options: ShipInBerth[] = [];
    groups.forEach(({ berths }, group) => {
      for (const berth of berths) if (berth.indexes.includes(hit)) options.push({ group, berth });
    });
    return { hit, options };
  });
  return byHit.sort((a, b) => a.options.length - b.options.length);
}

/** One ship of the group with this number, in this berth. */
export interface ShipInBerth {
  readonly group: number;
  readonly berth: Berth;
}

function narrowed({ size, count, sunk, berths }: ShipGroup, crowding: Crowding): ShipGroup {
  return { size, count, sunk, berths: berths.filter((berth) => crowding.allows(berth)) };
}

function same(a: readonly Berth[], b: readonly Berth[]): boolean {
  return a.length === b.length && a.every((berth, index) => berth === b[index]);
}
