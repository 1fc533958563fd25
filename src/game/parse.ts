import * as z from 'zod/mini';
import { checkRules, type RulesRefusal } from './check-rules.js';
import { FORMAT, type GameRecord, makeRecord, type RecordRefusal, replay, VERSION, withMemory } from './record.js';
import { accept, refuse, type Result } from './result.js';
import { type Rules, tidyRules } from './rules.js';
import {
  cellSchema,
  faultyField,
  fleetSchema,
  ignorable,
  nameSchema,
  reportShape,
  rulesSchema,
  seatSchema,
  shotShape,
} from './schemas.js';
import { checkVersion } from './version.js';
import { ENDINGS } from './view.js';

/** Nothing, if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The one place where unchecked data becomes rules. */
export function parseRules(data: unknown): Result<Rules, RulesRefusal> {
  const parsed = rulesSchema.safeParse(data);
  if (!parsed.success) return refuse({ code: 'bad-rules', field: faultyField(parsed.error) });
  const checked = checkRules(parsed.data);
  return checked.ok ? accept(tidyRules(checked.value)) : checked;
}

const headSchema = z.object({ format: z.literal(FORMAT), version: z.int(), rules: z.optional(z.unknown()) });

const participantSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('person'), name: ignorable(nameSchema) }),
  z.object({ kind: z.literal('machine'), level: nameSchema, seed: z.coerce.string(), name: ignorable(nameSchema) }),
  z.object({ kind: z.literal('bot'), name: z.optional(nameSchema) }),
]);

/** The field for which a record's player would be refused, if there is one. */
export function faultyPlayerField(data: unknown): string | undefined {
  const { error } = participantSchema.safeParse(data);
  return error && (faultyField(error) || 'kind');
}

const bodySchema = z.object({
  version: z.literal([1, VERSION]),
  first: seatSchema,
  fleets: z.tuple([fleetSchema, fleetSchema]),
  players: z.tuple([participantSchema, participantSchema]),
  shots: z.array(z.object({ by: seatSchema, ...shotShape })),
  reports: z.optional(z.array(z.object({ by: seatSchema, ...reportShape }))),
  winner: z.nullable(seatSchema),
  ending: z.nullable(z.enum(ENDINGS)),
  placedFirst: ignorable(z.literal(1)),
  unanswered: ignorable(z.array(cellSchema)),
  unansweredReply: ignorable(z.array(cellSchema)),
  remembered: z.optional(z.unknown()),
});

const countSchema = z.int().check(z.nonnegative());
const pointsSchema = z.number().check(z.nonnegative(), z.multipleOf(0.5));
const reasonSchema = z.nullable(z.string().check(z.maxLength(1000)));
const notesSchema = z.object({
  id: ignorable(z.string().check(z.regex(/^[\w-]{1,64}$/))),
  date: ignorable(z.iso.datetime({ offset: true })),
  seat: ignorable(z.nullable(seatSchema)),
  watched: ignorable(z.boolean()),
  hints: ignorable(countSchema),
  hinted: ignorable(z.boolean()),
  earlierWins: ignorable(z.tuple([pointsSchema, pointsSchema])),
  forfeits: ignorable(z.tuple([reasonSchema, reasonSchema])),
});

const anything = z.optional(z.unknown());
const firstRulesSchema = z.object({
  width: anything,
  height: anything,
  fleet: z.array(z.object({ name: anything, size: anything })),
  touching: anything,
  turns: anything,
  reveal: anything,
});

/** In version 1 an unknown field of the rules is a note of the program that wrote it, and never changed the game. */
function firstFieldsOf(rules: unknown): unknown {
  return firstRulesSchema.safeParse(rules).data ?? rules;
}

/** Reads a record, and vouches for it by playing it through the rules. */
export function parseRecord(text: string): Result<GameRecord, RecordRefusal> {
  const data = parseJson(text.replace(/^\uFEFF/, ''));
  if (data === undefined) return refuse({ code: 'not-json' });
  const head = headSchema.safeParse(data);
  if (!head.success) return refuse({ code: 'not-a-record' });
  const known = checkVersion(head.data.version, VERSION);
  if (!known.ok) return known;
  const whole = parseRules(head.data.rules);
  const rules = whole.ok || head.data.version > 1 ? whole : parseRules(firstFieldsOf(head.data.rules));
  if (!rules.ok) return rules;
  const body = bodySchema.safeParse(data);
  if (!body.success) return refuse({ code: 'bad-field', field: faultyField(body.error) });

  const game = replay({ ...body.data, format: FORMAT, rules: rules.value });
  if (!game.ok) return game;
  const notes = Object.entries(notesSchema.parse(data)).filter(([, value]) => value !== undefined);
  const record = { ...makeRecord(game.value, body.data.players), ...Object.fromEntries(notes) };
  return accept(withMemory(record, body.data.remembered));
}
