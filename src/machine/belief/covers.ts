import { Crowding } from '../../game/crowding.js';
import { type Evidence, explanations, type ShipInBerth } from '../../odds/evidence.js';

/** One way to explain every hit. The ships that it does not mention are free. */
export type Cover = readonly ShipInBerth[];

const BEAM = 300;
/** Roughly the odds against a given cell holding a given ship, for ranking half-made covers. */
const EXTRA_HIT = 8;

/** The covers of the hits: all of them, or the likeliest when there are very many. */
export function listCovers(evidence: Evidence): Cover[] {
  const { rules, groups, struck } = evidence;
  const crowding = new Crowding(rules);
  let beam: { cover: Cover; promise: number }[] = [{ cover: [], promise: 1 }];
  for (const { hit, options } of explanations(evidence)) {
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
      for (const option of options) {
        if (left[option.group] === 0 || !crowding.allows(option.berth)) continue;
        const explained = option.berth.indexes.reduce((gain, index) => gain * (struck[index] ? EXTRA_HIT : 1), 1);
        grown.push({
          cover: [...cover, option],
          promise: (promise * explained) / groups[option.group].berths.length,
        });
      }
      for (const { berth } of cover) crowding.release(berth);
    }
    beam = grown.length > BEAM ? grown.sort((a, b) => b.promise - a.promise).slice(0, BEAM) : grown;
  }
  return beam.map(({ cover }) => cover);
}
