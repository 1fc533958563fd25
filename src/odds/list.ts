import { Crowding } from '../game/crowding.js';
import { type Evidence, explanations, type Mooring } from './evidence.js';

export type Layout = readonly Mooring[];

/** Lists layouts until it has `limit` of them or has looked at `work` berths. `whole` says that there are no more. */
export function listLayouts(evidence: Evidence, limit: number, work: number): { layouts: Layout[]; whole: boolean } {
  const { squadrons } = evidence;
  const hits = explanations(evidence);
  const crowding = new Crowding(evidence.rules);
  const left = squadrons.map(({ count }) => count);
  const layouts: Layout[] = [];
  const layout: Mooring[] = [];
  const stopped = (): boolean => work <= 0 || layouts.length >= limit;

  function attempt(mooring: Mooring, then: () => void): void {
    work--;
    if (left[mooring.squadron] === 0 || !crowding.allows(mooring.berth)) return;
    crowding.take(mooring.berth);
    left[mooring.squadron]--;
    layout.push(mooring);
    then();
    layout.pop();
    left[mooring.squadron]++;
    crowding.release(mooring.berth);
  }

  function explainHits(): void {
    const open = hits.find(({ hit }) => !crowding.claims(hit));
    if (!open) return placeRest(0, 0);
    for (const option of open.options) if (!stopped()) attempt(option, explainHits);
  }

  function placeRest(squadron: number, from: number): void {
    if (squadron === squadrons.length) return void layouts.push([...layout]);
    if (left[squadron] === 0) return placeRest(squadron + 1, 0);
    const { berths } = squadrons[squadron];
    for (let step = from; step < berths.length && !stopped(); step++) {
      attempt({ squadron, berth: berths[step] }, () => placeRest(squadron, step + 1));
    }
  }

  if (squadrons.every(({ berths, count }) => berths.length >= count)) explainHits();
  return { layouts, whole: !stopped() };
}
