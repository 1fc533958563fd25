import * as z from 'zod/mini';
import { parseRecord } from '../../game/parse-record.js';
import { accept, refuse, type Result } from '../../game/result.js';
import { faultyField } from '../../game/schemas.js';
import { parseKept, storedForm } from '../../machine/memory/kept-memory.js';
import type { AnyRefusal } from '../../words/wording.js';
import { draftFormat, draftSchema as layoutSchema, settingsSchema } from '../../storage/settings.js';
import { store } from '../store.js';
import { exportedRecord, reviewPlaces, scoreSchema, storedGames, volleys } from './games.js';
import { importGame } from './import-game.js';
import { importMemory, storedMemories } from './memories.js';
import { realBoards } from './notes.js';
import { adoptEntry, draftSchema, storedDraft } from './puzzle-entry.js';
import { puzzles } from './puzzles.js';
import { changeSettings, settings } from '../settings.js';
import type { Collection } from './stored-value.js';
import { solvings, timings } from './timings.js';

// Everything that the browser holds, as one file. Seats at online games are secrets, and stay behind.

const FORMAT = 'battleship-archive';
const VERSION = 1;

/** In bytes: several times what a browser lets a page store. */
export const MAX_ARCHIVE_SIZE = 32 << 20;

const byId = <Value>({ schema }: Collection<Value>): z.ZodMiniType<Record<string, Value>> =>
  z.record(z.string(), schema);

const headSchema = z.object({ format: z.literal(FORMAT), version: z.int() });
const bodySchema = z.object({
  settings: settingsSchema,
  games: z.array(z.object({ record: z.unknown(), earlierWins: scoreSchema, watched: z.optional(z.boolean()) })),
  puzzles: byId(puzzles),
  drafts: z.record(z.string(), layoutSchema),
  volleys: byId(volleys),
  reviews: byId(reviewPlaces),
  memories: z.optional(z.array(z.unknown())),
  adviser: z.optional(byId(realBoards)),
  timings: z.optional(byId(timings)),
  solvings: z.optional(byId(solvings)),
  entry: z.optional(draftSchema),
});

export function makeArchive(): object {
  return {
    format: FORMAT,
    version: VERSION,
    settings: settings.value,
    games: storedGames().map((game) => ({
      record: exportedRecord(game),
      earlierWins: game.earlierWins,
      watched: game.watched,
    })),
    puzzles: Object.fromEntries(puzzles.entries()),
    drafts: Object.fromEntries(store.of(draftFormat).entries()),
    volleys: Object.fromEntries(volleys.entries()),
    reviews: Object.fromEntries(reviewPlaces.entries()),
    memories: storedMemories().map(storedForm),
    adviser: Object.fromEntries(realBoards.entries()),
    timings: Object.fromEntries(timings.entries()),
    solvings: Object.fromEntries(solvings.entries()),
    entry: storedDraft.read(),
  };
}

export function isArchive(data: unknown): boolean {
  return headSchema.safeParse(data).success;
}

/** Adds what is missing here, or is later than what is here. An archive with any damage changes nothing. */
export function importArchive(data: unknown, fileDate: number): Result<void, AnyRefusal> {
  const { version } = headSchema.parse(data);
  if (version > VERSION) return refuse({ code: 'newer-version', version });
  const body = bodySchema.safeParse(data);
  if (!body.success) return refuse({ code: 'bad-field', field: faultyField(body.error) });
  const games = [];
  for (const { record, ...notes } of body.data.games) {
    const parsed = parseRecord(JSON.stringify(record ?? null));
    if (!parsed.ok) return parsed;
    games.push({ record: parsed.value, notes });
  }
  const memories = [];
  for (const stored of body.data.memories ?? []) {
    const kept = parseKept(stored);
    if (kept.ok) memories.push(kept.value);
    else return refuse(kept.refusal.code === 'newer-version' ? kept.refusal : { code: 'bad-field', field: 'memories' });
  }

  merge(puzzles, body.data.puzzles, (theirs, ours) => (theirs.played ?? 0) > (ours.played ?? 0));
  merge(timings, body.data.timings ?? {}, (theirs, ours) => theirs.spent > ours.spent);
  merge(solvings, body.data.solvings ?? {}, (theirs, ours) => (theirs.day ?? '') < (ours.day ?? ''));
  merge(
    store.of(draftFormat),
    body.data.drafts,
    (theirs, ours) => theirs.edited && (!ours.edited || theirs.played > ours.played),
  );
  merge(volleys, body.data.volleys, (theirs, ours) => theirs.after > ours.after);
  merge(reviewPlaces, body.data.reviews, () => false);
  merge(realBoards, body.data.adviser ?? {}, (theirs, ours) => theirs.played > ours.played);
  for (const { record, notes } of games) importGame(record, fileDate, notes);
  for (const kept of memories) importMemory(kept);
  if (body.data.entry) adoptEntry(body.data.entry);
  changeSettings({ ...body.data.settings, ...settings.value });
  return accept();
}

function merge<Value>(
  into: Pick<Collection<Value>, 'get' | 'set'>,
  values: Record<string, Value>,
  isLater: (theirs: Value, ours: Value) => boolean,
): void {
  for (const [id, theirs] of Object.entries(values)) {
    const ours = into.get(id);
    if (!ours || isLater(theirs, ours)) into.set(id, theirs);
  }
}
