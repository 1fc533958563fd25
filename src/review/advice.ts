// The one opinion of a position that the hint, the adviser and the review share, so that they can't disagree.

import type { Cell } from '../game/cell.js';
import { Random } from '../game/random.js';
import type { Rules } from '../game/rules.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { tellsTotals } from '../game/turns.js';
import { theoriesFor } from '../machine/belief/belief.js';
import { appraise } from '../machine/levels/expert.js';
import { type Appraisal, chooseVolley } from '../machine/volley.js';
import { roughOdds } from './rough-odds.js';

/** Beyond either of these, `expert` would take too long over a whole game. A preset has 100 cells, and 20 of ships at most. */
const LIGHT = { cells: 15 * 15, shipCells: 30 };

export function isHeavy({ width, height, fleet }: Rules): boolean {
  return width * height > LIGHT.cells || fleet.reduce((sum, { size }) => sum + size, 0) > LIGHT.shipCells;
}

/** Whether the answers leave so much open that each opinion and each count of the odds takes many times as long. */
export function isMurky(rules: Rules): boolean {
  return tellsTotals(rules) || rules.reveal === 'never';
}

/** As `expert` scores each cell, or under heavy rules by its rough chance. */
export function opinionOf(known: TargetingGrid, lookAhead: boolean = false): Appraisal {
  if (!isHeavy(known.rules)) return appraise(known, theoriesFor(known.rules), lookAhead);
  const chances = roughOdds(known);
  return { scores: chances, chances };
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
