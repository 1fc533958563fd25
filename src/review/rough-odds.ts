// Odds for boards too big and full to cover the hits one by one. Every berth starts equally likely; then, hit by hit, the
// berths through it are made likelier or less so until about one ship is expected there. A few rounds settle them all.

import { countCells } from '../game/rules.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { gatherEvidence } from '../knowledge/evidence.js';

/** Set by time: a game on the largest board asks for over a thousand of these. */
const ROUNDS = 4;

/** For each cell, roughly the chance of a ship. */
export function roughOdds(known: TargetingGrid): Float64Array {
  const { grid, rules, groups, hits, sums, struck } = gatherEvidence(known);
  const totals = groups.map(({ berths }) => berths.length);
  const options = groups.flatMap(({ berths }, group) => berths.map(({ indexes }) => ({ group, indexes, weight: 1 })));
  const chanceOf = ({ group, weight }: (typeof options)[number]): number =>
    (groups[group].count * weight) / totals[group];
  // A hit is a total of one in one cell. A berth is listed once for each of the cells that it covers.
  const told = [...hits.map((hit) => ({ indexes: [hit], total: 1 })), ...sums.filter(({ name }) => !name)];
  const through = told.map((): typeof options => []);
  const toldAt = new Map(told.flatMap(({ indexes }, number) => indexes.map((index) => [index, through[number]])));
  for (const option of options) for (const index of option.indexes) toldAt.get(index)?.push(option);

  for (let round = 0; round < ROUNDS; round++) {
    told.forEach(({ total }, number) => {
      const excess = through[number].reduce((sum, option) => sum + chanceOf(option), 0) / total;
      for (const option of through[number]) {
        totals[option.group] += option.weight / excess - option.weight;
        option.weight /= excess;
      }
    });
  }
  const chances = new Float64Array(grid.cells.length);
  for (const option of options)
    for (const index of option.indexes) if (!struck[index]) chances[index] += chanceOf(option);
  const unhit = countCells(rules.fleet) - struck.filter(Boolean).length;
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
