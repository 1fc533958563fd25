import { computed } from '@preact/signals';
import type * as z from 'zod/mini';
import { setAside } from '../../storage/backend.js';
import { versioned } from '../../storage/format.js';
import type { Collection as Kept } from '../../storage/store.js';
import { SMALL_FORMATS, store } from '../store.js';

export const storageIsFull = computed(() => !!store.unsaved.value);

export const storageFault = {
  set value(code: 'damaged' | 'newer') {
    store.unreadable.value = { kind: '', id: '', code };
  },
};

export class Collection<Value> {
  readonly schema: z.ZodMiniType<Value>;
  readonly #kept: Kept<Value>;

  constructor(kind: string, schema: z.ZodMiniType<Value>) {
    this.schema = schema;
    this.#kept = store.of(versioned(kind, schema));
    SMALL_FORMATS.push(this.#kept.format);
    if (document.querySelector('main')) void this.#kept.loadAll();
  }

  get(id: string): Value | undefined {
    return this.#kept.get(id);
  }

  set(id: string, value: Value): void {
    void this.#kept.set(id, value);
  }

  remove(id: string): void {
    void this.#kept.remove(id);
  }

  setAside(id: string): undefined {
    keepDamaged(`${this.#kept.format.kind}:${id}`, JSON.stringify(this.get(id)));
    this.remove(id);
  }

  entries(): [id: string, value: Value][] {
    return this.#kept.entries().filter(([id]) => this.get(id) !== undefined);
  }
}

export class StoredValue<Value> {
  readonly #values: Collection<Value>;
  readonly #id: string;

  constructor(name: string, schema: z.ZodMiniType<Value>) {
    const [kind, ...id] = name.split(':');
    this.#values = new Collection(kind, schema);
    this.#id = id.join(':');
  }

  read(): Value | undefined {
    return this.#values.get(this.#id);
  }

  write(data: Value): void {
    this.#values.set(this.#id, data);
  }

  remove(): void {
    this.#values.remove(this.#id);
  }
}

export function keepDamaged(id: string, text: string): void {
  storageFault.value = 'damaged';
  void store.backend.change([], () => [setAside({ kind: '', id }, text)]).catch(() => undefined);
}
