import { type Kysely, sql } from 'kysely';
import type { PresetName } from '../../game/rules.js';
import type { HeadToHead, Profile, RatedGame, Rating, Standings } from '../../protocol/club.js';
import type { Strength } from '../../protocol/wire.js';
import { LIMITS } from '../limits.js';
import { type Page, pageOf } from './page.js';
import { memberOf } from './players.js';
import type { Tables } from './schema.js';

export type RatingRow = Tables['ratings'];
type StoredGame = Omit<RatedGame, 'opponent'> & { readonly opponent: string };

export const FIRST_RATING = 1500;
/** A result is stored in half points, so that a draw is a whole number too. */
export const HALF_POINTS = { win: 2, draw: 1, loss: 0 } as const;

/** A rating whose last game was before this time is provisional again. */
export function lapseTime(now: number): number {
  return now - LIMITS.ratingTrusted;
}

/** Reads the ratings and results that club/ratings.ts writes. */
export class Ratings {
  readonly #database: Kysely<Tables>;

  constructor(database: Kysely<Tables>) {
    this.#database = database;
  }

  /** One for each preset that they have played, the most played first. */
  async allOf(player: string): Promise<Profile['ratings']> {
    const query = this.#database.selectFrom('ratings').selectAll().where('player', '=', player);
    const rows = await query.orderBy('games', 'desc').orderBy('rules').execute();
    return rows.map((row) => ({ rules: row.rules, ...ratingOf(row) }));
  }

  /** Looks them all up at once. The function that it gives has nothing for a player without a name, or custom rules. */
  async strengths(
    ids: readonly (string | null)[],
  ): Promise<(id: string | null, preset: PresetName | undefined) => Strength | null> {
    const wanted = ids.filter((id) => id !== null);
    const query = this.#database.selectFrom('ratings').selectAll().where('player', 'in', wanted);
    const rows = wanted.length > 0 ? await query.execute() : [];
    return (id, preset) => {
      if (!id || !preset) return null;
      const row = rows.find(({ player, rules }) => player === id && rules === preset);
      const { rating, provisional } = row ? ratingOf(row) : { rating: FIRST_RATING, provisional: true };
      return { rating, provisional };
    };
  }

  /** `after` is the rank and the sort key of the last row seen, so the last page is as quick to find as the first. */
  async standings(rules: PresetName, after?: string): Promise<Standings> {
    await this.#demoteLapsed();
    const [passed = 0, established, rating, id] = after?.split('~') ?? [];
    const below = sql<boolean>`(established, rating, player) < (${Number(established)}, ${Number(rating)}, ${id})`;
    const rows = await this.#database
      .selectFrom('ratings')
      .innerJoin('players', 'id', 'player')
      .select(['id', 'name', 'bot', 'rating', 'games', 'wins', 'established', 'played'])
      .where('rules', '=', rules)
      .$if(after !== undefined, (query) => query.where(below))
      .orderBy('established', 'desc')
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
    const next = more ? [Number(passed) + items.length, last.established, last.rating, last.id].join('~') : null;
    return { players, next };
  }

  /** The newest first. */
  async resultsOf(player: string, skip: number): Promise<Page<StoredGame>> {
    const rows = await this.#database
      .selectFrom('results')
      .select(['game', 'rules', 'at', 'half_points', 'opponent', 'rating_before as before', 'rating_after as after'])
      .where('player', '=', player)
      .orderBy('at', 'desc')
      .orderBy('game', 'desc')
      .limit(LIMITS.ownPage + 1)
      .offset(skip)
      .execute();
    const kept = await this.#stillKept(rows.map(({ game }) => game));
    const results = rows.map(({ game, half_points, ...rest }) => ({
      id: kept.has(game) ? game : null,
      won: half_points === HALF_POINTS.win,
      ...(half_points === HALF_POINTS.draw && { drawn: true as const }),
      ...rest,
    }));
    return pageOf(results, LIMITS.ownPage);
  }

  /** How a player has done against one opponent, under all presets, if they have met. */
  async headToHead(player: string, opponent: string): Promise<HeadToHead | null> {
    const rows = await this.#database
      .selectFrom('results')
      .select((eb) => ['half_points', eb.fn.countAll().as('games')])
      .where('player', '=', player)
      .where('opponent', '=', opponent)
      .groupBy('half_points')
      .execute();
    if (rows.length === 0) return null;
    const count = (halves: number): number => Number(rows.find((row) => row.half_points === halves)?.games ?? 0);
    return { wins: count(HALF_POINTS.win), draws: count(HALF_POINTS.draw), losses: count(HALF_POINTS.loss) };
  }

  /** An index can't follow the clock, so the column that orders the standings is brought up to date first. */
  async #demoteLapsed(): Promise<void> {
    await this.#database
      .updateTable('ratings')
      .set({ established: 0 })
      .where('established', '=', 1)
      .where('played', '<', lapseTime(Date.now()))
      .execute();
  }

  /** Asked apart, since a join would be made for the skipped rows too. */
  async #stillKept(games: readonly string[]): Promise<Set<string>> {
    if (games.length === 0) return new Set();
    const rows = await this.#database.selectFrom('games').select('id').where('id', 'in', games).execute();
    return new Set(rows.map(({ id }) => id));
  }
}

function ratingOf(row: Pick<RatingRow, 'rating' | 'games' | 'wins' | 'established' | 'played'>): Rating {
  const { rating, games, wins, established, played } = row;
  return { rating: Math.round(rating), games, wins, provisional: !established || played < lapseTime(Date.now()) };
}
