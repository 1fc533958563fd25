import { type Evidence, isSimple, type Tally } from '../evidence.js';
import { countBySearch } from './by-search.js';
import { Lines } from './lines.js';
import { Sweep } from './sweep.js';

/** The search looks at about this many berths in the time of one state of a sweep. */
const LOOKS_PER_STATE = 2;

/** The exact tally, unless a pass takes more than `work`, in states of a sweep. Whole lines are the faster way. */
export function countLayouts(evidence: Evidence, work: number): Tally | undefined {
  const straight = evidence.groups.every(({ berths }) => berths.every(({ direction }) => direction !== undefined));
  if (!straight || !isSimple(evidence)) return countBySearch(evidence, work * LOOKS_PER_STATE);
  return countBy(Lines, evidence, work) ?? countBy(Sweep, evidence, work);
}

/**
 * Ships that cross a pass's lines are what make it big. But at most half the fleet lies the rarer way, so two
 * passes that each allow few crossings count every layout once, far sooner than one that allows them all.
 */
export function countBy(Pass: typeof Lines | typeof Sweep, evidence: Evidence, work: number): Tally | undefined {
  if (!Pass.canHold(evidence)) return undefined;
  const ships = evidence.groups.reduce((sum, { size, count }) => sum + (size > 1 ? count : 0), 0);
  const tally = { layouts: 0, covered: new Float64Array(evidence.grid.cells.length) };
  // The larger share of crossings goes to the pass with the shorter lines.
  const [first, second] =
    evidence.grid.width <= evidence.grid.height ? (['right', 'down'] as const) : (['down', 'right'] as const);
  if (!new Pass(evidence, first, ships >> 1).addTo(tally, work)) return undefined;
  if (ships > 0 && !new Pass(evidence, second, (ships - 1) >> 1).addTo(tally, work)) return undefined;
  return tally;
}
