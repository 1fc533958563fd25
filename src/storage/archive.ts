import * as z from 'zod/mini';
import { Random } from '../game/random.js';
import { parseRecord } from '../game/parse.js';
import { type GameRecord, goesOnFrom, keeperOf, type RecordRefusal } from '../game/record.js';
import { accept, refuse, type Result } from '../game/result.js';
import { rulesKey, sameRules } from '../game/rules.js';
import { faultyField } from '../game/schemas.js';
import { checkVersion } from '../game/version.js';
import type { Format } from './format.js';
import {
  exportedRecord,
  gameFormat,
  Games,
  scoreSchema,
  type StoredGame,
  summaryFormat,
  timeSchema,
  volleyFormat,
  REVIEW_PLACE,
} from './games.js';
import { laterMemory, MEMORY, parseKeptMemory } from './memories.js';
import { keptNotesSchema, NOTES } from './notes.js';
import { entryFormat, entrySchema, progressFormat, solvingFormat, timingFormat } from './puzzles.js';
import { ruleSetFormat } from './rule-sets.js';
import { draftFormat, migratedDraftId, settingsFormat, settingsIn, settingsSchema } from './settings.js';
import type { Edit, Store } from './store.js';

// Everything that the browser holds, as one file. Names and seats at online games are secrets, and stay behind.

const FORMAT = 'battleship-archive';
const VERSION = 1;

/** In bytes: 25 kB for each of 10,000 games. One on the standard board takes at most 10 kB. */
export const MAX_ARCHIVE_SIZE = 256 << 20;

export type ImportRefusal = RecordRefusal | { readonly code: 'not-stored' };

/** A field of the archive that holds the values of one format, by id. */
interface Part<Value = unknown> {
  readonly format: Format<Value>;
  readonly schema: z.ZodMiniType<Value>;
  isLater(theirs: Value, ours: Value): boolean;
}

function part<Value>(format: Format<Value> & Pick<Part<Value>, 'schema'>, isLater: Part<Value>['isLater']): Part {
  return { format, schema: format.schema, isLater };
}

const playedLater = (theirs: { played?: number }, ours: { played?: number }): boolean =>
  (theirs.played ?? 0) > (ours.played ?? 0);

const PARTS: Record<string, Part> = {
  puzzles: part(progressFormat, playedLater),
  drafts: part(draftFormat, (theirs, ours) => theirs.edited && (!ours.edited || playedLater(theirs, ours))),
  volleys: part(volleyFormat, (theirs, ours) => theirs.after > ours.after),
  reviews: part(REVIEW_PLACE, () => false),
  adviser: part({ ...NOTES, schema: keptNotesSchema }, playedLater),
  ruleSets: part(ruleSetFormat, (theirs, ours) => theirs.named > ours.named),
  timings: part(timingFormat, (theirs, ours) => theirs.spent > ours.spent),
  solvings: part(solvingFormat, (theirs, ours) => (theirs.day ?? '') < (ours.day ?? '')),
};

const headSchema = z.object({ format: z.literal(FORMAT), version: z.int() });
const bodySchema = z.object({
  settings: settingsSchema,
  games: z.array(z.object({ record: z.unknown(), earlierWins: scoreSchema, watched: z.optional(z.boolean()) })),
  memories: z.optional(z.array(z.unknown())),
  entry: z.optional(entrySchema),
});
const partsSchema = z.object(
  Object.fromEntries(
    Object.entries(PARTS).map(([name, { schema }]) => [name, z.optional(z.record(z.string(), schema))]),
  ),
);

/** Rejects if storage can’t be read: a part must not pass for the whole. */
export async function makeArchive(store: Store): Promise<object> {
  const parts = Object.entries(PARTS);
  const formats = [summaryFormat, settingsFormat, MEMORY, entryFormat, ...parts.map(([, { format }]) => format)];
  if (!(await store.load(...formats))) throw new Error('The storage could not be read.');
  const games = [];
  for (const { id } of new Games(store).summaries()) {
    const game = await store.of(gameFormat).read(id);
    if (game) games.push({ record: exportedRecord(game), earlierWins: game.earlierWins, watched: game.watched });
  }
  const memories = store.of(MEMORY).entries();
  return {
    format: FORMAT,
    version: VERSION,
    settings: settingsIn(store),
    games,
    memories: memories.map(([, kept]) => MEMORY.stored(kept)),
    entry: store.of(entryFormat).get(''),
    ...Object.fromEntries(parts.map(([name, { format }]) => [name, Object.fromEntries(store.of(format).entries())])),
  };
}

export function isArchive(data: unknown): boolean {
  return headSchema.safeParse(data).success;
}

/** Adds what is missing here, or is later than what is here: all of it, or none. */
export async function importArchive(
  store: Store,
  data: unknown,
  fileDate: number,
): Promise<Result<void, ImportRefusal>> {
  const known = checkVersion(headSchema.parse(data).version, VERSION);
  if (!known.ok) return known;
  const body = bodySchema.safeParse(data);
  if (!body.success) return refuse({ code: 'bad-field', field: faultyField(body.error) });
  const parts = partsSchema.safeParse(data);
  if (!parts.success) return refuse({ code: 'bad-field', field: faultyField(parts.error) });
  const { settings, entry, memories = [] } = body.data;

  const edits = [store.of(settingsFormat).edit('', (ours) => ({ ...settings, ...ours }))];
  if (entry) edits.push(merged(store, part(entryFormat, playedLater), '', entry));
  for (const [name, values] of Object.entries(parts.data)) {
    for (const [id, theirs] of Object.entries(values ?? {}))
      edits.push(merged(store, PARTS[name], name === 'drafts' ? migratedDraftId(id, settings.rules) : id, theirs));
  }
  for (const stored of memories) {
    const kept = parseKeptMemory(stored);
    if (!kept.ok) return refuse({ code: 'bad-field', field: 'memories' });
    edits.push(store.of(MEMORY).edit(rulesKey(kept.value.memory.rules), (ours) => laterMemory(kept.value, ours)));
  }
  const games = new Games(store);
  for (const { record, ...notes } of body.data.games) {
    const parsed = parseRecord(JSON.stringify(record ?? null));
    if (!parsed.ok) return parsed;
    const { game, isKnown } = await placeRecord(store, parsed.value, fileDate);
    edits.push(...games.edits(isKnown ? game : { ...game, ...notes }));
  }
  const saved = await store.commit(edits);
  return saved.ok ? accept() : refuse({ code: 'not-stored' });
}

function merged(store: Store, part: Part, id: string, theirs: unknown): Edit {
  return store.of(part.format).edit(id, (ours) => (!ours || part.isLater(theirs, ours) ? theirs : ours));
}

/**
 * A record as it would stand in this history, and whether that game is here already. Of two stages of one game the
 * later is kept. `fileDate` serves a record that has no date of its own.
 */
export async function placeRecord(
  store: Store,
  imported: GameRecord,
  fileDate: number,
): Promise<{ game: StoredGame; isKnown: boolean }> {
  const { id: givenId, date, watched, ...withSeat } = imported;
  const record = { ...withSeat, seat: undefined };
  const played = timeSchema.safeParse(Date.parse(date ?? '')).data ?? timeSchema.safeParse(fileDate).data ?? 0;
  const ownId = (): string => new Random(JSON.stringify(record)).seed().slice(0, 10);
  let isTaken = false;
  for (const id of givenId ? [givenId, undefined] : await likelyTwins(store, record)) {
    const twin = await store.of(gameFormat).read(id ?? ownId());
    if (!twin) break;
    if (goesOnFrom(twin.record, record)) return { game: twin, isKnown: true };
    if (goesOnFrom(record, twin.record)) return { game: { ...twin, record, played }, isKnown: true };
    isTaken = true;
  }
  // A game that went another way under the same id is a game of its own.
  const id = givenId && !isTaken ? givenId : ownId();
  return { game: { id, record, played, watched, you: keeperOf(imported), earlierWins: [0, 0] }, isKnown: false };
}

async function likelyTwins(store: Store, { rules, players }: GameRecord): Promise<string[]> {
  await store.load(summaryFormat);
  const seedsOf = (both: GameRecord['players']): string => both.map((one) => 'seed' in one && one.seed).join();
  return new Games(store)
    .summaries()
    .filter(({ record }) => seedsOf(record.players) === seedsOf(players) && sameRules(record.rules, rules))
    .map(({ id }) => id);
}
