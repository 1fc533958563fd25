import { signal } from '@preact/signals';
import * as z from 'zod/mini';

const PREFIX = 'battleship:';
const VERSION = 1;
const envelopeSchema = z.object({ version: z.int(), data: z.optional(z.unknown()) });

/** What last went wrong with the browser's storage, for the banner. */
export const storageTrouble = signal<'full' | 'damaged' | 'newer' | undefined>(undefined);

/** What could not be stored. It lasts until the page is closed. */
const overflow = new Map<string, string>();

/** One versioned value in the browser's storage. Full, blocked or damaged storage never stops the game. */
export class StoredValue<Value> {
  readonly #key: string;
  readonly #schema: z.ZodMiniType<Value>;

  constructor(name: string, schema: z.ZodMiniType<Value>) {
    this.#key = PREFIX + name;
    this.#schema = schema;
  }

  /** The rest of the name of every value whose name starts so. */
  static namesAfter(start: string): string[] {
    const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...overflow.keys()]);
    return [...keys].filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice((PREFIX + start).length));
  }

  /** Calls the listener with the name of each value that another tab changes. Returns the way to stop. */
  static watch(listener: (name: string) => void): () => void {
    const relay = ({ key }: StorageEvent): void => void (key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
    addEventListener('storage', relay);
    return () => removeEventListener('storage', relay);
  }

  read(): Value | undefined {
    const text = overflow.get(this.#key) ?? this.#stored();
    if (!text) return undefined;
    if (isNewer(text)) return void (storageTrouble.value = 'newer');
    const parsed = this.#schema.safeParse(open(text)?.data);
    return parsed.success ? parsed.data : this.setAside();
  }

  write(data: Value): void {
    const text = JSON.stringify({ version: VERSION, data });
    overflow.set(this.#key, text);
    // What a newer version stored is not ours to replace.
    if (isNewer(this.#stored())) return;
    try {
      localStorage.setItem(this.#key, text);
      overflow.delete(this.#key);
    } catch {
      storageTrouble.value = 'full';
    }
  }

  remove(): void {
    overflow.delete(this.#key);
    attempt(() => localStorage.removeItem(this.#key));
  }

  /** Damaged data is moved, not deleted: someone may yet mend it. */
  setAside(): undefined {
    storageTrouble.value = 'damaged';
    attempt(() => {
      localStorage.setItem(`damaged-${this.#key}`, this.#stored() ?? '');
      this.remove();
    });
  }

  #stored(): string | undefined {
    return attempt(() => localStorage.getItem(this.#key)) ?? undefined;
  }
}

function open(text: string | undefined): z.infer<typeof envelopeSchema> | undefined {
  return text ? attempt(() => envelopeSchema.parse(JSON.parse(text))) : undefined;
}

function isNewer(text: string | undefined): boolean {
  return (open(text)?.version ?? 0) > VERSION;
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
