import type { Kysely } from 'kysely';
import type { Tables } from './schema.js';

/** The games that each search has tried for a seat in, so that asking again finds it. The events say if it got one. */
export class Searches {
  readonly #database: Kysely<Tables>;

  constructor(database: Kysely<Tables>) {
    this.#database = database;
  }

  async add(key: string, game: string, at: number): Promise<void> {
    await this.#database
      .insertInto('searches')
      .values({ key, game, at })
      .onConflict((clash) => clash.doNothing())
      .execute();
  }

  async gamesOf(key: string): Promise<string[]> {
    const rows = await this.#database.selectFrom('searches').select('game').where('key', '=', key).execute();
    return rows.map(({ game }) => game);
  }

  async remove(key: string, game: string): Promise<void> {
    await this.#database.deleteFrom('searches').where('key', '=', key).where('game', '=', game).execute();
  }

  async removeBefore(time: number): Promise<void> {
    await this.#database.deleteFrom('searches').where('at', '<', time).execute();
  }
}
