import type { Evidence, Tally } from '../evidence.js';
import { Sweep } from './sweep.js';

/**
 * The exact tally, unless it takes more than `work` states a sweep.
 *
 * Ships that cross a sweep's lines are what make it big. But at most half the fleet lies the rarer way, so two
 * sweeps that each allow few crossings count every layout once, far sooner than one that allows them all.
 */
export function countLayouts(evidence: Evidence, work: number): Tally | undefined {
  if (!Sweep.canHold(evidence)) return undefined;
  const ships = evidence.groups.reduce((sum, { size, count }) => sum + (size > 1 ? count : 0), 0);
  const tally = { layouts: 0, covered: new Float64Array(evidence.grid.cells.length) };
  // The larger share of crossings goes to the sweep with the shorter lines.
  const [first, second] =
    evidence.grid.width <= evidence.grid.height ? (['right', 'down'] as const) : (['down', 'right'] as const);
  if (!new Sweep(evidence, first, ships >> 1).addTo(tally, work)) return undefined;
  if (ships > 0 && !new Sweep(evidence, second, (ships - 1) >> 1).addTo(tally, work)) return undefined;
  return tally;
}
