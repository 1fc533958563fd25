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
  for (const index of groups.flatMap(({ sunk, berths }) => (sunk ? sureIndexes(berths) : []))) cellWeights[index] = 0;
  const scores = grid.cells.map(() => 0);
  const chances = grid.cells.map(() => 0);
  for (const { berths, count } of groups.filter(({ sunk }) => !sunk)) {
    const weights = berths.map(({ indexes }) => indexes.reduce((weight, index) => weight * cellWeights[index], count));
    const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
    berths.forEach(({ indexes }, step) => {
      for (const index of indexes) {
        scores[index] += weights[step];
        chances[index] += (weights[step] * count) / total;
      }
    });
  }
  return { scores, chances };
}
