// How many shots a shooter needs, found by playing games out.

import type { Cell } from '../game/cell.js';
import { Crowding } from '../game/crowding.js';
import { OceanGrid } from '../game/ocean-grid.js';
import type { Random } from '../game/random.js';
import { insist } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import { berthOf, type Placement } from '../game/ship.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { isHeavy } from './advice.js';

export type Shooter = (known: TargetingGrid, count: number) => readonly Cell[];

/** Under heavy rules, a whole game is played in about this many looks at the board. */
const HEAVY_LOOKS = 150;
/** How often each ship is moved between one imagined fleet and the next. */
const SHUFFLES = 3;

/** The further shots that sink a fleet, after those that are known. A salvo's shooter loses no ship. */
export function shotsToSink(start: TargetingGrid, fleet: readonly Placement[], shooter: Shooter): number {
  const { rules, answers } = start;
  const ocean = insist(OceanGrid.withFleet(rules, fleet));
  for (const { cell } of answers) ocean.receive(cell);
  const known = new TargetingGrid(rules, answers);
  while (ocean.shipsAfloat > 0) {
    for (const cell of shooter(known, shotsAtOneLook(rules))) {
      if (ocean.shipsAfloat > 0) known.record(ocean.receive(cell));
    }
  }
  return known.answers.length - answers.length;
}

/** The mean of as many games as fit in a budget of shots, and at least one. */
export function meanWithin(shots: number, game: (number: number) => number): number {
  let total = 0;
  let games = 0;
  while (games === 0 || total < shots) {
    total += Math.max(1, game(games));
    games++;
  }
  return total / games;
}

/** Another fleet that would have given the same answers: each ship in turn moves to a place that keeps them all true. */
export function reshuffled(known: TargetingGrid, fleet: readonly Placement[], random: Random): Placement[] {
  const { rules } = known;
  const berths = fleet.map((ship) => berthOf(rules, ship)!);
  const crowding = new Crowding(rules, berths);
  const possible = fleet.map(({ name }, ship) => known.berthsFor({ name, size: berths[ship].cells.length }));
  const hitsOn = (cells: readonly Cell[]): string => cells.filter((cell) => known.answerAt(cell)).join();
  for (let move = 0; move < SHUFFLES * fleet.length; move++) {
    const ship = move % fleet.length;
    const hits = hitsOn(berths[ship].cells);
    crowding.release(berths[ship]);
    berths[ship] = random.pick(
      possible[ship].filter((berth) => crowding.allows(berth) && hitsOn(berth.cells) === hits),
    );
    crowding.take(berths[ship]);
  }
  return berths.map(({ at, direction }, ship) => ({ name: fleet[ship].name, at, direction }));
}

function shotsAtOneLook(rules: Rules): number {
  const volley = rules.turns === 'salvo' ? rules.fleet.length : 1;
  return isHeavy(rules) ? Math.max(volley, Math.ceil((rules.width * rules.height) / HEAVY_LOOKS)) : volley;
}
