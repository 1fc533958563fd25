import * as z from 'zod/mini';
import { LIMITS, PRESET_NAMES } from '../game/rules.js';
import { cellSchema, fleetSchema, rulesSchema } from '../game/schemas.js';
import { GAME_ID } from './links.js';
import { FORMATS, MOST_ENTRANTS, type TournamentAction } from './tournaments.js';
import { MAX_CHAT_LENGTH, PHRASES, type TableAction } from './wire.js';

const CLOCK_RANGE = [5, 3600] as const;

/** Room for 128 bits. */
export const SAFE_KEY_LENGTH = 22;

const keyOrTokenSchema = z.string().check(z.minLength(1), z.maxLength(200));

/** One ship too many is enough to refuse a fleet, and finding the faults in thousands would hold up other games. */
function cutFleetShort(rules: unknown): unknown {
  const fleet = (rules as { fleet?: unknown } | null)?.fleet;
  return Array.isArray(fleet) ? { ...(rules as object), fleet: fleet.slice(0, LIMITS.maxShips + 1) } : rules;
}

const flagSchema = z._default(z.boolean(), false);

export const createSchema = z.object({
  // It alone finds the game again, so it must be too long to guess.
  key: z.optional(keyOrTokenSchema.check(z.minLength(SAFE_KEY_LENGTH))),
  bot: flagSchema,
  rules: z._default(z.union([z.enum(PRESET_NAMES), z.pipe(z.transform(cutFleetShort), rulesSchema)]), 'standard'),
  clock: z._default(z.nullable(z.int().check(z.gte(CLOCK_RANGE[0]), z.lte(CLOCK_RANGE[1]))), null),
  listed: flagSchema,
});

export const tournamentSchema = z.extend(z.pick(createSchema, { rules: true, clock: true }), {
  key: z.optional(keyOrTokenSchema),
  name: z.string(),
  format: z.enum(FORMATS),
  rounds: z._default(z.nullable(z.int().check(z.gte(1), z.lt(MOST_ENTRANTS))), null),
});

const idSchema = z.string().check(z.regex(GAME_ID));

export const tournamentActionSchema: z.ZodMiniType<TournamentAction> = z.discriminatedUnion('type', [
  z.object({ type: z.literal(['start', 'pause', 'resume', 'end']) }),
  z.object({ type: z.literal('remove'), player: idSchema }),
  z
    .object({
      type: z.literal('settle'),
      game: idSchema,
      winner: z.nullable(idSchema),
      drawn: z.optional(z.literal(true)),
    })
    .check(z.refine(({ winner, drawn }) => !(winner && drawn), { path: ['drawn'] })),
]);

export const joinSchema = z.object({ key: z.optional(keyOrTokenSchema), bot: flagSchema });
export const queueSchema = z.object({
  bot: flagSchema,
  peopleOnly: flagSchema,
  rules: z._default(z.enum(PRESET_NAMES), 'standard'),
  key: z.optional(keyOrTokenSchema),
});
/** Whoever guesses such a key has the secret that it yields. */
export const secretKeySchema = z.object({ key: z.optional(keyOrTokenSchema.check(z.minLength(SAFE_KEY_LENGTH))) });
export const nameSchema = z.extend(secretKeySchema, { name: z.string(), bot: z._default(z.boolean(), false) });
export const redeemSchema = z.extend(secretKeySchema, { token: keyOrTokenSchema });
export const findSchema = z.object({ find: z.string() });
export const pageSchema = z.object({ after: z.optional(z.string().check(z.regex(/^\d{1,7}$/))) });
export const viewerSchema = z.object({ viewer: z.optional(z.string().check(z.regex(/^[\w-]{1,22}$/))) });
export const standingsSchema = z.object({
  rules: z._default(z.enum(PRESET_NAMES), 'standard'),
  after: z.optional(z.string().check(z.regex(/^\d{1,9}~[01]~-?\d{1,9}(\.\d{1,25})?~[\w-]{1,22}$/))),
});
export const helloSchema = z.object({ token: z.optional(z.nullable(keyOrTokenSchema)) });
export const keySchema = z.object({ key: keyOrTokenSchema });

/** No control characters, and none that reorder the text around them. */
const chatSchema = z
  .string()
  .check(z.maxLength(MAX_CHAT_LENGTH), z.regex(/^(?=.*\S)[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]+$/u));

export const actionSchema: z.ZodMiniType<TableAction> = z.union([
  z.discriminatedUnion('type', [
    z.object({
      type: z.literal('fire'),
      cells: z.array(cellSchema).check(z.maxLength(LIMITS.maxShips * LIMITS.maxGuns)),
    }),
    z.object({ type: z.literal('place'), ships: fleetSchema }),
    z.object({ type: z.literal('resign') }),
    z.object({ type: z.literal(['rematch', 'claim', 'withdraw']) }),
    z.object({ type: z.literal('chat'), text: chatSchema }),
  ]),
  z.object({ type: z.literal('chat'), phrase: z.enum(PHRASES) }),
]);
