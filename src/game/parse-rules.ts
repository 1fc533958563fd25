import { checkRules, type RulesRefusal } from './check-rules.js';
import { refuse, type Result } from './result.js';
import type { Rules } from './rules.js';
import { faultyField, rulesSchema } from './schemas.js';

/** The one place where unchecked data becomes rules. */
export function parseRules(data: unknown): Result<Rules, RulesRefusal> {
  const parsed = rulesSchema.safeParse(data);
  return parsed.success ? checkRules(parsed.data) : refuse({ code: 'bad-rules', field: faultyField(parsed.error) });
}
