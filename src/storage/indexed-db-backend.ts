import { type IDBPDatabase, openDB } from 'idb';
import type { Backend, Entry, Key } from './backend.js';

const VALUES = 'values';

interface Row extends Key {
  readonly json: string;
}

/** Keeps data in the browser, as one object store whose key is the kind and the id. */
export class IndexedDbBackend implements Backend {
  readonly #name: string;
  readonly #tabs: BroadcastChannel;
  readonly #listeners: ((keys: readonly Key[]) => void)[] = [];
  #database: Promise<IDBPDatabase> | undefined;

  constructor(name: string) {
    this.#name = name;
    this.#tabs = new BroadcastChannel(name);
    this.#tabs.onmessage = ({ data }) => this.#tell(data as Key[]);
  }

  async read({ kind, id }: Key): Promise<unknown> {
    const database = await this.#open();
    return dataOf((await database.get(VALUES, [kind, id])) as Row | undefined);
  }

  async readAll(kind: string): Promise<Entry[]> {
    const database = await this.#open();
    // An array sorts after every string.
    const rows = (await database.getAll(VALUES, IDBKeyRange.bound([kind], [kind, []]))) as Row[];
    return rows.map((row) => ({ kind, id: row.id, data: dataOf(row) }));
  }

  async change(keys: readonly Key[], decide: (found: unknown[]) => readonly Entry[]): Promise<void> {
    const { store, done } = (await this.#open()).transaction(VALUES, 'readwrite');
    async function write(): Promise<readonly Entry[]> {
      const rows = (await Promise.all(keys.map(({ kind, id }) => store.get([kind, id])))) as (Row | undefined)[];
      const entries = decide(rows.map(dataOf));
      const changed = entries.map(({ kind, id, data }) => ({ kind, id, json: JSON.stringify(data) }));
      await Promise.all(changed.map((row) => (row.json ? store.put(row) : store.delete([row.kind, row.id]))));
      return entries;
    }
    const [written] = await Promise.all([write(), done]);
    this.#tabs.postMessage(written.map(({ kind, id }) => ({ kind, id })));
    this.#tell(written);
  }

  watch(listener: (keys: readonly Key[]) => void): void {
    this.#listeners.push(listener);
  }

  #tell(keys: readonly Key[]): void {
    for (const listener of this.#listeners) listener(keys);
  }

  async #open(): Promise<IDBPDatabase> {
    this.#database ??= openDB(this.#name, 1, {
      upgrade: (database) => database.createObjectStore(VALUES, { keyPath: ['kind', 'id'] }),
      // A later version in another tab waits for this connection to close.
      blocking: () => void this.#database?.then((database) => database.close()),
      terminated: () => (this.#database = undefined),
    }).catch((cause: unknown) => {
      // The next call tries again.
      this.#database = undefined;
      throw cause;
    });
    return this.#database;
  }
}

function dataOf(row: Row | undefined): unknown {
  return row && JSON.parse(row.json);
}
