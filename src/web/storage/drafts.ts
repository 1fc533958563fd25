import * as z from 'zod/mini';
import { checkRules } from '../../game/check-rules.js';
import type { Rules } from '../../game/rules.js';
import { fleetSchema, rulesSchema } from '../../game/schemas.js';
import { Collection } from './stored-value.js';

export const playableRulesSchema = rulesSchema.check(z.refine((rules) => checkRules(rules).ok));

/** Layouts in progress, by the id of their game, or else by `newDraftId`. */
export const drafts = new Collection(
  'draft',
  z.object({
    rules: playableRulesSchema,
    ships: fleetSchema,
    /** False while it is only the fleet that was offered. */
    edited: z.boolean(),
    played: z.number(),
  }),
);

const NEW = 'new ';

/** The first screen keeps a layout for each board and fleet. */
export function newDraftId({ width, height, touching, fleet }: Rules): string {
  return NEW + JSON.stringify([width, height, touching, ...fleet.map(({ name, size }) => name + size)]);
}

export function isForNewGame(id: string): boolean {
  return id.startsWith(NEW);
}
