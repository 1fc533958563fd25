import * as z from 'zod/mini';
import { parseRecord } from '../game/parse.js';
import type { GameRecord } from '../game/record.js';
import { accept, refuse, type Result } from '../game/result.js';
import { rulesKey } from '../game/rules.js';
import type { Memory } from '../machine/memory/format.js';
import { parseMemory } from '../machine/memory/parse-memory.js';
import { asStored, type Format, type Unreadable } from './format.js';

/** What the admiral remembers, with the ids of the latest games that taught it, so that none teaches twice. */
export interface KeptMemory {
  readonly memory: Memory;
  readonly taught: readonly string[];
}

const IDS_KEPT = 100;
const taughtSchema = z.object({ taught: z._default(z.array(z.string()).check(z.maxLength(IDS_KEPT)), []) });

export function parseKeptMemory(data: unknown): Result<KeptMemory, Unreadable> {
  const memory = parseMemory(data);
  if (!memory.ok) return asStored<KeptMemory>(memory);
  const ids = taughtSchema.safeParse(data);
  return ids.success ? accept({ memory: memory.value, taught: ids.data.taught }) : refuse('damaged');
}

/** One player's memories, by `rulesKey`. What is stored is also a memory that the library reads. */
export const MEMORY: Format<KeptMemory> = {
  kind: 'memory',
  stored: ({ memory, taught }) => ({ ...memory, taught: taught.slice(-IDS_KEPT) }),
  parse(data, id) {
    const kept = parseKeptMemory(data);
    return kept.ok && rulesKey(kept.value.memory.rules) !== id ? refuse('damaged') : kept;
  },
};

/** By game: a finished record that the admiral has yet to learn from. It is stored, so that leaving loses no lesson. */
export const LESSON_DUE: Format<GameRecord> = {
  kind: 'lesson',
  stored: (record) => record,
  parse(data) {
    return asStored(parseRecord(JSON.stringify(data)));
  },
};

/** A memory from elsewhere is taken, unless that would lose a lesson learnt here. */
export function laterMemory(theirs: KeptMemory, ours: KeptMemory | undefined): KeptMemory {
  if (!ours) return theirs;
  const goesOn = theirs.memory.games > ours.memory.games && theirs.taught.includes(ours.taught.at(-1) ?? '');
  return goesOn ? theirs : ours;
}
