import { Crowding } from '../../game/crowding.js';
import type { Berth } from '../../game/grid.js';
import { type Evidence, explanations, type ShipInBerth } from '../../odds/evidence.js';

/** One way to explain every hit. The ships that it does not mention are free. */
export type Cover = readonly ShipInBerth[];

const BEAM = 300;
/** Roughly the odds against a given cell holding a given ship, for ranking half-made covers. */
const EXTRA_HIT = 8;
/** Enough to rank a berth that some theory counts on above any other. */
const EXPECTED = 10_000;

/** The covers of the hits: all of them, or the likeliest when there are very many. */
export function listCovers(evidence: Evidence, expected: (berth: Berth) => boolean): Cover[] {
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
      for (const [step, option] of options.entries()) {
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
