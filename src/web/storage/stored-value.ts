import { type Signal, signal } from '@preact/signals';
import * as z from 'zod/mini';

const PREFIX = 'battleship:';
const VERSION = 1;
const envelopeSchema = z.object({ version: z.int(), data: z.optional(z.unknown()) });

/** What could not be stored. It lasts until the page is closed, and is tried again whenever room may have come free. */
const unsaved = new Map<string, string>();
export const storageIsFull = signal(false);

/** What was found in the storage and could not be used. */
export const storageFault = signal<'damaged' | 'newer' | undefined>(undefined);

/** Counts the changes to each key, and to each collection's prefix, so that readers are drawn again. */
const revisions = new Map<string, Signal<number>>();

function revisionOf(key: string): Signal<number> {
  const revision = revisions.get(key) ?? signal(0);
  revisions.set(key, revision);
  return revision;
}

function announce(changed: string | null): void {
  for (const [key, revision] of [...revisions]) {
    if (changed === null || changed === key || (key.endsWith(':') && changed.startsWith(key)))
      revision.value = revision.peek() + 1;
  }
}

addEventListener('storage', ({ key, newValue }) => {
  if (newValue === null) saveUnsaved();
  announce(key);
});

// Leaving would lose what is only in memory, so the browser asks first.
addEventListener('beforeunload', (leaving) => {
  saveUnsaved();
  if (storageIsFull.value) leaving.preventDefault();
});

/**
 * One versioned value in the browser's storage. A component that reads it is drawn again when any tab changes it.
 * Full, blocked or damaged storage never stops the game.
 */
export class StoredValue<Value> {
  readonly #key: string;
  readonly #schema: z.ZodMiniType<Value>;
  #parsed: { text: string; value: Value | undefined } | undefined;

  constructor(name: string, schema: z.ZodMiniType<Value>) {
    this.#key = PREFIX + name;
    this.#schema = schema;
  }

  /** The same object until the value changes. */
  read(): Value | undefined {
    void revisionOf(this.#key).value;
    const text = unsaved.get(this.#key) ?? storedText(this.#key);
    if (!text) return undefined;
    if (text !== this.#parsed?.text) this.#parsed = { text, value: this.#parse(text) };
    return this.#parsed.value;
  }

  write(data: Value): void {
    unsaved.set(this.#key, JSON.stringify({ version: VERSION, data }));
    saveUnsaved();
    announce(this.#key);
  }

  remove(): void {
    unsaved.delete(this.#key);
    attempt(() => localStorage.removeItem(this.#key));
    saveUnsaved();
    announce(this.#key);
  }

  /** Damaged data is moved, not deleted: someone may yet mend it. */
  setAside(): undefined {
    storageFault.value = 'damaged';
    attempt(() => {
      localStorage.setItem(`damaged-${this.#key}`, storedText(this.#key) ?? '');
      localStorage.removeItem(this.#key);
    });
  }

  #parse(text: string): Value | undefined {
    if (isNewer(text)) {
      storageFault.value = 'newer';
      return undefined;
    }
    const parsed = this.#schema.safeParse(envelopeOf(text)?.data);
    return parsed.success ? parsed.data : this.setAside();
  }
}

/** Values of one kind, each stored under its own id, so that damage or another tab can spoil at most one. */
export class Collection<Value> {
  readonly schema: z.ZodMiniType<Value>;
  readonly #kind: string;
  readonly #values = new Map<string, StoredValue<Value>>();

  constructor(kind: string, schema: z.ZodMiniType<Value>) {
    this.#kind = kind;
    this.schema = schema;
  }

  get(id: string): Value | undefined {
    return this.#at(id).read();
  }

  set(id: string, value: Value): void {
    this.#at(id).write(value);
  }

  remove(id: string): void {
    this.#at(id).remove();
  }

  setAside(id: string): undefined {
    this.#at(id).setAside();
  }

  entries(): [id: string, value: Value][] {
    const start = `${PREFIX}${this.#kind}:`;
    void revisionOf(start).value;
    const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
    const ids = [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
    return ids.flatMap((id) => {
      const value = this.get(id);
      return value === undefined ? [] : [[id, value]];
    });
  }

  #at(id: string): StoredValue<Value> {
    const value = this.#values.get(id) ?? new StoredValue(`${this.#kind}:${id}`, this.schema);
    this.#values.set(id, value);
    return value;
  }
}

/** Sets aside a damaged part of a value that is otherwise sound. */
export function keepDamaged(name: string, text: string): void {
  storageFault.value = 'damaged';
  attempt(() => localStorage.setItem(`damaged-${PREFIX}${name}`, text));
}

function saveUnsaved(): void {
  let full = false;
  for (const [key, text] of unsaved) {
    // What a newer version stored is not ours to replace.
    if (isNewer(storedText(key))) continue;
    try {
      localStorage.setItem(key, text);
      unsaved.delete(key);
    } catch {
      full = true;
    }
  }
  storageIsFull.value = full;
}

function storedText(key: string): string | undefined {
  return attempt(() => localStorage.getItem(key)) ?? undefined;
}

function envelopeOf(text: string | undefined): z.infer<typeof envelopeSchema> | undefined {
  return text ? attempt(() => envelopeSchema.parse(JSON.parse(text))) : undefined;
}

function isNewer(text: string | undefined): boolean {
  return (envelopeOf(text)?.version ?? 0) > VERSION;
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
