import type { Kysely } from 'kysely';
import type { Tables } from './schema.js';

/** Milliseconds between probes, however many ask. */
const SPACING = 250;
/** No game has an id like this. */
const ROW = { game: 'probe', number: 0, body: '' };

/** Finds out whether a move could be stored, by storing a row where moves go. A full disk can still be read. */
export class WriteProbe {
  readonly #database: Kysely<Tables>;
  #running: Promise<void> | undefined;
  #endedAt = -Infinity;

  constructor(database: Kysely<Tables>) {
    this.#database = database;
  }

  /** Callers share one probe. They wait for the next rather than get an old answer. */
  run(): Promise<void> {
    this.#running ??= this.#write().finally(() => {
      this.#running = undefined;
      this.#endedAt = performance.now();
    });
    return this.#running;
  }

  async #write(): Promise<void> {
    const wait = Math.max(0, this.#endedAt + SPACING - performance.now());
    await new Promise((resolve) => setTimeout(resolve, wait));
    await this.#database
      .insertInto('events')
      .values(ROW)
      .onConflict((clash) => clash.doNothing())
      .execute();
    await this.#database.deleteFrom('events').where('game', '=', ROW.game).execute();
  }
}
