// The one opinion of a position that the hint, the adviser and the review share, so that they can't disagree.

import type { Cell } from '../game/cell.js';
import { Random } from '../game/random.js';
import type { Rules } from '../game/rules.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { theoriesFor } from '../machine/belief/belief.js';
import { countPlacements } from '../machine/levels/density.js';
import { appraise } from '../machine/levels/expert.js';
import { type Appraisal, chooseVolley } from '../machine/volley.js';

/** Cells times the cells of the fleet: a preset has 2,000 at most. Beyond this, `expert` would take minutes over a long game. */
const HEAVY = 6000;

export function isHeavy({ width, height, fleet }: Rules): boolean {
  return width * height * fleet.reduce((sum, { size }) => sum + size, 0) > HEAVY;
}

/** As `expert` scores each cell, or under heavy rules as `density` does. */
export function opinionOf(known: TargetingGrid, lookAhead: boolean = false): Appraisal {
  return isHeavy(known.rules) ? countPlacements(known) : appraise(known, theoriesFor(known.rules), lookAhead);
}

/** The cells to fire at. The review finds no fault with any of them. */
export function advise(known: TargetingGrid, count: number, opinion: typeof opinionOf = opinionOf): Cell[] {
  const random = new Random('advice', 'shot', known.answers.length);
  const first = opinion(known, count === 1);
  // Under heavy rules a volley is chosen at one look.
  const look = (position: TargetingGrid): Appraisal =>
    position === known || isHeavy(known.rules) ? first : opinionOf(position);
  return chooseVolley(known, count, random, look);
}
