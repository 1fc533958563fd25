import { Random } from '../../game/random.js';
import { type Choices, choicesOf } from '../choices.js';
import type { Evidence, Tally } from '../evidence.js';
import { Search } from '../search.js';

/** The share of the work that is spent on learning whether the rest will do. */
const PROBING = 0.02;
const MOST_PROBING = 3e6;

/** The exact tally under any rules, unless that takes more than `work` looks at a berth. */
export function countBySearch(evidence: Evidence, work: number): Tally | undefined {
  const choices = choicesOf(evidence);
  const search = new Search(choices);
  const tally = { layouts: Number(search.isDone), covered: new Float64Array(evidence.grid.cells.length) };
  const uses = new Float64Array(choices.all.length);
  const probing = Math.min(work * PROBING, MOST_PROBING);
  const count = (limit: number): boolean =>
    search.run(choices.all, limit, (laid, last) => {
      for (const { id } of laid) uses[id] += last.length;
      for (const { id } of last) uses[id]++;
      tally.layouts += last.length;
      return false;
    });

  // A small count is over sooner than its forecast.
  if (!count(probing)) {
    if (forecast(choices, probing).work > work) return undefined;
    uses.fill(0);
    tally.layouts = 0;
    if (!count(work)) return undefined;
  }
  for (const { id, berth } of choices.all) for (const index of berth.indexes) tally.covered[index] += uses[id];
  return tally;
}

/** About how many layouts there are, and how much work it is to count them. */
export function forecast(choices: Choices, work: number): { layouts: number; work: number } {
  const search = new Search(choices);
  const random = new Random('forecast');
  const sum = { layouts: 0, work: 0 };
  let probes = 0;
  for (; search.work <= work; probes++) {
    const probe = search.probe(choices.all, random);
    sum.layouts += probe.layouts;
    sum.work += probe.work;
  }
  return { layouts: sum.layouts / probes, work: sum.work / probes };
}
