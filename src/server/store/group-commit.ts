import { CompiledQuery, type Kysely } from 'kysely';
import type { Tables } from './schema.js';

type Row = Tables['events'];

interface Pending {
  readonly row: Row;
  readonly resolve: (stored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

export type CommitListener = (seconds: number, events: number) => void;

const MAX_GROUP = 250;

/** Stores the events of many games in one statement, so that they share one wait for the disk. */
export class GroupCommit {
  readonly #database: Kysely<Tables>;
  readonly #committed: CommitListener;
  #waiting: Pending[] = [];
  #flushing: Promise<void> | undefined;

  constructor(database: Kysely<Tables>, committed: CommitListener) {
    this.#database = database;
    this.#committed = committed;
  }

  /** Resolves after the commit: true, or false if that game already has an event of that number. */
  add(row: Row): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row, resolve, reject });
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
      const group = this.#waiting.splice(0, MAX_GROUP);
      // In one order on every node, or two groups could deadlock.
      const rows = group.map(({ row }) => row).sort(byGameAndNumber);
      const began = performance.now();
      try {
        const { rows: added } = await this.#database.executeQuery(insertionOf(rows));
        const stored = new Set(added.map(({ game, number }) => `${game} ${number}`));
        for (const { row, resolve } of group) resolve(stored.delete(`${row.game} ${row.number}`));
        this.#committed((performance.now() - began) / 1000, added.length);
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    } while (this.#waiting.length > 0);
    this.#flushing = undefined;
  }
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
