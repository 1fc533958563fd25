import { batch, computed, signal } from '@preact/signals-core';
import { accept, refuse } from '../game/result.js';
import { type Backend, type Entry, type Key, setAside } from './backend.js';
import { Collection, type Edit, type Saved, type Trouble } from './collection.js';
import type { Format } from './format.js';

export type { Collection, Edit, Saved, Trouble };

/** All that a player keeps, as collections on one back end. */
export class Store {
  /** The last stored value that could not be used, until someone clears it. */
  readonly unreadable = signal<Trouble | undefined>(undefined);
  /** Why some change is still only in memory, if one is. */
  readonly unsaved = computed(() => this.#failed.value[0]?.trouble);
  readonly backend: Backend;
  readonly #collections = new Map<string, Collection<unknown>>();
  readonly #failed = signal<readonly { edit: Edit; trouble: Trouble }[]>([]);
  /** What this store wrote, and need not read again. */
  readonly #own = new WeakSet<readonly Key[]>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(backend: Backend) {
    this.backend = backend;
    backend.watch?.((keys) => void (this.#own.has(keys) || this.#follow(keys)));
  }

  of<Value>(format: Format<Value>): Collection<Value> {
    const collection = this.#collections.get(format.kind) ?? new Collection<unknown>(this, format);
    this.#collections.set(format.kind, collection);
    return collection as Collection<Value>;
  }

  /** Reads every value of these formats, so that `get` and `entries` know them. False if the back end failed. */
  async load(...formats: Format<unknown>[]): Promise<boolean> {
    const read = await Promise.all(formats.map((format) => this.of(format).loadAll()));
    return read.every(Boolean);
  }

  /** Shows the edits at once, and writes them in one transaction. If that fails they stay in memory, for `retry`. */
  async change(edits: readonly Edit[]): Promise<Saved> {
    batch(() => edits.forEach((edit) => edit.collection.begin(edit)));
    const saved = await this.#inTurn(() => this.#writeOrHold(edits));
    // A removal makes room.
    if (saved.ok && edits.some(({ collection, id }) => collection.get(id) === undefined)) await this.retry();
    return saved;
  }

  /** Writes the edits in one transaction, and only then shows them. If that fails, nothing has changed. */
  commit(edits: readonly Edit[]): Promise<Saved> {
    return this.#inTurn(() => this.#write(edits));
  }

  /** Removes values in one transaction, even of kinds that nobody here has asked for. */
  remove(keys: readonly Key[]): Promise<Saved> {
    const collectionOf = (kind: string): Collection<unknown> =>
      this.#collections.get(kind) ??
      new Collection(this, { kind, parse: (data) => accept(data), stored: (data) => data });
    return this.change(keys.map(({ kind, id }) => collectionOf(kind).edit(id, () => undefined)));
  }

  /** Tries again whatever could not be saved. */
  async retry(): Promise<void> {
    if (this.unsaved.peek()) await this.#inTurn(() => this.#writeOrHold([], () => true));
  }

  /** Resolves once every change begun so far has been written, or has failed. */
  async settled(): Promise<void> {
    await this.#queue;
  }

  #inTurn(write: () => Promise<Saved>): Promise<Saved> {
    const saved = this.#queue.then(write);
    this.#queue = saved;
    return saved;
  }

  /** Failed edits of the same values go first, since the new ones build on them. */
  async #writeOrHold(
    edits: readonly Edit[],
    isDue = (held: Edit): boolean => edits.some((edit) => placeOf(edit) === placeOf(held)),
  ): Promise<Saved> {
    const held = this.#failed.peek();
    const others = held.filter(({ edit }) => !isDue(edit));
    const all = [...held.map(({ edit }) => edit).filter(isDue), ...edits];
    const saved = await this.#write(all);
    if (saved.ok) {
      this.#failed.value = others;
    } else if (saved.refusal.code === 'failed') {
      this.#failed.value = [...others, ...all.map((edit) => ({ edit, trouble: saved.refusal }))];
    } else {
      // One value may never be written over. What was held of the others is still unsaved.
      const { kind, id } = saved.refusal;
      this.#failed.value = held.filter(({ edit }) => edit.id !== id || edit.collection.format.kind !== kind);
    }
    return saved;
  }

  async #write(edits: readonly Edit[]): Promise<Saved> {
    const keys = edits.map(({ collection, id }) => collection.keyOf(id));
    const values = new Map<string, unknown>();
    let refused: Trouble | undefined;
    function decide(found: unknown[]): Entry[] {
      const entries = new Map<string, Entry>();
      const damaged: Entry[] = [];
      for (const [index, edit] of edits.entries()) {
        const { format } = edit.collection;
        const place = placeOf(edit);
        if (!values.has(place)) {
          const parsed = edit.collection.parse(edit.id, found[index]);
          if (parsed.ok) values.set(place, parsed.value);
          else if (parsed.refusal === 'damaged' && !format.irreplaceable)
            damaged.push(setAside(keys[index], found[index]));
          else refused = { ...keys[index], code: parsed.refusal };
        }
        const after = edit.apply(values.get(place));
        values.set(place, after);
        entries.set(place, { ...keys[index], data: after === undefined ? undefined : format.stored(after) });
      }
      return refused ? [] : [...damaged, ...entries.values()];
    }
    try {
      await this.backend.change(keys, (found) => {
        const entries = decide(found);
        this.#own.add(entries);
        return entries;
      });
    } catch (cause) {
      return refuse({ ...keys[0], code: 'failed', cause });
    }
    if (refused) return refuse(refused);
    batch(() => edits.forEach((edit) => edit.collection.finish(edit, values.get(placeOf(edit)))));
    return accept();
  }

  async #follow(keys: readonly Key[]): Promise<void> {
    // A value that is being written takes no news until that is done.
    await this.settled();
    for (const [kind, collection] of this.#collections) {
      await collection.refresh(keys.filter((key) => key.kind === kind).map(({ id }) => id));
    }
  }
}

function placeOf({ collection, id }: Edit): string {
  return `${collection.format.kind} ${id}`;
}
