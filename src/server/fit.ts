import { checkRules, type RulesRefusal } from '../game/check-rules.js';
import type { Result } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import { LIMITS } from './limits.js';

/** The file that the fitter's thread loads. This module is only imported lazily, so the bundle gives it its own. */
export const file = __filename;

export function fit(rules: Rules): Result<Rules, RulesRefusal> {
  return checkRules(rules, LIMITS.packingWork);
}
