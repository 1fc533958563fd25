import { berthOf, kindOf, type Placement } from '../game/berths.js';
import type { Rules } from '../game/rules.js';
import type { SeatNumber } from '../game/shot.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { targetingOf, type View } from '../game/view.js';
import { type Damage, looseHits, provenDamage, type ShipDamage } from '../knowledge/damage.js';
import { fleetFacing } from './picture.js';

/** What a seat's shots have done: exactly if the viewer may see that fleet, and else as far as the answers prove it. */
export function damageBy(view: View, shooter: SeatNumber): Damage {
  const fleet = fleetFacing(view, shooter);
  const targeting = targetingOf(view, shooter);
  // A game may end before that fleet is placed.
  const ships = inOrderOf(view.rules, fleet?.length ? seenDamage(targeting, fleet) : provenDamage(targeting));
  return { ships, loose: looseHits(targeting, ships) };
}

function seenDamage(targeting: TargetingGrid, fleet: readonly Placement[]): ShipDamage[] {
  return fleet.map((ship) => {
    const { cells } = berthOf(targeting.rules, ship)!;
    const hits = cells.filter((cell) => targeting.answerAt(cell)).length;
    return { ...kindOf(targeting.rules, ship.name)!, hits, sunk: hits === cells.length };
  });
}

function inOrderOf({ fleet }: Rules, ships: readonly ShipDamage[]): ShipDamage[] {
  const left = [...ships];
  return fleet.flatMap(({ name }) => {
    const next = left.findIndex((ship) => ship.name === name);
    return left.splice(next, 1);
  });
}
