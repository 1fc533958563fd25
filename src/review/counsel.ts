import type { TargetingGrid } from '../game/targeting-grid.js';
import { computeOdds, isPossible } from '../odds/odds.js';
import { advise } from './advice.js';

/** What the hint and the adviser think with. */
export const counsel = { odds: computeOdds, advise, mayFit };

/** Answers that are too hard to check are believed. */
function mayFit(targeting: TargetingGrid): boolean {
  return isPossible(targeting) !== false;
}
