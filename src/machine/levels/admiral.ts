import { gatherEvidence } from '../../knowledge/evidence.js';
import { theoriesFor } from '../belief/belief.js';
import { drawHunch, followHunch } from '../belief/hunch.js';
import { theoriesOf } from '../memory/habits.js';
import { hideFleet } from '../memory/hiding.js';
import { salvoFleet, salvoTheories } from '../salvo.js';
import { searchDeeply } from '../search/search.js';
import { HUNCH, type HunchTuning, type Reach, SEARCH } from '../tuning.js';
import { chooseVolley } from '../volley.js';
import { appraise, expert } from './expert.js';
import type { Level } from './level.js';

/** Plays as `expert` does, with theories of its own for each opponent, a hunch for each game, and a deeper search. */
export const admiral = admiralWith(HUNCH, SEARCH);

export function admiralWith(tuning: HunchTuning, reach: Reach): Level {
  return {
    // A decoy works on a stranger, not on someone who has seen it.
    place: (rules, random, memory) =>
      (memory?.hunts.length ? hideFleet(memory, random) : salvoFleet(rules, random)) ?? expert.place(rules, random),
    aim(targeting, count, random, memory, steady) {
      const { rules, grid } = targeting;
      const theories = [...(memory ? theoriesOf(memory) : theoriesFor(rules)), ...salvoTheories(rules)];
      if (count > 1) return chooseVolley(targeting, count, random, (known) => appraise(known, theories, false));
      const evidence = gatherEvidence(targeting);
      const leaning = steady ? followHunch(drawHunch(rules, steady, tuning), evidence, theories) : theories;
      const searched = searchDeeply(evidence, leaning, reach);
      if (searched !== undefined) return [grid.cells[searched]];
      return chooseVolley(targeting, 1, random, (known) => appraise(known, leaning, true));
    },
  };
}
