import { CompiledQuery, type Kysely } from 'kysely';
import type { TableEvent } from '../games/events.js';
import { ConsequenceWriter, type EndingSubscriber, type Entry, rowOf } from './consequence-writer.js';
import type { Tables } from './schema.js';

type Row = Tables['events'];

interface Pending extends Entry {
  readonly resolve: (stored: TableEvent | undefined) => void;
  readonly reject: (error: unknown) => void;
}

export type CommitListener = (seconds: number, events: number) => void;

const MAX_GROUP = 250;

/** Stores the events of many games, and what follows from them, in one commit, so that they share one wait for the disk. */
export class GroupCommit {
  readonly #database: Kysely<Tables>;
  readonly #subscribers: readonly EndingSubscriber[];
  readonly #committed: CommitListener;
  #waiting: Pending[] = [];
  #flushing: Promise<void> | undefined;

  constructor(database: Kysely<Tables>, subscribers: readonly EndingSubscriber[], committed: CommitListener) {
    this.#database = database;
    this.#subscribers = subscribers;
    this.#committed = committed;
  }

  /** Resolves after the commit with the event as stored, or with nothing if that game has an event of that number. */
  add(entry: Entry): Promise<TableEvent | undefined> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ ...entry, resolve, reject });
      this.#flushing ??= this.#flush();
    });
  }

  async drain(): Promise<void> {
    await this.#flushing;
  }

  async #flush(): Promise<void> {
    do {
      // Whatever else arrives in this turn of the event loop joins the group.
      await new Promise(setImmediate);
      await this.#settle(this.#waiting.splice(0, MAX_GROUP));
    } while (this.#waiting.length > 0);
    this.#flushing = undefined;
  }

  /** What follows from one event may fail, and must not take the others with it. So a failed group is tried in parts. */
  async #settle(group: readonly Pending[]): Promise<void> {
    try {
      await this.#commit(group);
    } catch (error) {
      const moves = group.filter(({ consequences }) => !consequences);
      const others = group.filter(({ consequences }) => consequences).map((pending) => [pending]);
      const parts = moves.length > 0 ? [moves, ...others] : others;
      if (parts.length > 1) await Promise.all(parts.map((part) => this.#settle(part)));
      else for (const { reject } of group) reject(error);
    }
  }

  async #commit(group: readonly Pending[]): Promise<void> {
    const began = performance.now();
    const { stored, writer } = group.some(({ consequences }) => consequences)
      ? await this.#insertWithConsequences(group)
      : { stored: await insert(this.#database, group), writer: undefined };
    for (const pending of group) {
      const event = writer?.eventOf(pending) ?? pending.event;
      pending.resolve(stored.has(pending) ? event : undefined);
    }
    this.#committed((performance.now() - began) / 1000, stored.size);
    writer?.committed();
  }

  /** The keys come first, so of nodes that race to end a game just one goes on to rate it, or to open its rematch. */
  #insertWithConsequences(group: readonly Entry[]): Promise<{ stored: Set<Entry>; writer: ConsequenceWriter }> {
    return this.#database.transaction().execute(async (transaction) => {
      const stored = await insert(transaction, group);
      const writer = new ConsequenceWriter(transaction, [...stored]);
      await writer.store(this.#subscribers);
      return { stored, writer };
    });
  }
}

/** Gives the entries that won their keys. */
async function insert(database: Kysely<Tables>, entries: readonly Entry[]): Promise<Set<Entry>> {
  // In one order on every node, or two groups could deadlock.
  const rows = entries.map(rowOf).sort(byGameAndNumber);
  const { rows: added } = await database.executeQuery(insertionOf(rows));
  const keys = new Set(added.map(({ game, number }) => `${game} ${number}`));
  return new Set(entries.filter(({ game, number }) => keys.delete(`${game} ${number}`)));
}

/** Written by hand, since the query builder would cost more than the rest of a move. */
function insertionOf(rows: readonly Row[]): CompiledQuery<Pick<Row, 'game' | 'number'>> {
  const places = rows.map((_, row) => `($${3 * row + 1}, $${3 * row + 2}, $${3 * row + 3})`);
  return CompiledQuery.raw(
    `insert into events (game, number, body) values ${places.join()} on conflict do nothing returning game, number`,
    rows.flatMap(({ game, number, body }) => [game, number, body]),
  );
}

function byGameAndNumber(a: Row, b: Row): number {
  if (a.game === b.game) return a.number - b.number;
  return a.game < b.game ? -1 : 1;
}
