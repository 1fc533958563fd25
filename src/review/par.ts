// How many shots a shooter needs, found by playing games out.

import type { Cell } from '../game/cell.js';
import { OceanGrid } from '../game/ocean-grid.js';
import { Crowding } from '../game/packing.js';
import { randomFleet } from '../game/random-fleet.js';
import { Random } from '../game/random.js';
import { insist } from '../game/result.js';
import { PRESETS, type Rules, sameRules } from '../game/rules.js';
import { berthOf, type Placement, placementOf } from '../game/berths.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { advise, isHeavy } from './advice.js';

/** The mean of `battleship arena --level expert --games 10000` or more, with each rule set's flags. */
const MEASURED: readonly (readonly [Rules, number])[] = [
  [PRESETS.standard, 84.3],
  [PRESETS.classic, 44.3],
  [{ ...PRESETS.classic, reveal: 'sunk' }, 44.4],
  [PRESETS['sea-battle'], 56.0],
  [PRESETS.salvo, 49.6],
];

/** The shots that are played out for an estimate: about two seconds' worth for par, and a fifth of one for the rest. */
const PAR_SHOTS = 4000;
const REST_SHOTS = 400;

const estimated = new WeakMap<Rules, number>();

/** The mean shots that `expert` needs for a random fleet. Who fires when matters only in a salvo. */
export function parOf(rules: Rules): number {
  const alike = (other: Rules): boolean =>
    sameRules(other, rules.turns === 'salvo' || other.turns === 'salvo' ? rules : { ...rules, turns: other.turns });
  const par = MEASURED.find(([other]) => alike(other))?.[1] ?? estimated.get(rules) ?? estimatePar(rules);
  estimated.set(rules, par);
  return par;
}

/** The shots that `expert` would expect to need from here. The true fleet only starts the search for possible ones. */
export function stillNeeded(known: TargetingGrid, fleet: readonly Placement[]): number {
  if (known.enemyAfloat.length === 0) return 0;
  if (known.answers.length === 0) return parOf(known.rules);
  const random = new Random('still needed');
  let imagined = fleet;
  return meanWithin(isHeavy(known.rules) ? 0 : REST_SHOTS, () => {
    imagined = reshuffled(known, imagined, random);
    return shotsToSink(known, imagined, advise);
  });
}

function estimatePar(rules: Rules): number {
  const random = new Random('par');
  const budget = isHeavy(rules) ? PAR_SHOTS / 5 : (PAR_SHOTS * 100) / Math.max(100, rules.width * rules.height);
  return meanWithin(budget, () => shotsToSink(new TargetingGrid(rules), randomFleet(rules, random), advise));
}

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
function reshuffled(known: TargetingGrid, fleet: readonly Placement[], random: Random): Placement[] {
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
  return berths.map((berth, ship) => placementOf(fleet[ship].name, berth));
}

function shotsAtOneLook(rules: Rules): number {
  const volley = rules.turns === 'salvo' ? rules.fleet.length : 1;
  return isHeavy(rules) ? Math.max(volley, Math.ceil((rules.width * rules.height) / HEAVY_LOOKS)) : volley;
}
