import { Random } from './random.js';
import { presetOf, type Rules, SWITCH_NAMES, SWITCHES } from './rules.js';

/** A short name to store things under, the same for all rules that `sameRules` takes for the same. */
export function rulesKey(rules: Rules): string {
  const ships = rules.fleet.map(({ name, size }) => [name, size]).sort();
  // Files are named by this, so its spelling is fixed: a switch at its first value is left out.
  const switched = SWITCH_NAMES.filter((name) => rules[name] !== SWITCHES[name][0]).map((name) => [name, rules[name]]);
  const spelt = JSON.stringify([rules.width, rules.height, ships, switched]);
  return presetOf(rules) ?? `custom-${new Random(spelt).seed().slice(0, 12)}`;
}
