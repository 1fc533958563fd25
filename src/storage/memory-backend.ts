import type { Backend, Entry, Key } from './backend.js';

/** Keeps data until the program ends. Two stores on one of these behave as two tabs do. */
export class MemoryBackend implements Backend {
  readonly #kinds = new Map<string, Map<string, string>>();
  readonly #listeners: ((keys: readonly Key[]) => void)[] = [];

  read(key: Key): Promise<unknown> {
    return Promise.resolve(this.#dataAt(key));
  }

  readAll(kind: string): Promise<Entry[]> {
    const ids = [...(this.#kinds.get(kind)?.keys() ?? [])];
    return Promise.resolve(ids.map((id) => ({ kind, id, data: this.#dataAt({ kind, id }) })));
  }

  async change(keys: readonly Key[], decide: (found: unknown[]) => readonly Entry[]): Promise<void> {
    // No other back end has written by the time that this call returns.
    await Promise.resolve();
    const entries = decide(keys.map((key) => this.#dataAt(key)));
    for (const { kind, id, data } of entries) {
      const texts = this.#kinds.get(kind) ?? new Map<string, string>();
      this.#kinds.set(kind, texts);
      if (data === undefined) texts.delete(id);
      else texts.set(id, JSON.stringify(data));
    }
    for (const listener of this.#listeners) listener(entries);
  }

  watch(listener: (keys: readonly Key[]) => void): void {
    this.#listeners.push(listener);
  }

  #dataAt({ kind, id }: Key): unknown {
    const text = this.#kinds.get(kind)?.get(id);
    return text && JSON.parse(text);
  }
}
