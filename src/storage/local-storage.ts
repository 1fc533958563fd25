import { goesOnFrom } from '../game/record.js';
import { type Backend, dataIn, type Entry, type Key, setAside } from './backend.js';
import { gameFormat, summaryFormat, summaryOf } from './games.js';
import { type HeldNames, knownGamesAt, NAMES, SEARCH, ticketsAt } from './online.js';
import { migratedDraftId, settingsFormat } from './settings.js';

// Releases 1.0 and 1.1 kept everything in localStorage, as `battleship:KIND:ID`. Only this file knows of that.
//
// A tab of those releases may still be open, and would lose its seats and its game if their values went. So each
// value is copied, in one transaction with a note of the text that was copied. A value is copied again only when its
// text has changed, and it leaves localStorage when its copy is removed.

const OLD_NAME = /^(damaged-)?battleship:([^:]*):?(.*)$/s;
const COPIED = 'copied';

/** What is needed of `localStorage`. */
export interface OldStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(name: string): string | null;
  removeItem(name: string): void;
}

type Fields = Record<string, unknown>;

/** A value of localStorage, with the entry that it becomes. */
interface OldValue extends Entry {
  readonly name: string;
  readonly text: string;
}

export class LocalStorageMigration {
  readonly #old: OldStorage;
  readonly #backend: Backend;
  readonly #server: URL;
  /** By the key of its copy: the name of each old value. */
  readonly #names = new Map<string, string>();

  /** `server` is the address of the folder that the page came from. */
  constructor(old: OldStorage, backend: Backend, server: URL) {
    this.#old = old;
    this.#backend = backend;
    this.#server = server;
    backend.watch?.((keys) => void this.#dropRemoved(keys).catch(() => undefined));
  }

  /** Copies whatever is new, all or nothing. Answers whether a damaged game was set aside. */
  async run(): Promise<boolean> {
    const copied = new Map((await this.#backend.readAll(COPIED)).map(({ id, data }) => [id, data]));
    const values = this.#values();
    for (const { kind, id, name } of values) this.#names.set(`${kind} ${id}`, name);
    const due = values.filter((value) => copied.get(value.name) !== noteOf(value));
    if (due.length === 0) return false;
    let entries: Entry[] = [];
    await this.#backend.change([...due.map(noteKeyOf), ...due], (found) => {
      entries = due.flatMap((value, index) => {
        const note = { ...noteKeyOf(value), data: noteOf(value) };
        // Another tab may have come first.
        const outdated = found[index] === note.data || this.#old.getItem(value.name) !== value.text;
        return outdated ? [] : [note, ...copiesOf(value, found[due.length + index])];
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
      const entry = damaged ? { kind: 'damaged', id: name, data: text } : this.#reshaped({ kind, id }, dataIn(text));
      return { ...entry, name, text };
    });
  }

  /** What is damaged, or of a later version, is copied as it is, for its format to refuse. */
  #reshaped({ kind, id }: Key, stored: unknown): Entry {
    const { version, data } = (stored ?? {}) as { version?: unknown; data?: Fields };
    const ifSound = (reshaped: unknown): unknown => (version === 1 && data ? reshaped : stored);
    // 1.0 noted no server's folder.
    const { folder = this.#server.pathname, ...fields } = (data ?? {}) as { folder?: string };
    switch (kind) {
      case 'seat':
        return { kind: ticketsAt(folder).kind, id, data: ifSound({ version, ...fields }) };
      case 'table':
        return { kind: knownGamesAt(folder).kind, id, data: ifSound({ version, data: fields }) };
      case 'name': {
        const names = { server: this.#server.origin + id, own: data?.secret ? data : null, bots: [] };
        return { kind: NAMES.kind, id, data: ifSound({ format: 'battleship-names', version, ...names }) };
      }
      case 'search-key':
        return { kind: SEARCH.kind, id: 'key', data: stored };
      case 'adviser': {
        const notes = { format: 'battleship-assist', version, ...(data?.notes as Fields), played: data?.played };
        return { kind, id, data: ifSound(notes) };
      }
      case 'memory':
        return { kind, id, data: ifSound(data) };
      case 'lesson':
        return { kind, id, data: (this.#read(`game:${id}`) as { data?: Fields } | null)?.data?.record };
      case 'draft': {
        const settings = settingsFormat.parse(this.#read('settings'), '');
        return { kind, id: migratedDraftId(id, settings.ok ? settings.value.rules : undefined), data: stored };
      }
      default:
        return { kind, id, data: stored };
    }
  }

  #read(name: string): unknown {
    return dataIn(this.#old.getItem(`battleship:${name}`) ?? 'null');
  }

  /** A game that was deleted, or a name that was forgotten, must not linger. */
  async #dropRemoved(keys: readonly Key[]): Promise<void> {
    for (const key of keys) {
      const name = this.#names.get(`${key.kind} ${key.id}`);
      if (!name) continue;
      const copy = (await this.#backend.read(key)) as Fields | null | undefined;
      if (copy === undefined || (key.kind === NAMES.kind && copy?.own === null)) this.#old.removeItem(name);
    }
  }
}

/** `present` is what the back end has under the same key. The old tab wrote last, and wins unless that loses play. */
function copiesOf({ kind, id, data }: Entry, present: unknown): Entry[] {
  if (kind === gameFormat.kind) return gameCopies(id, data, present);
  if (kind === NAMES.kind) {
    // The old tab may bring a newer secret for the same player. It never takes a name away.
    const held = ownIn(present);
    if (held && held.id !== ownIn(data)?.id) return [];
  }
  const gamesIn = (memory: unknown): number => Number((memory as Fields | null | undefined)?.games);
  return kind === 'memory' && gamesIn(present) > gamesIn(data) ? [] : [{ kind, id, data }];
}

function gameCopies(id: string, data: unknown, present: unknown): Entry[] {
  const { kind } = gameFormat;
  const theirs = gameFormat.parse(data, id);
  if (!theirs.ok) return [theirs.refusal === 'damaged' ? setAside({ kind, id }, data) : { kind, id, data }];
  const ours = gameFormat.parse(present, id);
  const replaces = ours.ok ? goesOnFrom(theirs.value.record, ours.value.record) : ours.refusal !== 'newer';
  if (!replaces && ours.ok && goesOnFrom(ours.value.record, theirs.value.record)) return [];
  // A game that went two ways is two games.
  const game = { ...theirs.value, id: replaces ? id : `${id}-2` };
  return [
    { kind, id: game.id, data },
    { kind: summaryFormat.kind, id: game.id, data: summaryFormat.stored(summaryOf(game)) },
  ];
}

function ownIn(names: unknown): HeldNames['own'] | undefined {
  return (names as Partial<HeldNames> | null | undefined)?.own;
}

/** An old tab writes a name again with whatever secret it has, so only a change of that secret is news. */
function noteOf({ kind, data, text }: OldValue): string {
  return fingerprintOf((kind === NAMES.kind && ownIn(data)?.secret) || text);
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
