import * as z from 'zod/mini';
import { PRESETS } from '../../game/rules.js';
import { fleetSchema } from '../../game/schemas.js';
import { LEVEL_NAMES } from '../../machine/level-names.js';
import { LANGUAGE_CODES } from '../../words/languages.js';
import { playableRulesSchema } from './drafts.js';
import { StoredValue } from './stored-value.js';

export const settingsSchema = z.object({
  rules: playableRulesSchema,
  level: z.enum(LEVEL_NAMES),
  markEmpty: z.boolean(),
  lastLayout: z.optional(fleetSchema),
  /** These two follow the browser until the player chooses. */
  theme: z.optional(z.enum(['light', 'dark'])),
  language: z.optional(z.enum(LANGUAGE_CODES)),
  sound: z.optional(z.boolean()),
  /** Whether a turn that comes in a hidden tab sends a notification. */
  notify: z.optional(z.boolean()),
  hideTimer: z.optional(z.boolean()),
  /** The puzzle's lesson was done or dismissed, so it is no longer offered. */
  lessonSeen: z.optional(z.boolean()),
});
export type Settings = z.infer<typeof settingsSchema>;

const DEFAULTS: Settings = { rules: PRESETS.standard, level: 'random', markEmpty: true };
const stored = new StoredValue('settings', settingsSchema);

export const settings = {
  get value(): Settings {
    return stored.read() ?? DEFAULTS;
  },
};

export function changeSettings(change: Partial<Settings>): void {
  stored.write({ ...settings.value, ...change });
}

/** Takes over settings from elsewhere, where this browser has none of its own. */
export function adoptSettings(others: Settings): void {
  stored.write({ ...others, ...stored.read() });
}
