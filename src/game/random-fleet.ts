import type { Berth } from './grid.js';
import { Crowding, pack } from './packing.js';
import type { Random } from './random.js';
import type { RoomRefusal } from './refusal.js';
import { accept, insist, type Result } from './result.js';
import type { Rules, ShipKind } from './rules.js';
import { berthOf, berthsOf, type Placement, placementOf } from './berths.js';

/** One draw in 4,000 succeeds under `sea-battle`, the most crowded preset, so it never runs out of these. */
const DRAWS = 150_000;

/** Picks a berth for a ship, without regard to the other ships. */
export type BerthPicker = (kind: ShipKind) => Berth;

/** A whole fleet, every legal layout being equally likely. The rules must have passed `parseRules`. */
export function randomFleet(rules: Rules, random: Random): Placement[] {
  return insist(placeAtRandom(rules, rules.fleet, [], random));
}

/** Places some ships around those already placed. */
export function placeAtRandom(
  rules: Rules,
  ships: readonly ShipKind[],
  placed: readonly Placement[],
  random: Random,
): Result<Placement[], RoomRefusal> {
  const choices = ships.map((kind) => berthsOf(rules, kind));
  const taken = placed.flatMap((placement) => berthOf(rules, placement) ?? []);

  const drawn = draw(new Crowding(rules, taken), choices, (berths) => random.pick(berths));
  if (drawn) return accept(named(ships, drawn));
  // Only a very crowded board gets here. A search still finds a legal layout, if not an unbiased one.
  const shuffled = pack(rules, ships, { taken, random });
  const packed = shuffled.ok ? shuffled : pack(rules, ships, { taken });
  return packed.ok ? accept(named(ships, packed.value)) : packed;
}

/** A whole fleet from a picker that favours some berths, unless every draw clashes. */
export function drawBerths(rules: Rules, pick: BerthPicker): Placement[] | undefined {
  const drawn = draw(new Crowding(rules), rules.fleet, pick);
  return drawn && named(rules.fleet, drawn);
}

function named(ships: readonly ShipKind[], berths: readonly Berth[]): Placement[] {
  return berths.map((berth, index) => placementOf(ships[index].name, berth));
}

/** Starts over at any clash. Moving just the clashing ship would favour some layouts. */
function draw<Ship>(crowding: Crowding, ships: readonly Ship[], pick: (ship: Ship) => Berth): Berth[] | undefined {
  for (let attempt = 0; attempt < DRAWS; attempt++) {
    const berths: Berth[] = [];
    for (const ship of ships) {
      const berth = pick(ship);
      if (!crowding.allows(berth)) break;
      crowding.take(berth);
      berths.push(berth);
    }
    if (berths.length === ships.length) return berths;
    for (const berth of berths) crowding.release(berth);
  }
  return undefined;
}
