import { batch, computed, type Signal, signal } from '@preact/signals-core';
import { accept, refuse, type Result } from '../game/result.js';
import type { Backend, Entry, Key } from './backend.js';
import type { Format, Unreadable } from './format.js';

/** Data that is damaged is moved to the kind `damaged`. Data from a newer version is left as it is. */
export interface Trouble extends Key {
  readonly code: Unreadable | 'failed';
  readonly cause?: unknown;
}

/** Accepted only once the back end has the data. */
export type Saved = Result<void, Trouble>;

/** All that a player keeps, as collections on one back end. */
export class Store {
  /** The last stored value that could not be used, until someone clears it. */
  readonly unreadable = signal<Trouble | undefined>(undefined);
  /** Why some change is still only in memory, if one is. */
  readonly unsaved = computed(() => this.#collections.value.map((each) => each.failure).find(Boolean));
  readonly backend: Backend;
  readonly #collections = signal<Collection<unknown>[]>([]);

  constructor(backend: Backend) {
    this.backend = backend;
    backend.watch?.((keys) => {
      for (const { kind, id } of keys) void this.#find(kind)?.refresh(id);
    });
  }

  of<Value>(format: Format<Value>): Collection<Value> {
    if (!this.#find(format.kind))
      this.#collections.value = [...this.#collections.peek(), new Collection<unknown>(this, format)];
    return this.#find(format.kind) as Collection<Value>;
  }

  /** Reads every value of these formats, so that `get` and `entries` know them. */
  async load(...formats: Format<unknown>[]): Promise<void> {
    await Promise.all(formats.map((format) => this.of(format).loadAll()));
  }

  /** Tries again whatever could not be saved. */
  async retry(): Promise<void> {
    await Promise.all(this.#collections.peek().map((each) => each.retry()));
  }

  #find(kind: string): Collection<unknown> | undefined {
    return this.#collections.peek().find(({ format }) => format.kind === kind);
  }
}

/**
 * The values of one format, by id. `get` and `entries` answer from what was loaded, as signals, and follow other tabs.
 * A change shows at once. One that can't be saved stays in memory, and is tried again once something is removed.
 */
export class Collection<Value> {
  readonly format: Format<Value>;
  readonly #store: Store;
  readonly #values = new Map<string, Signal<Value | undefined>>();
  readonly #revision = signal(0);
  /** By id: how many changes have been begun, so that a slow answer never replaces a later value. */
  readonly #changes = new Map<string, number>();
  readonly #writing = new Map<string, Promise<unknown>>();
  readonly #failures = signal<ReadonlyMap<string, Trouble>>(new Map());
  #whole: Promise<void> | undefined;

  constructor(store: Store, format: Format<Value>) {
    this.#store = store;
    this.format = format;
  }

  get failure(): Trouble | undefined {
    return [...this.#failures.value.values()][0];
  }

  get(id: string): Value | undefined {
    return this.#at(id).value;
  }

  entries(): [id: string, value: Value][] {
    void this.#revision.value;
    return [...this.#values].flatMap(([id, held]) => (held.peek() === undefined ? [] : [[id, held.peek()!]]));
  }

  /** Reads one value afresh. */
  async load(id: string): Promise<Value | undefined> {
    await this.#writing.get(id);
    const changes = this.#changes.get(id);
    try {
      const data = await this.#store.backend.read(this.#key(id));
      if (changes === this.#changes.get(id) && !this.#failures.peek().has(id)) this.#take(id, data);
    } catch (cause) {
      this.#store.unreadable.value = { ...this.#key(id), code: 'failed', cause };
    }
    return this.#at(id).peek();
  }

  /** Reads every value, the first time that it is called. */
  loadAll(): Promise<void> {
    this.#whole ??= this.#store.backend.readAll(this.format.kind).then(
      (entries) => batch(() => entries.forEach(({ id, data }) => this.#changes.has(id) || this.#take(id, data))),
      (cause: unknown) => void (this.#store.unreadable.value = { ...this.#key(''), code: 'failed', cause }),
    );
    return this.#whole;
  }

  /** Follows a change made elsewhere, if anyone here has asked for that value. */
  async refresh(id: string): Promise<void> {
    if (this.#whole || this.#values.has(id)) await this.load(id);
  }

  set(id: string, value: Value): Promise<Saved> {
    return this.update(id, () => value);
  }

  async remove(id: string): Promise<Saved> {
    const removed = await this.update(id, () => undefined);
    if (removed.ok && this.#store.unsaved.peek()) await this.#store.retry();
    return removed;
  }

  /** Changes the value as the back end has it, whatever another tab did meanwhile. `edit` is called twice. */
  update(id: string, edit: (before: Value | undefined) => Value | undefined): Promise<Saved> {
    const changes = (this.#changes.get(id) ?? 0) + 1;
    this.#changes.set(id, changes);
    const shown = edit(this.#at(id).peek());
    this.#show(id, shown);
    const write = async (): Promise<Saved> => {
      // After a failure the back end lacks the changes that this one builds on.
      const written = await this.#write(id, this.#failures.peek().has(id) ? () => shown : edit);
      if (written.ok && changes === this.#changes.get(id)) this.#show(id, written.value);
      this.#noteFailure(id, written.ok ? undefined : written.refusal);
      return written.ok ? accept() : written;
    };
    const saved = this.#writing.get(id)?.then(write) ?? write();
    this.#writing.set(id, saved);
    void saved.then(() => this.#writing.get(id) === saved && this.#writing.delete(id));
    return saved;
  }

  async retry(): Promise<void> {
    await Promise.all([...this.#failures.peek().keys()].map((id) => this.update(id, (value) => value)));
  }

  async #write(
    id: string,
    edit: (before: Value | undefined) => Value | undefined,
  ): Promise<Result<Value | undefined, Trouble>> {
    const key = this.#key(id);
    let outcome: Result<Value | undefined, Trouble> = refuse({ ...key, code: 'newer' });
    try {
      await this.#store.backend.change([key], ([data]) => {
        const before = this.#parse(id, data);
        if (!before.ok && before.refusal === 'newer') return [];
        const after = edit(before.ok ? before.value : undefined);
        outcome = accept(after);
        const entry = { ...key, data: after === undefined ? undefined : this.format.stored(after) };
        return before.ok ? [entry] : [asDamaged(key, data), entry];
      });
      return outcome;
    } catch (cause) {
      return refuse({ ...key, code: 'failed', cause });
    }
  }

  #take(id: string, data: unknown): void {
    const parsed = this.#parse(id, data);
    this.#show(id, parsed.ok ? parsed.value : undefined);
    if (!parsed.ok && parsed.refusal === 'damaged') void this.#write(id, (sound) => sound);
  }

  #parse(id: string, data: unknown): Result<Value | undefined, Unreadable> {
    const parsed = data === undefined ? accept(undefined) : this.format.parse(data, id);
    if (!parsed.ok) this.#store.unreadable.value = { ...this.#key(id), code: parsed.refusal };
    return parsed;
  }

  /** A value stays the same object until it changes. */
  #show(id: string, value: Value | undefined): void {
    const held = this.#at(id);
    if (!held.peek() === !value && JSON.stringify(held.peek()) === JSON.stringify(value)) return;
    batch(() => {
      held.value = value;
      this.#revision.value = this.#revision.peek() + 1;
    });
  }

  #noteFailure(id: string, trouble: Trouble | undefined): void {
    const failures = new Map(this.#failures.peek());
    if (trouble?.code === 'failed') failures.set(id, trouble);
    else if (!failures.delete(id)) return;
    this.#failures.value = failures;
  }

  #at(id: string): Signal<Value | undefined> {
    const held = this.#values.get(id) ?? signal<Value | undefined>(undefined);
    this.#values.set(id, held);
    return held;
  }

  #key(id: string): Key {
    return { kind: this.format.kind, id };
  }
}

/** Damaged data is moved, not deleted: someone may yet mend it. */
function asDamaged({ kind, id }: Key, data: unknown): Entry {
  return { kind: 'damaged', id: `${kind} ${id} ${Date.now()}`, data };
}
