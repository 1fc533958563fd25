// The theory that a known fleet is back, whole or with one ship moved. There are so few such layouts that they are
// counted exactly.
//
// Example: the known fleet is A1–B1 and A3–B3, one ship has moved, and there is a hit at E5. Either ship could be the one
// at E5, so each of the two old berths is still held with a chance of a half.

import type { Berth } from '../../game/grid.js';
import { Crowding } from '../../game/packing.js';
import type { Rules } from '../../game/rules.js';
import { keyOf, type Reading, type Situation, type Theory } from '../belief/theory.js';
import { type Berths, berthsLike } from './berths.js';

/** Ships that stay, and the berths open to one that does not. Each of its layouts has the same weight. */
interface Pattern {
  readonly kept: ReadonlySet<string>;
  readonly moved?: ReadonlySet<string>;
  readonly weight: number;
}

export class RepeatTheory implements Theory {
  readonly fleets: readonly ReadonlySet<string>[];
  readonly #patterns: readonly Pattern[];

  private constructor(patterns: readonly Pattern[]) {
    this.#patterns = patterns;
    this.fleets = patterns.filter(({ moved }) => !moved).map(({ kept }) => kept);
  }

  /** Any one of some fleets. */
  static oneOf(fleets: readonly Berths[], prior: number): RepeatTheory {
    return new RepeatTheory(
      fleets.map((fleet) => ({ kept: new Set(fleet.map(keyOf)), weight: prior / fleets.length })),
    );
  }

  /** A fleet with any one of its ships anywhere. */
  static oneMoved(rules: Rules, fleet: Berths, prior: number): RepeatTheory {
    const patterns = fleet.map((ship) => {
      const kept = fleet.filter((other) => other !== ship);
      const crowding = new Crowding(rules, kept);
      const open = berthsLike(rules, ship).filter((berth) => crowding.allows(berth));
      return {
        kept: new Set(kept.map(keyOf)),
        moved: new Set(open.map(keyOf)),
        weight: prior / fleet.length / open.length,
      };
    });
    return new RepeatTheory(patterns);
  }

  expects(berth: Berth): boolean {
    return this.#patterns.some(({ kept }) => kept.has(keyOf(berth)));
  }

  weighLayout(berths: readonly Berth[]): number {
    const keys = berths.map(keyOf);
    return this.#patterns.reduce(
      (sum, pattern) => sum + (countStrays(pattern, keys) === undefined ? 0 : pattern.weight),
      0,
    );
  }

  read({ evidence, covers, free }: Situation): Reading | undefined {
    const settled = evidence.settled.map(keyOf);
    const patterns = this.#patterns.filter((pattern) => countStrays(pattern, settled) !== undefined);
    if (patterns.length === 0) return undefined;
    const places = new Map(free.map((berth, step) => [keyOf(berth), step]));
    const found = covers.map((cover) => [...settled, ...cover.map(({ berth }) => keyOf(berth))]);
    const coverWeights = covers.map(() => 0);
    const expected = new Float64Array(free.length);

    for (const pattern of patterns) {
      const open = [...(pattern.moved ?? [])].flatMap((key) => places.get(key) ?? []);
      found.forEach((keys, cover) => {
        const strays = countStrays(pattern, keys);
        if (strays === undefined) return;
        const hidden = [...pattern.kept].filter((key) => !keys.includes(key)).map((key) => places.get(key) ?? -1);
        if (hidden.includes(-1)) return;
        const roaming = pattern.moved !== undefined && strays === 0;
        const weight = pattern.weight * (roaming ? open.length : 1);
        coverWeights[cover] += weight;
        for (const step of hidden) expected[step] += weight;
        if (roaming) for (const step of open) expected[step] += pattern.weight;
      });
    }
    const weight = coverWeights.reduce((sum, part) => sum + part, 0);
    if (weight === 0) return undefined;
    return { weight, covers: coverWeights.map((part) => part / weight), free: expected.map((part) => part / weight) };
  }
}

/** How many of these berths are not among the kept ones: 0, or 1 for the moved ship. Nothing if the pattern can't give them. */
function countStrays({ kept, moved }: Pattern, keys: readonly string[]): number | undefined {
  let strays = 0;
  for (const key of keys) {
    if (kept.has(key)) continue;
    if (strays > 0 || !moved?.has(key)) return undefined;
    strays++;
  }
  return strays;
}
