export interface Key {
  readonly kind: string;
  readonly id: string;
}

export interface Entry extends Key {
  /** Whatever JSON can hold. Writing `undefined` removes the entry. */
  readonly data: unknown;
}

/** Somewhere to keep data: files, IndexedDB or memory. A call that fails rejects with the cause. */
export interface Backend {
  /** `undefined` if nothing is there. */
  read(key: Key): Promise<unknown>;
  readAll(kind: string): Promise<Entry[]>;
  /** Reads `keys` and writes what `decide` makes of them, with no other tab or process in between. */
  change(keys: readonly Key[], decide: (found: unknown[]) => readonly Entry[]): Promise<void>;
  /** Tells of what other tabs change, where that can be known. */
  watch?(listener: (keys: readonly Key[]) => void): void;
}
