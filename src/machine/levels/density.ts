import { randomFleet } from '../../game/random-fleet.js';
import type { TargetingGrid } from '../../game/targeting-grid.js';
import { gatherEvidence } from '../../knowledge/evidence.js';
import type { Level } from './level.js';
import { type Appraisal, chooseVolley } from '../volley.js';

/** How much more a berth counts for each unexplained hit in it. */
const HIT_WEIGHT = 30;

/** Fires where most placements fit, taking each ship alone. */
export const density: Level = {
  place: randomFleet,
  aim: (targeting, count, random) => chooseVolley(targeting, count, random, countPlacements),
};

export function countPlacements(targeting: TargetingGrid): Appraisal {
  const { grid, groups, struck } = gatherEvidence(targeting);
  const wrecked = grid.cells.map(() => false);
  for (const { berths } of groups.filter(({ sunk }) => sunk)) {
    for (const index of berths[0]?.indexes ?? [])
      wrecked[index] ||= berths.every(({ indexes }) => indexes.includes(index));
  }
  function cellWeight(index: number): number {
    if (wrecked[index]) return 0;
    return struck[index] ? HIT_WEIGHT : 1;
  }
  const scores = grid.cells.map(() => 0);
  const chances = grid.cells.map(() => 0);
  for (const { berths, count } of groups.filter(({ sunk }) => !sunk)) {
    const weights = berths.map(({ indexes }) => indexes.reduce((weight, index) => weight * cellWeight(index), count));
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
