import { type Berth, Grid } from './grid.js';
import { Crowding, pack } from './packing.js';
import type { Random } from './random.js';
import type { RoomRefusal } from './refusal.js';
import { accept, insist, type Result } from './result.js';
import type { Rules, ShipKind } from './rules.js';
import { berthOf, type Placement } from './berths.js';

/** One draw in 4,000 succeeds under `sea-battle`, the most crowded preset, so it never runs out of these. */
const DRAWS = 150_000;

/** Picks a berth for a ship of some length, without regard to the other ships. */
export type BerthPicker = (length: number) => Berth;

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
  const grid = Grid.of(rules);
  const lengths = ships.map(({ size }) => size);
  const taken = placed.flatMap((placement) => berthOf(rules, placement) ?? []);

  const drawn = draw(new Crowding(rules, taken), lengths, (length) => random.pick(grid.berths(length)));
  if (drawn) return accept(named(ships, drawn));
  // Only a very crowded board gets here. A search still finds a legal layout, if not an unbiased one.
  const shuffled = pack(rules, lengths, { taken, random });
  const packed = shuffled.ok ? shuffled : pack(rules, lengths, { taken });
  return packed.ok ? accept(named(ships, packed.value)) : packed;
}

/** A whole fleet from a picker that favours some berths, unless every draw clashes. */
export function drawBerths(rules: Rules, pick: BerthPicker): Placement[] | undefined {
  const lengths = rules.fleet.map(({ size }) => size);
  const drawn = draw(new Crowding(rules), lengths, pick);
  return drawn && named(rules.fleet, drawn);
}

function named(ships: readonly ShipKind[], berths: readonly Berth[]): Placement[] {
  return berths.map(({ at, direction }, index) => ({ name: ships[index].name, at, direction }));
}

/** Starts over at any clash. Moving just the clashing ship would favour some layouts. */
function draw(crowding: Crowding, lengths: readonly number[], pick: BerthPicker): Berth[] | undefined {
  for (let attempt = 0; attempt < DRAWS; attempt++) {
    const berths: Berth[] = [];
    for (const length of lengths) {
      const berth = pick(length);
      if (!crowding.allows(berth)) break;
      crowding.take(berth);
      berths.push(berth);
    }
    if (berths.length === lengths.length) return berths;
    for (const berth of berths) crowding.release(berth);
  }
  return undefined;
}
