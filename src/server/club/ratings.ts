import glicko2 from 'glicko2-lite';
import { type Kysely, sql, type Transaction } from 'kysely';
import type { PresetName } from '../../game/rules.js';
import { otherSeat, type SeatNumber } from '../../game/shot.js';
import type { Pair } from '../../game/view.js';
import type { Profile, RatedGame, Rating, RatingChange, Standings } from '../../protocol/club.js';
import type { RatedResult } from '../games/consequences.js';
import { LIMITS } from '../limits.js';
import { type Page, pageOf } from '../store/page.js';
import { memberOf } from '../store/players.js';
import type { Tables } from '../store/schema.js';

/** What Glicko-2 knows of a player under one preset. */
export interface Strength {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** The values that Glickman's description of the system gives an unrated player. */
export const UNRATED: Strength = { rating: 1500, deviation: 350, volatility: 0.06 };

/** Each game is a rating period of its own, so that its change can be shown as it ends. */
export function strengthAfter(own: Strength, opponent: Strength, won: boolean): Strength {
  const { rating, rd, vol } = glicko2(own.rating, own.deviation, own.volatility, [
    [opponent.rating, opponent.deviation, Number(won)],
  ]);
  return { rating, deviation: rd, volatility: vol };
}

type StoredGame = Omit<RatedGame, 'opponent'> & { readonly opponent: string };

/** Reads what `rateGame`, below, writes. */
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

/** Rates a game, within the transaction that ends it. Nothing is rated if a player has been removed. */
export async function rateGame(
  database: Transaction<Tables>,
  game: string,
  { preset, players, winner }: RatedResult,
): Promise<Pair<RatingChange> | undefined> {
  if (!(await lock(database, players))) return undefined;
  const rows = await database
    .selectFrom('ratings')
    .selectAll()
    .where('rules', '=', preset)
    .where('player', 'in', players)
    .execute();
  const earlier = players.map((id) => rows.find(({ player }) => player === id) ?? { ...UNRATED, games: 0, wins: 0 });
  const at = Date.now();

  async function rate(seat: SeatNumber): Promise<RatingChange> {
    const [player, opponent] = [players[seat], players[otherSeat(seat)]];
    const own = earlier[seat];
    const won = seat === winner ? 1 : 0;
    const strength = strengthAfter(own, earlier[otherSeat(seat)], seat === winner);
    const record = { ...strength, games: own.games + 1, wins: own.wins + won };
    const [before, after] = [Math.round(own.rating), Math.round(strength.rating)];
    await database
      .insertInto('ratings')
      .values({ player, rules: preset, ...record })
      .onConflict((clash) => clash.columns(['player', 'rules']).doUpdateSet(record))
      .execute();
    await database
      .insertInto('results')
      .values({ player, at, game, rules: preset, opponent, won, rating_before: before, rating_after: after })
      .execute();
    return { before, after };
  }
  return [await rate(0), await rate(1)];
}

/**
 * Makes any other game of these players wait, and says whether both still exist. An update that changes nothing is
 * the row lock that both databases know. Every node takes them in one order, so that none deadlocks.
 */
async function lock(database: Transaction<Tables>, players: Pair<string>): Promise<boolean> {
  for (const id of players.toSorted()) {
    const locked = await database
      .updateTable('players')
      .set((eb) => ({ bot: eb.ref('bot') }))
      .where('id', '=', id)
      .returning('id')
      .execute();
    if (locked.length === 0) return false;
  }
  return true;
}
