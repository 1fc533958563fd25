// A volley's totals tie the ships together, so they can't be taken one at a time. Whole layouts are weighed instead: all
// of them when they are few, and otherwise a sample.

import type { Berth } from '../../game/grid.js';
import { Random } from '../../game/random.js';
import { choose, type Evidence } from '../../knowledge/evidence.js';
import { type Layout, listLayouts } from '../../knowledge/list.js';
import { walkLayouts } from '../../knowledge/sampling/walk.js';
import { SAMPLING } from '../tuning.js';
import { keyOf, type Theory, weighLayouts } from './theory.js';

/** Layouts that agree with the answers, each with a weight in proportion to its chance. */
export interface Sample {
  readonly layouts: readonly Layout[];
  readonly weights: readonly number[];
}

/** The same evidence always gives the same sample. It is empty if no layout was found in time. */
export function sampleOf(evidence: Evidence, theories: readonly Theory[]): Sample {
  const listed = listLayouts(evidence, SAMPLING.listed, SAMPLING.listingWork);
  if (listed.whole) return { layouts: listed.layouts, weights: weighLayouts(evidence, listed.layouts, theories) };

  const drawn = walk(evidence);
  // A drawn layout stands for many. A remembered fleet, which the walk would hardly meet, stands for itself alone.
  const stoodFor = countRoughly(evidence, drawn) / drawn.length;
  const remembered = theories.flatMap(({ fleets = [] }) => fleets).flatMap((fleet) => layoutsOn(evidence, fleet));
  return {
    layouts: [...drawn, ...remembered],
    weights: [
      ...weighLayouts(evidence, drawn, theories).map((weight) => weight * stoodFor),
      ...weighLayouts(evidence, remembered, theories),
    ],
  };
}

function walk(evidence: Evidence): Layout[] {
  const drawn: Layout[] = [];
  let visits = 0;
  walkLayouts(evidence, new Random('belief'), SAMPLING.steps, (layout) => {
    if (visits % SAMPLING.spacing === 0) drawn.push([...layout]);
    visits++;
  });
  return drawn;
}

/** The layouts that a sample was drawn from, if each ship lay without regard to the others. */
function countRoughly({ groups }: Evidence, drawn: readonly Layout[]): number {
  const uses = groups.map(() => new Map<Berth, number>());
  for (const layout of drawn) {
    for (const { group, berth } of layout) uses[group].set(berth, (uses[group].get(berth) ?? 0) + 1);
  }
  return groups.reduce((layouts, { count }, group) => {
    const squares = [...uses[group].values()].reduce((sum, times) => sum + times * times, 0);
    const all = count * drawn.length;
    return layouts * Math.max(1, choose((all * all) / squares, count));
  }, 1);
}

/** The ways, if any, in which a fleet on these very berths agrees with the answers. */
function layoutsOn(evidence: Evidence, fleet: ReadonlySet<string>): Layout[] {
  const held = (berth: Berth): boolean => fleet.has(keyOf(berth));
  if (!evidence.settled.every(held)) return [];
  const groups = evidence.groups.map((group) => ({ ...group, berths: group.berths.filter(held) }));
  return listLayouts({ ...evidence, groups }, SAMPLING.listed, SAMPLING.listingWork).layouts;
}
