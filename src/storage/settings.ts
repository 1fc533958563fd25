import * as z from 'zod/mini';
import { checkRules } from '../game/check-rules.js';
import { PRESETS, type Rules } from '../game/rules.js';
import { fleetSchema, rulesSchema } from '../game/schemas.js';
import { LEVEL_NAMES } from '../machine/levels/level.js';
import { versioned } from './format.js';
import { timeSchema } from './games.js';
import type { Saved, Store } from './store.js';

// What a player has chosen before a game: the settings, and the fleets being placed.

export const playableRulesSchema = rulesSchema.check(z.refine((rules) => checkRules(rules).ok));

export const settingsSchema = z.object({
  rules: playableRulesSchema,
  level: z.enum(LEVEL_NAMES),
  markEmpty: z.boolean(),
  /** Whether game boards give letters to the rows and numbers to the columns. */
  letterRows: z.optional(z.boolean()),
  lastLayout: z.optional(fleetSchema),
  /** These two follow the browser until the player chooses. */
  theme: z.optional(z.enum(['light', 'dark'])),
  language: z.optional(z.string()),
  sound: z.optional(z.boolean()),
  /** Whether a turn that comes in a hidden tab sends a notification. */
  notify: z.optional(z.boolean()),
  /** Whether a search for a stranger passes over programs. */
  peopleOnly: z.optional(z.boolean()),
  hideTimer: z.optional(z.boolean()),
  /** The puzzle's lesson was done or dismissed, so it is not offered again. */
  lessonSeen: z.optional(z.boolean()),
  /** By path: when a thing that was dismissed from the first screen had last been played. */
  dismissed: z.optional(z.record(z.string(), z.number())),
});
export type Settings = z.infer<typeof settingsSchema>;

/** One value, under the id ''. */
export const settingsFormat = versioned('settings', settingsSchema);

const DEFAULTS: Settings = { rules: PRESETS.standard, level: 'random', markEmpty: true };

export function settingsIn(store: Store): Settings {
  return store.of(settingsFormat).get('') ?? DEFAULTS;
}

export function changeSettingsIn(store: Store, change: Partial<Settings>): Promise<Saved> {
  return store.of(settingsFormat).update('', (before = DEFAULTS) => ({ ...before, ...change }));
}

const draftSchema = z.object({
  rules: playableRulesSchema,
  ships: fleetSchema,
  /** False while it is only the fleet that was offered. */
  edited: z.boolean(),
  played: timeSchema,
});
export type Draft = z.infer<typeof draftSchema>;

/** By the id of their game, or `NEW_GAME`. A layout that is set aside has that and a suffix. */
export const draftFormat = versioned('draft', draftSchema);

/** The id of the first screen's draft. */
export const NEW_GAME = 'new';

/** Release 1.1 kept a layout for each board and fleet. The one for the rules then chosen becomes the draft. */
export function migratedDraftId(id: string, { width, height, touching, fleet }: Rules = DEFAULTS.rules): string {
  const shown = JSON.stringify([width, height, touching, ...fleet.map(({ name, size }) => name + size)]);
  return id === `${NEW_GAME} ${shown}` ? NEW_GAME : id;
}
