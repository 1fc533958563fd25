export interface Key {
  readonly kind: string;
  readonly id: string;
}

export interface Entry extends Key {
  /** Whatever JSON can hold. Writing `undefined` removes the entry. */
  readonly data: unknown;
  /** For damaged data that is being set aside: where it was. */
  readonly from?: Key;
}

/** Somewhere to keep data: files, IndexedDB or memory. A call that fails rejects with the cause. */
export interface Backend {
  /** `undefined` if nothing is there. */
  read(key: Key): Promise<unknown>;
  readAll(kind: string): Promise<Entry[]>;
  /** Reads `keys` and writes what `decide` makes of them, with no other tab or process in between. */
  change(keys: readonly Key[], decide: (found: unknown[]) => readonly Entry[]): Promise<void>;
  /** Tells of every change, where that can be known. Of one made here it passes on what `decide` returned. */
  watch?(listener: (keys: readonly Key[]) => void): void;
}

/** Damaged data is moved, not deleted: someone may yet mend it. */
export function setAside({ kind, id }: Key, data: unknown): Entry {
  return { kind: 'damaged', id: `${kind} ${id} ${Date.now()}`, data, from: { kind, id } };
}

/** Text that is no JSON is read as it stands, for its format to refuse. */
export function dataIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
