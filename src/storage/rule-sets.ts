import * as z from 'zod/mini';
import { nameSchema } from '../game/schemas.js';
import { versioned } from './format.js';
import { timeSchema } from './games.js';
import { playableRulesSchema } from './settings.js';

const ruleSetSchema = z.object({ name: nameSchema, rules: playableRulesSchema, named: timeSchema });

/** Rules that a player keeps, with the name that they gave them and when they did. */
export type RuleSet = z.infer<typeof ruleSetSchema>;

/** By their `rulesKey`, so that neither another tab nor an import can put other rules in their place. */
export const ruleSetFormat = versioned('rule-set', ruleSetSchema);
