import type { Placement } from '../game/berths.js';
import { randomFleet as drawFleet } from '../game/random-fleet.js';
import { Random as Stream } from '../game/random.js';
import type { Rules } from '../game/rules.js';
import { bad, faultInSeed, throwIf } from './arguments.js';
import { requireRules } from './rules.js';

/** A repeatable stream of chance, named by a seed and, if you like, a purpose: `new Random(seed, 'fleet')`. */
export class Random extends Stream {
  constructor(...names: readonly (string | number)[]) {
    for (const name of names.length > 0 ? names : [undefined]) throwIf(faultInSeed(name));
    super(...names);
  }

  override below(limit: number): number {
    if (!Number.isSafeInteger(limit) || limit < 1) throwIf(bad('limit', 'a whole number, at least 1'));
    return super.below(limit);
  }

  override pick<Item>(items: readonly Item[]): Item {
    if (!(items?.length > 0)) throwIf(bad('items', 'an array that is not empty'));
    return super.pick(items);
  }
}

/** A whole fleet, every legal layout being equally likely. */
export function randomFleet(rules: Rules, random: Random): Placement[] {
  const sound = requireRules(rules);
  if (!(random instanceof Random)) throwIf(bad('random', 'a Random, such as new Random(1)'));
  return drawFleet(sound, random);
}
