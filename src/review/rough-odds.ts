// Odds for boards too big and full to cover the hits one by one. Every berth starts equally likely; then, hit by hit, the
// berths through it are made likelier or less so until about one ship is expected there. A few rounds settle them all.

import type { TargetingGrid } from '../game/targeting-grid.js';
import { gatherEvidence } from '../knowledge/evidence.js';

/** Set by time: a game on the largest board asks for over a thousand of these. */
const ROUNDS = 4;

/** For each cell, roughly the chance of a ship. */
export function roughOdds(known: TargetingGrid): Float64Array {
  const { grid, rules, groups, hits, struck } = gatherEvidence(known);
  const totals = groups.map(({ berths }) => berths.length);
  const options = groups.flatMap(({ berths }, group) => berths.map(({ indexes }) => ({ group, indexes, weight: 1 })));
  const chanceOf = ({ group, weight }: (typeof options)[number]): number =>
    (groups[group].count * weight) / totals[group];
  const through = grid.cells.map((): typeof options => []);
  for (const option of options) for (const index of option.indexes) if (struck[index]) through[index].push(option);

  for (let round = 0; round < ROUNDS; round++) {
    for (const hit of hits) {
      const expected = through[hit].reduce((sum, option) => sum + chanceOf(option), 0);
      for (const option of through[hit]) {
        totals[option.group] += option.weight / expected - option.weight;
        option.weight /= expected;
      }
    }
  }
  const chances = new Float64Array(grid.cells.length);
  for (const option of options)
    for (const index of option.indexes) if (!struck[index]) chances[index] += chanceOf(option);
  const unhit = rules.fleet.reduce((sum, { size }) => sum + size, 0) - struck.filter(Boolean).length;
  return scaledTo(unhit, chances);
}

/** Ships can't share a cell, so what is over 1 goes to the others. */
function scaledTo(total: number, chances: Float64Array): Float64Array {
  let scaled = chances;
  for (let round = 0; round < ROUNDS * 4; round++) {
    const factor = total / (scaled.reduce((sum, chance) => sum + chance, 0) || 1);
    scaled = scaled.map((chance) => Math.min(1, chance * factor));
  }
  return scaled;
}
