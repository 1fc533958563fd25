import { Crowding } from '../game/packing.js';
import { choicesOf } from './choices.js';
import { type Evidence, explanations, isSimple, type ShipInBerth } from './evidence.js';
import { Search } from './search.js';

export type Layout = readonly ShipInBerth[];

interface Listing {
  readonly layouts: Layout[];
  /** Whether there are no more. */
  readonly whole: boolean;
}

/** Lists layouts until it has `limit` of them or has looked at `work` berths. */
export function listLayouts(evidence: Evidence, limit: number, work: number): Listing {
  return isSimple(evidence) ? listByHits(evidence, limit, work) : listBySearch(evidence, limit, work);
}

function listBySearch(evidence: Evidence, limit: number, work: number): Listing {
  const choices = choicesOf(evidence);
  const search = new Search(choices);
  const layouts: Layout[] = search.isDone ? [[]] : [];
  const whole = search.run(choices.all, work, (laid, last) => {
    for (const ship of last.slice(0, limit - layouts.length)) layouts.push([...laid, ship]);
    return layouts.length >= limit;
  });
  return { layouts, whole };
}

/** Explains the hits, and then places the rest. It has less to set up than the search, for a level that asks often. */
function listByHits(evidence: Evidence, limit: number, work: number): Listing {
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
