import { choose, type Evidence, isSimple } from '../../knowledge/evidence.js';
import { listLayouts } from '../../knowledge/list.js';
import { situationOf, type Theory, weighLayouts } from '../belief/theory.js';
import { orderMatters } from '../endgame.js';
import { type Reach, SEARCH } from '../tuning.js';
import { Playout } from './playout.js';
import { type LayoutTable, tabulate } from './table.js';

/** The rough count ignores clashes, so a list is tried even when that count is this many times too long. */
const OVERCOUNT = 1.5;
/** The berths that listing may try, for each layout that it may list. */
const LISTING_WORK = 10;

/**
 * Of the most promising cells, the one with the fewest misses expected when the game is played out from it. Gives
 * nothing while there are too many layouts to list.
 */
export function searchDeeply(evidence: Evidence, theories: readonly Theory[], reach = SEARCH): number | undefined {
  const table = tableOf(evidence, theories, reach);
  if (!table) return undefined;
  const playout = new Playout(table, reach.work);
  const candidates = playout.candidates().slice(0, reach.candidates);
  let best = candidates.at(0);
  if (candidates.length === 1) return best;
  let fewest = Infinity;
  for (const cell of candidates) {
    const misses = playout.missesFrom(cell);
    if (misses < fewest - 1e-9) [best, fewest] = [cell, misses];
  }
  return best;
}

/** Every layout left, weighed by the theories, if no totals tie the ships together, they are within reach, and the order of shots can matter. */
export function tableOf(evidence: Evidence, theories: readonly Theory[], reach: Reach): LayoutTable | undefined {
  if (!orderMatters(evidence)) return undefined;
  if (!isSimple(evidence) || countRoughly(evidence) > reach.layouts * OVERCOUNT) return undefined;
  const { layouts, whole } = listLayouts(evidence, reach.layouts + 1, reach.layouts * LISTING_WORK);
  return whole ? tabulate(evidence, layouts, weighLayouts(evidence, layouts, theories)) : undefined;
}

/** The layouts, if ships not yet found never clashed. It saves starting a list that can't be finished. */
function countRoughly(evidence: Evidence): number {
  const { covers, owners } = situationOf(evidence);
  const free = evidence.groups.map(() => 0);
  for (const group of owners) free[group]++;
  let layouts = 0;
  for (const cover of covers) {
    const left = evidence.groups.map(({ count }) => count);
    for (const { group } of cover) left[group]--;
    layouts += left.reduce((ways, count, group) => ways * choose(free[group], count), 1);
  }
  return layouts;
}
