import { randomFleet } from '../game/random-fleet.js';
import { Random } from '../game/random.js';
import { PRESETS, type Rules, sameRules } from '../game/rules.js';
import type { Placement } from '../game/ship.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { advise, isHeavy } from './advice.js';
import { meanWithin, reshuffled, shotsToSink } from './playouts.js';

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
