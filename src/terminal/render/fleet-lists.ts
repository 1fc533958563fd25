import { countKinds } from '../../game/rules.js';
import type { SeatNumber } from '../../game/shot.js';
import { targetingOf, type View } from '../../game/view.js';
import { damageBy } from '../../play/damage.js';
import { watersOf } from '../../play/picture.js';
import { t } from '../../words/terminal.js';
import { fleetList } from '../text.js';

/** The ships that a seat has yet to sink, kind by kind, with the damage that the viewer may know of. */
export function shipsAfloat(view: View, shooter: SeatNumber): string[] {
  const { ships, loose } = damageBy(view, shooter);
  const entries = countKinds(ships).flatMap(({ name }) => {
    const afloat = ships.filter((ship) => ship.name === name && !ship.sunk);
    const damaged = afloat.filter(({ hits }) => hits > 0).map(({ hits, size }) => t.damagedShip(name, hits, size));
    return [...damaged, ...fleetList(afloat.filter(({ hits }) => hits === 0))];
  });
  return [...entries, ...loose.map(({ hits, name }) => t.unpinnedHits(hits, name))];
}

/** A cell has no room for a name, so this says which ship each hit named, for as long as it may be afloat. */
export function namedHits(words: typeof t, view: View, shooter: SeatNumber): string[] {
  const hits = watersOf(view, shooter).squares.filter(({ mark }) => mark === 'hit');
  return countKinds(targetingOf(view, shooter).enemyAfloat).flatMap(({ name }) => {
    const cells = hits.filter(({ ship }) => ship === name).map(({ cell }) => words.cell(cell));
    return cells.length > 0 ? [t.namedAt(name, cells)] : [];
  });
}
