import { Crowding } from '../game/packing.js';
import { type Evidence, explanations, type ShipInBerth } from './evidence.js';

export type Layout = readonly ShipInBerth[];

/** Lists layouts until it has `limit` of them or has looked at `work` berths. `whole` says that there are no more. */
export function listLayouts(evidence: Evidence, limit: number, work: number): { layouts: Layout[]; whole: boolean } {
  const { groups } = evidence;
  const hits = explanations(evidence);
  const crowding = new Crowding(evidence.rules);
  const left = groups.map(({ count }) => count);
  const layouts: Layout[] = [];
  const layout: ShipInBerth[] = [];
  const stopped = (): boolean => work <= 0 || layouts.length >= limit;

  function attempt(ship: ShipInBerth, then: () => void): void {
    work--;
    if (left[ship.group] === 0 || !crowding.allows(ship.berth)) return;
    crowding.take(ship.berth);
    left[ship.group]--;
    layout.push(ship);
    then();
    layout.pop();
    left[ship.group]++;
    crowding.release(ship.berth);
  }

  function explainHits(): void {
    const open = hits.find(({ hit }) => !crowding.claims(hit));
    if (!open) return placeRest(0, 0);
    for (const option of open.options) if (!stopped()) attempt(option, explainHits);
  }

  function placeRest(group: number, from: number): void {
    if (group === groups.length) return void layouts.push([...layout]);
    if (left[group] === 0) return placeRest(group + 1, 0);
    const { berths } = groups[group];
    for (let step = from; step < berths.length && !stopped(); step++) {
      attempt({ group, berth: berths[step] }, () => placeRest(group, step + 1));
    }
  }

  if (groups.every(({ berths, count }) => berths.length >= count)) explainHits();
  return { layouts, whole: !stopped() };
}
