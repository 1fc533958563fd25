// Copies that nobody can change, for a game to keep and to hand out. The originals are left as they were.

import type { Rules } from './rules.js';

const knownRules = new WeakMap<Rules, Rules>();

/** Unchanged rules give the same copy again, since a machine keeps costly tables for each rules object. */
export function frozenRules(rules: Rules): Rules {
  const known = knownRules.get(rules);
  if (known && (known === rules || JSON.stringify(known) === JSON.stringify(rules))) return known;
  const copy = frozen(rules);
  knownRules.set(rules, copy);
  knownRules.set(copy, copy);
  return copy;
}

export function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozen)) as Value;
  const copy = { ...value };
  for (const field in copy) copy[field] = frozen(copy[field]);
  return Object.freeze(copy);
}
