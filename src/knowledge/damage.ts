import { countCells, countKinds, type ShipKind } from '../game/rules.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { Fates, timesIn, type Told } from './fates.js';
import { proofsOf } from './proofs.js';

export interface ShipDamage extends ShipKind {
  /** The hits that it has surely taken. */
  readonly hits: number;
  readonly sunk: boolean;
}

/** Hits on ships afloat that the shots pin on no one ship. */
export interface LooseHits {
  /** Given if they were named, but several ships have that name. */
  readonly name?: string;
  readonly hits: number;
}

/** Every hit on a fleet is counted once: on a ship, or as loose. */
export interface Damage {
  /** In the order of the rules. */
  readonly ships: readonly ShipDamage[];
  readonly loose: readonly LooseHits[];
}

/** As far as the answers prove it. Of several ships with one name, the worst hit comes first, and the sunk come last. */
export function provenDamage(targeting: TargetingGrid): ShipDamage[] {
  const fates = new Fates(targeting);
  // Before the first shot there is no damage to prove, and a game starts sooner for not trying.
  const leastHits = targeting.heard.length > 0 ? proofsOf(targeting).leastHits : undefined;
  return countKinds(targeting.rules.fleet).flatMap(({ count, ...kind }) => {
    const afloat = targeting.enemyAfloat.filter(({ name }) => name === kind.name).length;
    const wounds = woundsOf(targeting, fates.told, kind);
    const most = wounds > 0 ? mostOnOne(targeting, fates, kind) : 0;
    return Array.from({ length: count }, (_, rank) => {
      if (rank >= afloat) return { ...kind, hits: kind.size, sunk: true };
      // The least that this one has taken: those before it took all they could, and the rest share evenly.
      const share = Math.ceil((wounds - rank * most) / (afloat - rank));
      const hits = Math.max(share, leastHits?.get(kind.name) ?? 0);
      return { ...kind, hits, sunk: hits === kind.size };
    });
  });
}

/** The hits that are on none of these ships. */
export function looseHits(targeting: TargetingGrid, ships: readonly ShipDamage[]): LooseHits[] {
  const { told } = new Fates(targeting);
  const named = countKinds(ships).map(({ name }) => ({
    name,
    hits: hitsNamed(told, name) - hitsOf(ships.filter((ship) => ship.name === name)),
  }));
  const loose = targeting.rules.reveal === 'hit' ? named : [{ hits: hitsOf(told) - hitsOf(ships) }];
  return loose.filter(({ hits }) => hits > 0);
}

/** The hits that are surely on ships of a kind that are not told to be sunk. */
function woundsOf({ rules, enemyAfloat }: TargetingGrid, told: readonly Told[], { name, size }: ShipKind): number {
  const sinkings = told.flatMap(({ sunk }) => sunk);
  if (rules.reveal === 'hit') return hitsNamed(told, name) - size * timesIn(sinkings, name);
  const canBeWounded = enemyAfloat.filter((ship) => ship.size > 1 || rules.reveal === 'never');
  if (canBeWounded.length === 0 || canBeWounded.some((ship) => ship.name !== name)) return 0;
  return hitsOf(told) - (countCells(rules.fleet) - countCells(enemyAfloat));
}

/** The most hits that one ship of a kind can have taken with no sinking told. */
function mostOnOne(targeting: TargetingGrid, fates: Fates, kind: ShipKind): number {
  const { afloat } = fates.placesOf(kind);
  return Math.max(0, ...afloat.map(({ cells }) => cells.filter((cell) => targeting.answerAt(cell)).length));
}

function hitsNamed(told: readonly Told[], name: string): number {
  return told.reduce((sum, { struck = [] }) => sum + timesIn(struck, name), 0);
}

function hitsOf(items: readonly { readonly hits: number }[]): number {
  return items.reduce((sum, { hits }) => sum + hits, 0);
}
