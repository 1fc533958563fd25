import type { TargetingGrid } from '../game/targeting-grid.js';
import { gatherEvidence } from '../odds/evidence.js';
import { listLayouts } from '../odds/list.js';
import { computeOdds } from '../odds/odds.js';
import { advise } from './advice.js';

/** A search this short settles nearly every position, and spares a count of its layouts. */
const SEARCH_WORK = 50_000;

/** What the hint and the adviser think with. */
export const counsel = { odds: computeOdds, advise, mayFit };

function mayFit(targeting: TargetingGrid): boolean {
  const { layouts, whole } = listLayouts(gatherEvidence(targeting), 1, SEARCH_WORK);
  if (layouts.length > 0 || whole) return layouts.length > 0;
  const odds = computeOdds(targeting);
  return odds.ok || odds.refusal.code !== 'impossible';
}
