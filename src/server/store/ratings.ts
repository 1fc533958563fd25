import { type Kysely, sql } from 'kysely';
import type { PresetName } from '../../game/rules.js';
import type { Profile, RatedGame, Rating, Standings } from '../../protocol/club.js';
import { LIMITS } from '../limits.js';
import { type Page, pageOf } from './page.js';
import { memberOf } from './players.js';
import type { Tables } from './schema.js';

type StoredGame = Omit<RatedGame, 'opponent'> & { readonly opponent: string };

/** Reads what `rateGame` writes. */
export class Ratings {
  readonly #database: Kysely<Tables>;

  constructor(database: Kysely<Tables>) {
    this.#database = database;
  }

  async of(player: string): Promise<Profile['ratings']> {
    const query = this.#database.selectFrom('ratings').selectAll().where('player', '=', player);
    const rows = await query.orderBy('games', 'desc').orderBy('rules').execute();
    return rows.map((row) => ({ rules: row.rules, ...ratingOf(row) }));
  }

  /** `after` is the rank, rating and id of the last row seen, so the last page is as quick to find as the first. */
  async standings(rules: PresetName, after?: string): Promise<Standings> {
    const [passed = 0, lastRating, lastId] = after?.split('~') ?? [];
    const below = sql<boolean>`(rating, player) < (${Number(lastRating)}, ${lastId})`;
    const rows = await this.#database
      .selectFrom('ratings')
      .innerJoin('players', 'id', 'player')
      .select(['id', 'name', 'bot', 'rating', 'games', 'wins'])
      .where('rules', '=', rules)
      .$if(after !== undefined, (query) => query.where(below))
      .orderBy('rating', 'desc')
      .orderBy('player', 'desc')
      .limit(LIMITS.page + 1)
      .execute();
    const { items, more } = pageOf(rows, LIMITS.page);
    const players = items.map((row, index) => ({
      rank: Number(passed) + index + 1,
      ...memberOf(row),
      ...ratingOf(row),
    }));
    const last = items[items.length - 1];
    return { players, next: more ? `${Number(passed) + items.length}~${last.rating}~${last.id}` : null };
  }

  /** The newest first. */
  async resultsOf(player: string, skip: number): Promise<Page<StoredGame>> {
    const rows = await this.#database
      .selectFrom('results')
      .select(['game', 'rules', 'at', 'won', 'opponent', 'rating_before as before', 'rating_after as after'])
      .where('player', '=', player)
      .orderBy('at', 'desc')
      .orderBy('game', 'desc')
      .limit(LIMITS.ownPage + 1)
      .offset(skip)
      .execute();
    const kept = await this.#stillKept(rows.map(({ game }) => game));
    const results = rows.map(({ game, won, ...rest }) => ({
      id: kept.has(game) ? game : null,
      won: won === 1,
      ...rest,
    }));
    return pageOf(results, LIMITS.ownPage);
  }

  /** Asked apart, since a join would be made for the skipped rows too. */
  async #stillKept(games: readonly string[]): Promise<Set<string>> {
    if (games.length === 0) return new Set();
    const rows = await this.#database.selectFrom('games').select('id').where('id', 'in', games).execute();
    return new Set(rows.map(({ id }) => id));
  }
}

function ratingOf({ rating, games, wins }: Omit<Rating, 'provisional'>): Rating {
  return { rating: Math.round(rating), games, wins, provisional: games < LIMITS.provisionalGames };
}
