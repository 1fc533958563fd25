import type { Rules } from './rules.js';
import type { Answer, SeatNumber, Shot } from './shot.js';
import type { Action } from './view.js';

// Copies that nobody can change, for a game to keep and to hand out. The originals are left as they were.

const knownRules = new WeakMap<Rules, Rules>();

/** Unchanged rules give the same copy again, since a machine keeps costly tables for each rules object. */
export function frozenRules(rules: Rules): Rules {
  const known = knownRules.get(rules);
  if (known && JSON.stringify(known) === JSON.stringify(rules)) return known;
  const copy = frozenCopy({ ...rules, fleet: frozenList(rules.fleet) });
  knownRules.set(rules, copy);
  knownRules.set(copy, copy);
  return copy;
}

export function frozenAction(action: Action): Action {
  if (action.type === 'place') return Object.freeze({ type: 'place', ships: frozenList(action.ships) });
  if (action.type === 'fire') return Object.freeze({ type: 'fire', cells: Object.freeze([...action.cells]) });
  return Object.freeze({ type: action.type });
}

/** Spelt out, since a spread is slower and makes a larger object. */
export function frozenShot(by: SeatNumber, { cell, outcome, ship }: Answer): Shot {
  return Object.freeze(ship === undefined ? { by, cell, outcome } : { by, cell, outcome, ship });
}

function frozenList<Item extends object>(items: readonly Item[]): readonly Item[] {
  return Object.freeze(items.map(frozenCopy));
}

/** Not `{ ...item }`: V8 gives each frozen spread a shape of its own, which slows the machines that read it. */
function frozenCopy<Item extends object>(item: Item): Item {
  return Object.freeze(Object.assign({}, item));
}
