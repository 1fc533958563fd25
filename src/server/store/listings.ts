import type { Kysely } from 'kysely';
import type { Listing } from '../games/consequences.js';
import { LIMITS } from '../limits.js';
import { type Page, pageOf } from './page.js';
import type { Tables } from './schema.js';

export interface Listed extends Pick<Listing, 'players' | 'rules' | 'clock' | 'bot'> {
  readonly id: string;
}

/** The unfinished games that are listed or have a named player. The events are the truth; this finds them quickly. */
export class Listings {
  readonly #database: Kysely<Tables>;

  constructor(database: Kysely<Tables>) {
    this.#database = database;
  }

  /** Sets the listings of many games. `null` takes one away. */
  async change(listings: ReadonlyMap<string, Listing | null>): Promise<void> {
    if (listings.size === 0) return;
    await this.#database
      .deleteFrom('listings')
      .where('game', 'in', [...listings.keys()])
      .execute();
    const rows = [...listings].flatMap(([game, listing]) => (listing ? [rowOf(game, listing)] : []));
    if (rows.length > 0) await this.#database.insertInto('listings').values(rows).execute();
  }

  async remove(game: string): Promise<void> {
    await this.#database.deleteFrom('listings').where('game', '=', game).execute();
  }

  /** The newest first. */
  async inLobby(list: 'challenges' | 'games', now: number, skip: number): Promise<Page<Listed>> {
    const nodes = this.#database.selectFrom('nodes').select('id');
    const rows = await this.#database
      .selectFrom('listings')
      .select(['game', 'host', 'guest', 'rules', 'clock', 'bot'])
      .where('list', '=', list)
      .$if(list === 'challenges', (query) => query.where((eb) => eb('until', '>', now).or('node', 'in', nodes)))
      .orderBy('opened', 'desc')
      .orderBy('game', 'desc')
      .limit(LIMITS.page + 1)
      .offset(skip)
      .execute();
    const listed = rows.map(({ game, host, guest, rules, clock, bot }): Listed => {
      return { id: game, players: [host, guest], rules: JSON.parse(rules) as Listing['rules'], clock, bot: bot === 1 };
    });
    return pageOf(listed, LIMITS.page);
  }

  /** The ids of a player's games, the newest first. */
  async of(player: string, skip: number): Promise<Page<string>> {
    const rows = await this.#database
      .selectFrom('listings')
      .select('game')
      .where((eb) => eb('host', '=', player).or('guest', '=', player))
      .orderBy('opened', 'desc')
      .orderBy('game', 'desc')
      .limit(LIMITS.ownPage + 1)
      .offset(skip)
      .execute();
    const ids = rows.map(({ game }) => game);
    return pageOf(ids, LIMITS.ownPage);
  }

  async allOf(player: string): Promise<string[]> {
    const rows = await this.#database
      .selectFrom('listings')
      .select('game')
      .where((eb) => eb('host', '=', player).or('guest', '=', player))
      .execute();
    return rows.map(({ game }) => game);
  }

  /** The ids of a player's games that no named player has joined, the newest first. */
  async hostedBy(player: string): Promise<string[]> {
    const rows = await this.#database
      .selectFrom('listings')
      .select('game')
      .where('host', '=', player)
      .where('guest', 'is', null)
      .orderBy('opened', 'desc')
      .orderBy('game', 'desc')
      .execute();
    return rows.map(({ game }) => game);
  }

  /** The ids of the challenges whose host was last seen on a node that has dropped off the roll. */
  async onMissingNodes(): Promise<string[]> {
    const rows = await this.#database
      .selectFrom('listings')
      .select('game')
      .where('list', '=', 'challenges')
      .where('node', 'is not', null)
      .where('node', 'not in', this.#database.selectFrom('nodes').select('id'))
      .execute();
    return rows.map(({ game }) => game);
  }

  /** Spares the lobby from passing over lapsed challenges. A host who comes back lists theirs again. */
  async clearLapsed(now: number): Promise<void> {
    await this.#database
      .updateTable('listings')
      .set({ list: null })
      .where('list', '=', 'challenges')
      .where('node', 'is', null)
      .where('until', '<=', now)
      .execute();
  }
}

function rowOf(game: string, { players: [host, guest], rules, bot, ...rest }: Listing): Tables['listings'] {
  return { game, host, guest, rules: JSON.stringify(rules), bot: Number(bot), ...rest };
}
