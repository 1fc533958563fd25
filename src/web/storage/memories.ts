import * as z from 'zod/mini';
import type { GameRecord } from '../../game/record.js';
import { rulesKey } from '../../game/rules-key.js';
import type { Rules } from '../../game/rules.js';
import { type Carried, carriedBy, type KeptMemory, parseKept, storedForm } from '../../machine/memory/kept-memory.js';
import { Collection, keepDamaged, storageFault } from './stored-value.js';

/** What the admiral remembers, by `rulesKey`. */
const memories = new Collection('memory', z.looseObject({}));

/** The ids of finished games that it has yet to learn from. They are stored, so that a reload loses no lesson. */
export const lessonsDue = new Collection('lesson', z.literal(true));

/** Reading a memory checks every fleet in it, so each is read once. */
const checked = new WeakMap<object, KeptMemory>();

/** A newer memory is reported once, so that the banner can be dismissed. */
const newerSeen = new Set<string>();

/** The same object until the memory changes. */
export function loadMemory(rules: Rules): KeptMemory | undefined {
  return load(rulesKey(rules), rules);
}

export function storedMemories(): KeptMemory[] {
  return memories.entries().flatMap(([key]) => load(key) ?? []);
}

export function saveMemory(kept: KeptMemory): void {
  const { rules } = kept.memory;
  // What is stored and still does not load is from a newer version.
  if (!loadMemory(rules) && memories.get(rulesKey(rules))) return;
  memories.set(rulesKey(rules), { ...storedForm(kept) });
}

export function forgetMemory(rules: Rules): void {
  if (loadMemory(rules)) memories.remove(rulesKey(rules));
}

/** Takes a memory from elsewhere, unless that would lose a lesson learnt here. */
export function importMemory(theirs: KeptMemory): void {
  const ours = loadMemory(theirs.memory.rules);
  const goesOn = ours && theirs.memory.games > ours.memory.games && theirs.taught.includes(ours.taught.at(-1) ?? '');
  if (!ours || goesOn) saveMemory(theirs);
}

/** What a stored game carries, with any fault reported. */
export function loadCarried(id: string, record: GameRecord): Carried {
  const carried = carriedBy(record);
  if (carried.fault === 'newer-version') storageFault.value = 'newer';
  if (carried.fault === 'damaged-memory') keepDamaged(`carried:${id}`, JSON.stringify(record.remembered));
  return carried;
}

function load(key: string, rules?: Rules): KeptMemory | undefined {
  const stored = memories.get(key);
  if (!stored) return undefined;
  const known = checked.get(stored);
  if (known) return known;
  const kept = parseKept(stored, rules);
  if (kept.ok) {
    checked.set(stored, kept.value);
    return kept.value;
  }
  if (kept.refusal.code === 'damaged-memory') return memories.setAside(key);
  if (!newerSeen.has(key)) storageFault.value = 'newer';
  newerSeen.add(key);
  return undefined;
}
