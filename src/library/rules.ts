import { frozen, frozenRules } from '../game/frozen.js';
import { parseRules } from '../game/parse.js';
import { PRESETS as OWN_PRESETS, type Rules } from '../game/rules.js';
import { describeRefusal } from './describe-refusal.js';

/** Frozen, since presets share their fleets, and a change to one would alter the others. */
export const PRESETS = frozen(OWN_PRESETS);

/** Checking rules packs their fleet, which takes longer than a game. No text is kept for rules that cannot change. */
const checked = new WeakMap<Rules, { readonly rules: Rules; readonly text?: string }>();

/** A frozen copy of a caller's rules, the same one for as long as they are unchanged. Throws if they are not valid. */
export function requireRules(given: Rules): Rules {
  const known = checked.get(given);
  if (known && (known.text === undefined || known.text === JSON.stringify(given))) return known.rules;
  const parsed = parseRules(given);
  if (!parsed.ok) throw new TypeError(describeRefusal(parsed.refusal), { cause: parsed.refusal });
  const rules = frozenRules(parsed.value);
  checked.set(given, { rules, text: Object.values(PRESETS).includes(given) ? undefined : JSON.stringify(given) });
  checked.set(rules, { rules });
  return rules;
}
