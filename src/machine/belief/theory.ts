// A theory supposes something about how the enemy places ships, and says two things: how well that explains the shots
// so far, and where the ships lie if it is right. `believe` mixes the theories by the first, which is Bayes' rule.
//
// Example: a 5×5 board, one ship of two cells, and a hit at B1. The covers are A1–B1, B1–C1 and B1–B2.
//
//   theory     berths it uses    covers among them    weight, from a prior of 1/2
//   uniform    40                3                    1/2 × 3/40 = 3/80
//   edge       16                2 (not B1–B2)        1/2 × 2/16 = 5/80
//
// So `edge` is now right 5 times in 8, and the chance of B2 is not 1/3 but 3/8 × 1/3 = 1/8.

import type { Berth } from '../../game/grid.js';
import { Crowding } from '../../game/packing.js';
import { type Evidence, explanations, type ShipInBerth } from '../../knowledge/evidence.js';
import type { Layout } from '../../knowledge/list.js';

export interface Theory {
  /** Gives nothing if the shots rule this theory out. */
  read(situation: Situation): Reading | undefined;
  /** The prior, times the chance of one whole layout if the theory is right. */
  weighLayout(berths: readonly Berth[]): number;
  /** Whether it counts on a ship in this very berth, so that covers with it must not be pruned. */
  expects?(berth: Berth): boolean;
  /** The whole fleets that it counts on, by the keys of their berths, so that a sample need not chance on them. */
  readonly fleets?: readonly ReadonlySet<string>[];
}

const keys = new WeakMap<Berth, string>();

/** The same for the same cells. */
export function keyOf(berth: Berth): string {
  let key = keys.get(berth);
  if (key === undefined) {
    key = berth.indexes.join();
    keys.set(berth, key);
  }
  return key;
}

/** For each layout, a weight in proportion to its chance. */
export function weighLayouts(evidence: Evidence, layouts: readonly Layout[], theories: readonly Theory[]): number[] {
  return layouts.map((layout) => {
    const berths = [...evidence.settled, ...layout.map(({ berth }) => berth)];
    return theories.reduce((sum, theory) => sum + theory.weighLayout(berths), 0);
  });
}

/** The evidence, with the hits explained in every way and the untouched berths in one list. */
export interface Situation {
  readonly evidence: Evidence;
  readonly covers: readonly Cover[];
  readonly free: readonly Berth[];
  /** For each free berth, the number of its group. */
  readonly owners: readonly number[];
}

export function situationOf(evidence: Evidence, theories: readonly Theory[] = []): Situation {
  const free: Berth[] = [];
  const owners: number[] = [];
  const isHit = evidence.struck.map(() => false);
  for (const hit of evidence.hits) isHit[hit] = true;
  evidence.groups.forEach(({ berths }, group) => {
    for (const berth of berths) {
      if (berth.indexes.some((index) => isHit[index])) continue;
      free.push(berth);
      owners.push(group);
    }
  });
  const expected = (berth: Berth): boolean => theories.some((theory) => theory.expects?.(berth));
  return { evidence, covers: listCovers(evidence, expected), free, owners };
}

/** What one theory makes of a situation. */
export interface Reading {
  /** In proportion to the chance that the theory is right. */
  readonly weight: number;
  /** The chance of each cover. */
  readonly covers: readonly number[];
  /** The ships expected in each free berth. The theory's next reading overwrites it. */
  readonly free: Float64Array;
}

/** One way to explain every hit. The ships that it does not mention are free. */
export type Cover = readonly ShipInBerth[];

const BEAM = 300;
/** Roughly the odds against a given cell holding a given ship, for ranking half-made covers. */
const EXTRA_HIT = 8;
/** Enough to rank a berth that some theory counts on above any other. */
const EXPECTED = 10_000;

/** The covers of the hits: all of them, or the likeliest when there are very many. */
function listCovers(evidence: Evidence, expected: (berth: Berth) => boolean): Cover[] {
  const { rules, groups, struck } = evidence;
  const crowding = new Crowding(rules);
  let beam: { cover: Cover; promise: number }[] = [{ cover: [], promise: 1 }];
  for (const { hit, options } of explanations(evidence)) {
    const favours = options.map(({ berth }) => (expected(berth) ? EXPECTED : 1));
    const grown: typeof beam = [];
    for (const { cover, promise } of beam) {
      if (cover.some(({ berth }) => berth.indexes.includes(hit))) {
        grown.push({ cover, promise });
        continue;
      }
      const left = groups.map(({ count }) => count);
      for (const { group, berth } of cover) {
        crowding.take(berth);
        left[group]--;
      }
      for (let step = 0; step < options.length; step++) {
        const option = options[step];
        if (left[option.group] === 0 || !crowding.allows(option.berth)) continue;
        const explained = option.berth.indexes.reduce((gain, index) => gain * (struck[index] ? EXTRA_HIT : 1), 1);
        grown.push({
          cover: [...cover, option],
          promise: (promise * explained * favours[step]) / groups[option.group].berths.length,
        });
      }
      for (const { berth } of cover) crowding.release(berth);
    }
    beam = grown.length > BEAM ? grown.sort((a, b) => b.promise - a.promise).slice(0, BEAM) : grown;
  }
  return beam.map(({ cover }) => cover);
}
