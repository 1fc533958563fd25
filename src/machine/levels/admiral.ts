import { gatherEvidence } from '../../knowledge/evidence.js';
import { theoriesFor } from '../belief/belief.js';
import { theoriesOf } from '../memory/habits.js';
import { hideFleet } from '../memory/hiding.js';
import { searchDeeply } from '../search/search.js';
import { chooseVolley } from '../volley.js';
import { appraise, expert } from './expert.js';
import type { Level } from './level.js';

/** Plays as `expert` does, with theories of its own for each opponent, and a deeper search. */
export const admiral: Level = {
  place: (rules, random, memory) => (memory && hideFleet(memory, random)) ?? expert.place(rules, random),
  aim(targeting, count, random, memory) {
    const theories = memory ? theoriesOf(memory) : theoriesFor(targeting.rules);
    const searched = count === 1 ? searchDeeply(gatherEvidence(targeting), theories) : undefined;
    if (searched !== undefined) return [targeting.grid.cells[searched]];
    return chooseVolley(targeting, count, random, (known) => appraise(known, theories, count === 1));
  },
};
