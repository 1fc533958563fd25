import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { checkRules } from '../../game/check-rules.js';
import { PRESETS } from '../../game/rules.js';
import { fleetSchema, rulesSchema } from '../../game/schemas.js';
import { LEVEL_NAMES } from '../../machine/level-names.js';
import { LANGUAGE_CODES } from '../../words/languages.js';
import { StoredValue } from './stored-value.js';

const settingsSchema = z.object({
  rules: rulesSchema.check(z.refine((rules) => checkRules(rules).ok)),
  level: z.enum(LEVEL_NAMES),
  markEmpty: z.boolean(),
  lastLayout: z.optional(fleetSchema),
  muted: z.optional(z.boolean()),
  /** The id of the online game in play, to offer the way back to it. */
  onlineGame: z.optional(z.string()),
  /** The code of the puzzle that was last worked on, until it is solved. */
  puzzle: z.optional(z.string()),
  /** These two follow the browser until the player chooses. */
  theme: z.optional(z.enum(['light', 'dark'])),
  language: z.optional(z.enum(LANGUAGE_CODES)),
});
export type Settings = z.infer<typeof settingsSchema>;

const stored = new StoredValue('settings', settingsSchema);

export const settings = signal<Settings>(
  stored.read() ?? { rules: PRESETS.standard, level: 'random', markEmpty: true },
);

export function changeSettings(change: Partial<Settings>): void {
  // Another tab may have changed other settings meanwhile.
  stored.write({ ...(stored.read() ?? settings.value), ...change });
  settings.value = { ...settings.value, ...change };
}
