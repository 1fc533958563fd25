import * as z from 'zod/mini';
import type { GameRecord } from '../../game/record.js';
import { accept, refuse, type Result } from '../../game/result.js';
import { type Rules, sameRules } from '../../game/rules.js';
import type { Memory } from './format.js';
import { type MemoryRefusal, parseMemory } from './parse-memory.js';

/** A memory as the screens keep it, with the ids of the latest games that taught it, so that none teaches twice. */
export interface KeptMemory {
  readonly memory: Memory;
  readonly taught: readonly string[];
}

const IDS_KEPT = 100;
const taughtSchema = z.object({ taught: z._default(z.array(z.string()).check(z.maxLength(IDS_KEPT)), []) });

/** Reads what was stored for these rules. A memory of other rules has no business there, and counts as damaged. */
export function parseKept(data: unknown, rules?: Rules): Result<KeptMemory, MemoryRefusal> {
  const memory = parseMemory(data);
  if (!memory.ok) return memory;
  const ids = taughtSchema.safeParse(data);
  if (!ids.success || (rules && !sameRules(memory.value.rules, rules))) return refuse({ code: 'damaged-memory' });
  return accept({ memory: memory.value, taught: ids.data.taught });
}

/** What the admiral has for one game. */
export interface Carried {
  /** What it plays by. */
  readonly memory?: Memory;
  /** What the game's record is to carry. */
  readonly remembered?: unknown;
  readonly fault?: MemoryRefusal['code'];
}

/** What a saved game carries. A damaged memory is dropped; a newer one can't be used, but is carried on as it is. */
export function carriedBy({ remembered, rules }: GameRecord): Carried {
  if (remembered === undefined) return {};
  const kept = parseKept(remembered, rules);
  if (kept.ok) return { memory: kept.value.memory, remembered };
  const fault = kept.refusal.code;
  return fault === 'newer-version' ? { fault, remembered } : { fault };
}

/** What to store. `parseMemory` reads it too. */
export function storedForm({ memory, taught }: KeptMemory): object {
  return { ...memory, taught: taught.slice(-IDS_KEPT) };
}
