import { pack } from './packing.js';
import type { RoomRefusal } from './refusal.js';
import { accept, refuse, type Result } from './result.js';
import type { Rules } from './rules.js';
import { faultyField, rulesSchema } from './schemas.js';

export type RulesRefusal =
  | RoomRefusal
  | { readonly code: 'bad-rules'; readonly field: string }
  | { readonly code: 'name-has-two-sizes'; readonly ship: string };

/** The one place where unchecked data becomes rules: within the limits, with a fleet known to fit. */
export function parseRules(data: unknown): Result<Rules, RulesRefusal> {
  const parsed = rulesSchema.safeParse(data);
  if (!parsed.success) return refuse({ code: 'bad-rules', field: faultyField(parsed.error) });
  const rules = parsed.data;
  const twice = rules.fleet.find((a) => rules.fleet.some((b) => a.name === b.name && a.size !== b.size));
  if (twice) return refuse({ code: 'name-has-two-sizes', ship: twice.name });
  const lengths = rules.fleet.map(({ size }) => size);
  const packed = pack(rules, lengths);
  return packed.ok ? accept(rules) : packed;
}
