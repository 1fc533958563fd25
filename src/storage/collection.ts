import { batch, type Signal, signal } from '@preact/signals-core';
import { accept, type Result } from '../game/result.js';
import type { Backend, Entry, Key } from './backend.js';
import type { Format, Unreadable } from './format.js';

/** Data that is damaged is moved to the kind `damaged`. Data from a newer version is left as it is. */
export interface Trouble extends Key {
  readonly code: Unreadable | 'failed';
  readonly cause?: unknown;
}

/** Accepted only once the back end has the data. */
export type Saved = Result<void, Trouble>;

/** A change to one value, for the store to make together with others. */
export interface Edit {
  readonly collection: Collection<unknown>;
  readonly id: string;
  apply(before: unknown): unknown;
}

/** What a collection needs of its store. */
interface Keeper {
  readonly backend: Backend;
  readonly unreadable: Signal<Trouble | undefined>;
  change(edits: readonly Edit[]): Promise<Saved>;
  commit(edits: readonly Edit[]): Promise<Saved>;
  settled(): Promise<void>;
}

/** The values of one format, by id. `get` and `entries` answer from what was loaded, as signals, and follow other tabs. */
export class Collection<Value> {
  readonly format: Format<Value>;
  readonly #store: Keeper;
  readonly #values = new Map<string, Value>();
  /** By id, for each value that someone has asked for alone. */
  readonly #signals = new Map<string, Signal<Value | undefined>>();
  readonly #revision = signal(0);
  /** By id: the latest edit that is shown and not written. No answer of the back end replaces its value. */
  readonly #unwritten = new Map<string, Edit>();
  /** A newer value is reported once, so that the news can be dismissed. */
  readonly #newer = new Set<string>();
  #shown = 0;
  #whole: Promise<boolean> | undefined;

  constructor(store: Keeper, format: Format<Value>) {
    this.#store = store;
    this.format = format;
  }

  get(id: string): Value | undefined {
    return this.#at(id).value;
  }

  entries(): [id: string, value: Value][] {
    void this.#revision.value;
    return [...this.#values];
  }

  /** Reads one value afresh. */
  async load(id: string): Promise<Value | undefined> {
    const held = this.#at(id);
    await this.#store.settled();
    await this.#take(id, async (backend) => [{ ...this.keyOf(id), data: await backend.read(this.keyOf(id)) }]);
    return held.peek();
  }

  /** Reads every value, unless that has been done. False if the back end failed. */
  loadAll(): Promise<boolean> {
    const read = (): Promise<boolean> => this.#take('', (backend) => backend.readAll(this.format.kind));
    this.#whole = this.#whole?.then((done) => done || read()) ?? read();
    return this.#whole;
  }

  /** Reads one value without holding on to it. */
  async read(id: string): Promise<Value | undefined> {
    if (this.#unwritten.has(id)) return this.#at(id).peek();
    const parsed = this.parse(id, await this.#store.backend.read(this.keyOf(id)));
    return parsed.ok ? parsed.value : undefined;
  }

  set(id: string, value: Value): Promise<Saved> {
    return this.update(id, () => value);
  }

  remove(id: string): Promise<Saved> {
    return this.update(id, () => undefined);
  }

  /** Changes the value as the back end has it, whatever another tab did meanwhile. `apply` is called twice or more. */
  update(id: string, apply: (before: Value | undefined) => Value | undefined): Promise<Saved> {
    return this.#store.change([this.edit(id, apply)]);
  }

  /** The same change, not yet made: for `Store.change` or `Store.commit`. */
  edit(id: string, apply: (before: Value | undefined) => Value | undefined): Edit {
    return { collection: this, id, apply };
  }

  // The rest is for the store.

  keyOf(id: string): Key {
    return { kind: this.format.kind, id };
  }

  parse(id: string, data: unknown): Result<Value | undefined, Unreadable> {
    const parsed = data === undefined ? accept(undefined) : this.format.parse(data, id);
    if (parsed.ok || this.#newer.has(id)) return parsed;
    if (parsed.refusal === 'newer') this.#newer.add(id);
    this.#store.unreadable.value = { ...this.keyOf(id), code: parsed.refusal };
    return parsed;
  }

  begin(edit: Edit): void {
    this.#unwritten.set(edit.id, edit);
    this.#show(edit.id, edit.apply(this.#at(edit.id).peek()) as Value | undefined);
  }

  finish(edit: Edit, written: Value | undefined): void {
    if (this.#unwritten.get(edit.id) === edit) this.#unwritten.delete(edit.id);
    if (this.#follows(edit.id) && !this.#unwritten.has(edit.id)) this.#show(edit.id, written);
  }

  /** Follows changes made elsewhere, to those values that anyone here has asked for. */
  async refresh(ids: readonly string[]): Promise<void> {
    const keys = ids.filter((id) => this.#follows(id)).map((id) => this.keyOf(id));
    const readEach = (backend: Backend): Promise<Entry[]> =>
      Promise.all(keys.map(async (key) => ({ ...key, data: await backend.read(key) })));
    if (keys.length > 0) await this.#take(keys[0].id, readEach);
  }

  #follows(id: string): boolean {
    return this.#whole !== undefined || this.#signals.has(id);
  }

  async #take(id: string, read: (backend: Backend) => Promise<Entry[]>): Promise<boolean> {
    const entries = await read(this.#store.backend).catch((cause: unknown) => {
      this.#store.unreadable.value = { ...this.keyOf(id), code: 'failed', cause };
    });
    if (!entries) return false;
    const damaged: Edit[] = [];
    batch(() => {
      for (const { id, data } of entries.filter(({ id }) => !this.#unwritten.has(id))) {
        const parsed = this.parse(id, data);
        this.#show(id, parsed.ok ? parsed.value : undefined);
        if (!parsed.ok && parsed.refusal === 'damaged') damaged.push(this.edit(id, (sound) => sound));
      }
    });
    // Writing over damage sets it aside.
    if (damaged.length > 0) await this.#store.commit(damaged);
    return true;
  }

  /** A value stays the same object until it changes. */
  #show(id: string, value: Value | undefined): void {
    const before = this.#values.get(id);
    if (!before === !value && JSON.stringify(before) === JSON.stringify(value)) return;
    if (value === undefined) this.#values.delete(id);
    else this.#values.set(id, value);
    const held = this.#signals.get(id);
    if (held) held.value = value;
    this.#revision.value = ++this.#shown;
  }

  #at(id: string): Signal<Value | undefined> {
    const held = this.#signals.get(id) ?? signal(this.#values.get(id));
    this.#signals.set(id, held);
    return held;
  }
}
