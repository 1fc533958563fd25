import { goesOnFrom } from '../game/record.js';
import { type Backend, dataIn, type Entry, type Key, setAside } from './backend.js';
import { gameFormat, summaryFormat, summaryOf } from './games.js';

// Releases 1.0 and 1.1 kept everything in localStorage, as `battleship:KIND:ID`. Only this file knows of that.
//
// A tab of those releases may still be open, and would lose its seats and its game if their values went. So each
// value is copied, in one transaction with a note of the text that was copied. A value is copied again only when its
// text has changed, and it leaves localStorage when its copy is removed.

const PREFIX = 'battleship:';
const OLD_NAME = /^(damaged-)?battleship:([^:]*):?(.*)$/s;
const COPIED = 'copied';

/** What is needed of `localStorage`. */
export type OldStorage = Pick<Storage, 'length' | 'key' | 'getItem' | 'removeItem'>;

interface OldValue extends Key {
  readonly name: string;
  readonly text: string;
}

export class LocalStorageMigration {
  readonly #old: OldStorage;
  readonly #backend: Backend;
  readonly #folder: string;

  /** `folder` is that of the server that served the page. */
  constructor(old: OldStorage, backend: Backend, folder: string) {
    this.#old = old;
    this.#backend = backend;
    this.#folder = folder;
    backend.watch?.((keys) => void this.#dropRemoved(keys).catch(() => undefined));
  }

  /** Copies whatever is new, all or nothing. Answers whether any of it was damaged. */
  async run(): Promise<boolean> {
    const copied = new Map((await this.#backend.readAll(COPIED)).map(({ id, data }) => [id, data]));
    const due = this.#values().filter(({ name, text }) => copied.get(name) !== fingerprintOf(text));
    if (due.length === 0) return false;
    let entries: Entry[] = [];
    await this.#backend.change([...due.map(noteKeyOf), ...due], (found) => {
      entries = due.flatMap((value, index) => {
        const note = { ...noteKeyOf(value), data: fingerprintOf(value.text) };
        // Another tab may have come first.
        const outdated = found[index] === note.data || this.#old.getItem(value.name) !== value.text;
        return outdated ? [] : [note, ...this.#copiesOf(value, found[due.length + index])];
      });
      return entries;
    });
    return entries.some(({ from }) => from);
  }

  #values(): OldValue[] {
    const names = Array.from({ length: this.#old.length }, (_, index) => this.#old.key(index) ?? '');
    return names.flatMap((name) => {
      const [known, damaged, kind, id] = OLD_NAME.exec(name) ?? [];
      const text = known && this.#old.getItem(name);
      if (!text) return [];
      return damaged ? { kind: 'damaged', id: `${kind} ${id}`, name, text } : { kind, id, name, text };
    });
  }

  /** `present` is what the back end has under the same key. */
  #copiesOf({ kind, id, text }: OldValue, present: unknown): Entry[] {
    const data = dataIn(text);
    if (kind === 'game') return gameCopies(id, data, present);
    return [{ kind, id, data: this.#reshaped(kind, data) }];
  }

  #reshaped(kind: string, stored: unknown): unknown {
    const { version, data } = (stored ?? {}) as { version?: unknown; data?: unknown };
    if (version !== 1 || typeof data !== 'object') return stored;
    // 1.0 noted no server.
    if (kind === 'seat' || kind === 'table') return { version, data: { folder: this.#folder, ...data } };
    return stored;
  }

  /** A game that was deleted, or a secret that was forgotten, must not linger. */
  async #dropRemoved(keys: readonly Key[]): Promise<void> {
    for (const key of keys) {
      const name = PREFIX + (key.id ? `${key.kind}:${key.id}` : key.kind);
      if (this.#old.getItem(name) !== null && (await this.#backend.read(key)) === undefined) this.#old.removeItem(name);
    }
  }
}

function gameCopies(id: string, data: unknown, present: unknown): Entry[] {
  const key = { kind: gameFormat.kind, id };
  const game = gameFormat.parse(data, id);
  if (!game.ok) return [game.refusal === 'damaged' ? setAside(key, data) : { ...key, data }];
  const ours = gameFormat.parse(present, id);
  const isFurther = ours.ok && (ours.value.record.winner !== null || goesOnFrom(ours.value.record, game.value.record));
  if (isFurther) return [];
  return [
    { ...key, data },
    { kind: summaryFormat.kind, id, data: summaryFormat.stored(summaryOf(game.value)) },
  ];
}

function noteKeyOf({ name }: OldValue): Key {
  return { kind: COPIED, id: name };
}

/** The length and the 32-bit FNV-1a hash. `crypto.subtle` is missing over plain HTTP. */
function fingerprintOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `${text.length} ${hash >>> 0}`;
}
