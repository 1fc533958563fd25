import { countKinds, type Rules, type ShipKind } from '../game/rules.js';
import { berthOf, type Placement } from '../game/berths.js';
import type { SeatNumber } from '../game/shot.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { targetingOf, type View } from '../game/view.js';
import { fleetFacing } from './picture.js';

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

/** What a seat's shots have done: exactly if the viewer may see that fleet, and else as far as the answers prove it. */
export function damageBy(view: View, shooter: SeatNumber): Damage {
  const fleet = fleetFacing(view, shooter);
  const targeting = targetingOf(view, shooter);
  const ships = inOrderOf(view.rules, fleet ? seenDamage(targeting, fleet) : provenDamage(targeting));
  return { ships, loose: looseHits(targeting, ships) };
}

function seenDamage(targeting: TargetingGrid, fleet: readonly Placement[]): ShipDamage[] {
  return fleet.map((ship) => {
    const { cells } = berthOf(targeting.rules, ship)!;
    const hits = cells.filter((cell) => targeting.answerAt(cell)).length;
    return { name: ship.name, size: cells.length, hits, sunk: hits === cells.length };
  });
}

/** Of several ships with one name, the worst hit comes first, and the sunk come last. */
function provenDamage(targeting: TargetingGrid): ShipDamage[] {
  return countKinds(targeting.rules.fleet).flatMap(({ name, size, count }) => {
    const afloat = targeting.enemyAfloat.filter((ship) => ship.name === name).length;
    const wounds = woundsOf(targeting, { name, size });
    const most = wounds > 0 ? mostOnOne(targeting, { name, size }) : 0;
    return Array.from({ length: count }, (_, rank) => {
      if (rank >= afloat) return { name, size, hits: size, sunk: true };
      // The least that this one has taken: those before it took all they could, and the rest share evenly.
      const hits = Math.max(0, Math.ceil((wounds - rank * most) / (afloat - rank)));
      return { name, size, hits, sunk: false };
    });
  });
}

/** The hits that are surely on ships of a kind that are still afloat. */
function woundsOf(targeting: TargetingGrid, { name, size }: ShipKind): number {
  const { rules, answers, enemyAfloat } = targeting;
  if (rules.reveal === 'hit') {
    const named = answers.filter(({ ship }) => ship === name);
    return named.length - size * named.filter(({ outcome }) => outcome === 'sunk').length;
  }
  const canBeWounded = enemyAfloat.filter((ship) => ship.size > 1);
  if (size === 1 || canBeWounded.some((ship) => ship.name !== name)) return 0;
  return countHits(targeting) - (cellsOf(rules.fleet) - cellsOf(enemyAfloat));
}

/** The most hits that one ship of a kind can have taken without sinking. */
function mostOnOne(targeting: TargetingGrid, kind: ShipKind): number {
  const struck = targeting.berthsFor(kind).map(({ cells }) => cells.filter((cell) => targeting.answerAt(cell)).length);
  return Math.max(0, ...struck.filter((hits) => hits < kind.size));
}

function looseHits(targeting: TargetingGrid, ships: readonly ShipDamage[]): LooseHits[] {
  const pinned = (some: readonly ShipDamage[]): number => some.reduce((sum, { hits }) => sum + hits, 0);
  const named = countKinds(ships).map(({ name }) => ({
    name,
    hits: targeting.answers.filter(({ ship }) => ship === name).length - pinned(ships.filter((s) => s.name === name)),
  }));
  const loose = targeting.rules.reveal === 'hit' ? named : [{ hits: countHits(targeting) - pinned(ships) }];
  return loose.filter(({ hits }) => hits > 0);
}

function inOrderOf({ fleet }: Rules, ships: readonly ShipDamage[]): ShipDamage[] {
  const left = [...ships];
  return fleet.flatMap(({ name }) => {
    const next = left.findIndex((ship) => ship.name === name);
    return left.splice(next, 1);
  });
}

function countHits({ answers }: TargetingGrid): number {
  return answers.filter(({ outcome }) => outcome !== 'miss').length;
}

function cellsOf(ships: readonly ShipKind[]): number {
  return ships.reduce((sum, { size }) => sum + size, 0);
}
