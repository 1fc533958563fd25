import type { Berth, Grid } from '../game/grid.js';
import { Crowding } from '../game/packing.js';
import { countKinds, type Rules } from '../game/rules.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { Fates, timesIn, type Told } from './fates.js';

/** Ships that the shots can't tell apart, and the berths that each of them might have. */
export interface ShipGroup {
  readonly names: readonly string[];
  readonly size: number;
  readonly count: number;
  /** Whether its sinking was told. Where none is, a ship may lie wholly on hits all the same. */
  readonly sunk: boolean;
  readonly berths: readonly Berth[];
}

/** Just `total` of these cells hold a ship, or a ship of this `name`. */
export interface Sum {
  readonly indexes: readonly number[];
  readonly total: number;
  readonly name?: string;
}

/**
 * What the shots imply, in one form for every rule set. A layout agrees with them if it gives every ship of
 * every group one of its berths, without a clash, covers all the hits, and meets all the sums.
 */
export interface Evidence {
  readonly rules: Rules;
  readonly grid: Grid;
  readonly groups: readonly ShipGroup[];
  /** Wrecks with just one berth. They are in no group, and no berth clashes with them. */
  readonly settled: readonly Berth[];
  readonly settledNames: readonly string[];
  /** The known hits that no settled wreck explains. */
  readonly hits: readonly number[];
  /** What the totals of volleys say beyond that. */
  readonly sums: readonly Sum[];
  /** For each cell, whether it is known to have been hit. */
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
  const { rules, grid } = targeting;
  const fates = new Fates(targeting);
  const { groups: all, namings } = groupShips(rules, fates);
  const { groups, wrecks } = settleWrecks(rules, all);
  groups.sort((a, b) => b.size - a.size);

  const settled = wrecks.map(({ berths }) => berths[0]);
  const settledNames = wrecks.map(({ names }) => names[0]);
  const struck = [...fates.struck];
  const wrecked: (string | undefined)[] = struck.map(() => undefined);
  settled.forEach(({ indexes }, wreck) => {
    for (const index of indexes) {
      wrecked[index] = settledNames[wreck];
      struck[index] = true;
    }
  });
  const { hits, water, sums } = sumUp(fates.told, wrecked);
  for (const index of hits) struck[index] = true;
  const dry =
    water.size === 0
      ? groups
      : groups.map((group) => narrowed(group, ({ indexes }) => !indexes.some((index) => water.has(index))));
  return { rules, grid, groups: dry, settled, settledNames, hits, sums, struck, namings };
}

/** Whether the berths and the hits tell all, because no volley's totals tie the ships together. */
export function isSimple({ sums }: Evidence): boolean {
  return sums.length === 0;
}

function groupShips({ fleet }: Rules, fates: Fates): { groups: ShipGroup[]; namings: number } {
  const groups: ShipGroup[] = [];
  // A volley that names several ships tells them apart, though their berths are the same.
  const named = new Set(fates.told.filter(namesSeveral).flatMap(({ struck }) => struck));
  let namings = 1;
  for (const kind of countKinds(fleet)) {
    const { name, size } = kind;
    const { afloat, sunk } = fates.placesOf(kind);
    let left = kind.count;
    fates.told.forEach((told, turn) => {
      const count = timesIn(told.sunk, name);
      if (count === 0) return;
      left -= count;
      // A sinking too many has no berth.
      groups.push({ names: [name], size, count, sunk: true, berths: (left >= 0 && sunk.get(turn)) || [] });
    });
    if (left <= 0) continue;
    const isTwin = (other: ShipGroup): boolean =>
      !other.sunk && other.size === size && !named.has(other.names[0]) && same(other.berths, afloat);
    const twin = named.has(name) ? -1 : groups.findIndex(isTwin);
    const { names = [], count = 0 } = twin < 0 ? {} : groups.splice(twin, 1)[0];
    groups.push({ names: [...names, name], size, count: left + count, sunk: false, berths: afloat });
    namings *= choose(left + count, left);
  }
  return { groups, namings };
}

/** Takes out each wreck that has one berth left, which may leave another with one. */
function settleWrecks(rules: Rules, all: ShipGroup[]): { groups: ShipGroup[]; wrecks: ShipGroup[] } {
  const wrecks: ShipGroup[] = [];
  const crowding = new Crowding(rules);
  const isFree = (berth: Berth): boolean => crowding.allows(berth);
  let groups = all;
  for (;;) {
    const wreck = groups.find(({ sunk, count, berths }) => sunk && count === 1 && berths.length === 1);
    if (!wreck) break;
    wrecks.push(wreck);
    crowding.take(wreck.berths[0]);
    groups = groups.filter((other) => other !== wreck).map((other) => (other.sunk ? narrowed(other, isFree) : other));
  }
  return { groups: wrecks.length > 0 ? groups.map((group) => narrowed(group, isFree)) : groups, wrecks };
}

/** What is left of each answer and report, once the wrecks are taken out. `wrecked` names the one on each cell. */
function sumUp(
  told: readonly Told[],
  wrecked: readonly (string | undefined)[],
): { hits: number[]; water: Set<number>; sums: Sum[] } {
  const hits: number[] = [];
  const water = new Set<number>();
  const sums: Sum[] = [];
  for (const each of told) {
    const { indexes: all, hits: count, struck = [] } = each;
    if (count === 0) continue;
    const indexes = all.filter((index) => wrecked[index] === undefined);
    const total = count - (all.length - indexes.length);
    if (total === indexes.length) hits.push(...indexes);
    else if (total === 0) for (const index of indexes) water.add(index);
    else sums.push({ indexes, total });

    if (!namesSeveral(each)) continue;
    const explained = all.flatMap((index) => wrecked[index] ?? []);
    for (const name of new Set(struck))
      sums.push({ indexes, total: timesIn(struck, name) - timesIn(explained, name), name });
  }
  return { hits, water, sums };
}

function namesSeveral({ struck }: Told): boolean {
  return struck !== undefined && struck.some((name) => name !== struck[0]);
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

function narrowed({ names, size, count, sunk, berths }: ShipGroup, keep: (berth: Berth) => boolean): ShipGroup {
  return { names, size, count, sunk, berths: berths.filter(keep) };
}

function same(a: readonly Berth[], b: readonly Berth[]): boolean {
  return a.length === b.length && a.every((berth, index) => berth === b[index]);
}
