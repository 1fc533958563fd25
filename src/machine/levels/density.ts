import { randomFleet } from '../../game/random-fleet.js';
import type { TargetingGrid } from '../../game/targeting-grid.js';
import { gatherEvidence } from '../../knowledge/evidence.js';
import { sureIndexes } from '../../knowledge/wrecks.js';
import { type Appraisal, chooseVolley } from '../volley.js';
import type { Level } from './level.js';
import { suspicionOf } from './suspicion.js';

/** How much more a berth counts for each unexplained hit in it. */
const HIT_WEIGHT = 30;

/** Fires where most placements fit, taking each ship alone. */
export const density: Level = {
  place: randomFleet,
  aim: (targeting, count, random) => chooseVolley(targeting, count, random, countPlacements),
};

export function countPlacements(targeting: TargetingGrid): Appraisal {
  const { grid, groups } = gatherEvidence(targeting);
  // Cubed, a share of hits comes close to the odds that it gives on its cell, against an unshot one on a classic board.
  const cellWeights = suspicionOf(targeting).map((share) => 1 + (HIT_WEIGHT - 1) * share * share * share);
  for (const { sunk, berths } of groups) if (sunk) for (const index of sureIndexes(berths)) cellWeights[index] = 0;
  const scores = new Float64Array(grid.cells.length);
  const chances = new Float64Array(grid.cells.length);
  for (const { berths, count } of groups.filter(({ sunk }) => !sunk)) {
    const weights: number[] = [];
    let total = 0;
    for (const { indexes } of berths) {
      let weight = count;
      for (let part = 0; part < indexes.length; part++) weight *= cellWeights[indexes[part]];
      weights.push(weight);
      total += weight;
    }
    berths.forEach(({ indexes }, step) => {
      const chance = (weights[step] * count) / (total || 1);
      for (let part = 0; part < indexes.length; part++) {
        scores[indexes[part]] += weights[step];
        chances[indexes[part]] += chance;
      }
    });
  }
  return { scores, chances };
}
