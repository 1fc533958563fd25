// How many shots a shooter needs, found by playing games out.

import type { Cell } from '../game/cell.js';
import { OceanGrid } from '../game/ocean-grid.js';
import { Crowding } from '../game/packing.js';
import { randomFleet } from '../game/random-fleet.js';
import { Random } from '../game/random.js';
import { insist } from '../game/result.js';
import { countCells, PRESETS, type Rules, sameRules } from '../game/rules.js';
import { allStraight, berthOf, kindOf, type Placement, placementOf } from '../game/berths.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { callSize, callsVolleys, tellsTotals } from '../game/turns.js';
import { berthsFor } from '../knowledge/fates.js';
import { isFleetSunk } from '../knowledge/wrecks.js';
import { advise, isHeavy, isMurky } from './advice.js';

/** The mean of `battleship arena --level expert --games 10000` or more, with each rule set's flags. */
const MEASURED: readonly (readonly [Rules, number])[] = [
  [PRESETS.standard, 84.3],
  [PRESETS.classic, 44.3],
  [{ ...PRESETS.classic, reveal: 'sunk' }, 44.4],
  [PRESETS['sea-battle'], 56.0],
  [PRESETS.salvo, 49.6],
  // These are slow to play, so they come from `bench/coach.ts`: ±0.6 in 600 games, and ±1.0 in 300.
  [PRESETS.shapes, 46.9],
  [PRESETS['blind-salvo'], 66.4],
];

/** The shots that are played out for an estimate: about two seconds' worth for par, and a fifth of one for the rest. */
const PAR_SHOTS = 4000;
const REST_SHOTS = 400;

/** Set by time, so that par takes two or three seconds under `blind-salvo` and `shapes` too. */
const SLOWER = { totals: 10, silent: 4, shapes: 3 };

const estimated = new WeakMap<Rules, number>();

/** A budget of shots, cut down under rules that make each of them slower to choose. */
export function affordable(rules: Rules, shots: number): number {
  if (isMurky(rules)) return shots / (tellsTotals(rules) ? SLOWER.totals : SLOWER.silent);
  return allStraight(rules) ? shots : shots / SLOWER.shapes;
}

/** The mean shots that `expert` needs for a random fleet. */
export function parOf(rules: Rules): number {
  const alike = (other: Rules): boolean => sameRules(forOneShooter(other), forOneShooter(rules));
  const par = MEASURED.find(([other]) => alike(other))?.[1] ?? estimated.get(rules) ?? estimatePar(rules);
  estimated.set(rules, par);
  return par;
}

/** Without all that a lone shooter can't feel: who fires when, unless shots come in volleys, and what ships are called. */
function forOneShooter(rules: Rules): Rules {
  const names = rules.fleet.map(({ name }) => name);
  const fleet = rules.fleet.map((kind) => ({
    ...kind,
    guns: callsVolleys(rules) ? kind.guns : undefined,
    name: String(names.indexOf(kind.name)),
  }));
  const alone = { ...rules, fleet, equalTurns: undefined };
  return callsVolleys(rules) ? alone : { ...alone, turns: 'alternate', answers: undefined, volley: undefined };
}

/** How a game has gone so far. */
interface Course {
  readonly givenAway: number;
  /** Hits beyond the sum of the chances. It averages 0. */
  readonly extraHits: number;
}

/**
 * The shots that `expert` would expect to need from here. A few games played out are several shots off, which would
 * swamp the luck of a short game. So it starts as a reckoning from par, and is left to them by half of par.
 */
export function stillNeeded(known: TargetingGrid, fleet: readonly Placement[], course: Course): number {
  if (isFleetSunk(known)) return 0;
  const { rules, answers, reports } = known;
  const par = parOf(rules);
  if (answers.length === 0) return par;
  // Coming upon a ship saves about half of the misses that it takes to find one.
  const hitWorth = (par - countCells(rules.fleet)) / rules.fleet.length / 2;
  const unhit = countCells(rules.fleet) - reports.reduce((sum, { hits }) => sum + hits, 0);
  const reckoned = Math.max(unhit, par + course.givenAway - answers.length - hitWorth * course.extraHits);
  const trust = Math.min(1, answers.length / (par / 2)) ** 2;
  return (1 - trust) * reckoned + trust * playedOut(known, fleet);
}

/** The true fleet only starts the search for possible ones. */
function playedOut(known: TargetingGrid, fleet: readonly Placement[]): number {
  const random = new Random('still needed');
  let imagined = fleet;
  return meanWithin(isHeavy(known.rules) ? 0 : affordable(known.rules, REST_SHOTS), () => {
    imagined = reshuffled(known, imagined, random);
    return shotsToSink(known, imagined, advise);
  });
}

function estimatePar(rules: Rules): number {
  const random = new Random('par');
  const budget = isHeavy(rules) ? PAR_SHOTS / 5 : (PAR_SHOTS * 100) / Math.max(100, rules.width * rules.height);
  return meanWithin(affordable(rules, budget), () =>
    shotsToSink(new TargetingGrid(rules), randomFleet(rules, random), advise),
  );
}

export type Shooter = (known: TargetingGrid, count: number) => readonly Cell[];

/** Under heavy rules, a whole game is played in about this many looks at the board. */
const HEAVY_LOOKS = 150;
/** How often each ship is moved between one imagined fleet and the next. */
const SHUFFLES = 3;

/** The further shots that sink a fleet, after those that are known. A salvo's shooter loses no ship. */
export function shotsToSink(start: TargetingGrid, fleet: readonly Placement[], shooter: Shooter): number {
  const { rules, answers, heard } = start;
  const ocean = insist(OceanGrid.withFleet(rules, fleet));
  for (const { cell } of answers) ocean.receive(cell);
  const known = new TargetingGrid(rules, heard);
  while (ocean.shipsAfloat > 0) {
    for (const told of ocean.answer(shooter(known, shotsAtOneLook(known)))) known.record(told);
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
  const possible = fleet.map(({ name }) => berthsFor(known, kindOf(rules, name)!));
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

function shotsAtOneLook(known: TargetingGrid): number {
  const { rules } = known;
  const volley = callSize(known);
  return isHeavy(rules) ? Math.max(volley, Math.ceil((rules.width * rules.height) / HEAVY_LOOKS)) : volley;
}
