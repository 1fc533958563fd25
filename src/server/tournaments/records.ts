import { type Kysely, sql } from 'kysely';
import type { Rules } from '../../game/rules.js';
import type { Pair } from '../../game/view.js';
import { GAME_ID } from '../../protocol/links.js';
import type {
  Act,
  Round,
  Tournament,
  TournamentAction,
  TournamentFormat,
  TournamentGame,
} from '../../protocol/tournaments.js';
import { Failure } from '../failure.js';
import type { Ruling } from '../games/events.js';
import type { ServiceClock } from '../games/service-clock.js';
import { LIMITS } from '../limits.js';
import type { EndedGame } from '../store/consequence-writer.js';
import type { Tables } from '../store/schema.js';
import type { Entrant } from './field.js';

// Terms, entrants, acts, rounds, rulings and results are stored as JSON. A change to them needs a migration.

export interface Terms {
  readonly name: string;
  readonly format: TournamentFormat;
  readonly rules: Rules;
  readonly clock: number;
  readonly roundsWanted: number | null;
}

/** A tournament without its rounds. */
export interface Head {
  readonly id: string;
  /** The hash of the organiser's. */
  readonly token: string;
  readonly version: number;
  readonly terms: Terms;
  readonly phase: Tournament['phase'];
  readonly paused: boolean;
  readonly round: number;
  /** As they joined, and from the start as they are seeded. */
  readonly entrants: readonly Pick<Entrant, 'id' | 'out'>[];
  readonly acts: readonly (Pick<Act, 'round' | 'at'> & { readonly key: string; readonly action: TournamentAction })[];
}

export interface PairedGame {
  readonly id: string;
  readonly players: Pair<string>;
  /** If it is over from the start. */
  readonly ruling?: Ruling;
}

type Result = Pick<TournamentGame, 'winner' | 'drawn' | 'decided'>;

/** The tournaments' tables. Whoever writes to them holds the lock on the tournament's own row. */
export class Records {
  readonly #database: Kysely<Tables>;
  readonly #clock: ServiceClock;

  constructor(database: Kysely<Tables>, clock: ServiceClock) {
    this.#database = database;
    this.#clock = clock;
  }

  /** Does nothing if there is one with that id. */
  async add(id: string, token: string, terms: Terms): Promise<void> {
    const empty = { version: 0, phase: 'open', paused: 0, round: 0, entrants: '[]', acts: '[]' } as const;
    await this.#database
      .insertInto('tournaments')
      .values({ id, token, terms: JSON.stringify(terms), touched: this.#clock.now(), ...empty })
      .onConflict((clash) => clash.doNothing())
      .execute();
  }

  /** Or a failure. */
  async head(id: string): Promise<Head> {
    const query = this.#database.selectFrom('tournaments').selectAll().where('id', '=', checkId(id));
    const row = await query.executeTakeFirst();
    if (!row) throw new Failure({ code: 'unknown-tournament' });
    return {
      ...row,
      paused: row.paused === 1,
      terms: JSON.parse(row.terms) as Terms,
      entrants: JSON.parse(row.entrants) as Head['entrants'],
      acts: JSON.parse(row.acts) as Head['acts'],
    };
  }

  async save({ id, version, phase, paused, round, entrants, acts }: Head): Promise<void> {
    const lists = { entrants: JSON.stringify(entrants), acts: JSON.stringify(acts) };
    await this.#database
      .updateTable('tournaments')
      .set({ version: version + 1, touched: this.#clock.now(), phase, paused: Number(paused), round, ...lists })
      .where('id', '=', id)
      .execute();
  }

  /** From one number to another, both included. */
  async rounds(tournament: string, from: number, to: number): Promise<Round[]> {
    const rounds = await this.#database
      .selectFrom('tournament_rounds')
      .select(['number', 'body'])
      .where((eb) => eb('tournament', '=', tournament).and(eb.between('number', from, to)))
      .orderBy('number')
      .execute();
    const rows = await this.#database
      .selectFrom('tournament_games')
      .select(['id', 'round', 'host', 'guest', 'result'])
      .where((eb) => eb('tournament', '=', tournament).and(eb.between('round', from, to)))
      .orderBy('round')
      .orderBy('place')
      .execute();
    const games = rounds.map((): TournamentGame[] => []);
    for (const { id, round, host, guest, result } of rows) {
      const outcome = result ? (JSON.parse(result) as Result) : { winner: null };
      games[round - from]?.push({ id, players: [host, guest], over: result !== null, ...outcome });
    }
    return rounds.map(({ body }, index) => ({ games: games[index], ...(JSON.parse(body) as Omit<Round, 'games'>) }));
  }

  async addRound(tournament: string, number: number, round: Omit<Round, 'games'>): Promise<void> {
    await this.#database
      .insertInto('tournament_rounds')
      .values({ tournament, number, body: JSON.stringify(round) })
      .execute();
  }

  /** `before` is how many the round has already. */
  async addGames(tournament: string, round: number, before: number, boards: readonly PairedGame[]): Promise<void> {
    if (boards.length === 0) return;
    const rows = boards.map(({ id, players, ruling }, index) => {
      const [host, guest] = players;
      return {
        id,
        tournament,
        round,
        place: before + index,
        host,
        guest,
        result: ruling ? resultOf(players, ruling) : null,
      };
    });
    await this.#database.insertInto('tournament_games').values(rows).execute();
  }

  /** The games that are being played, and on which there is no ruling. */
  async undecided(tournament: string): Promise<PairedGame[]> {
    const rows = await this.#database
      .selectFrom('tournament_games')
      .select(['id', 'host', 'guest'])
      .where('tournament', '=', tournament)
      .where('result', 'is', null)
      .where('ruling', 'is', null)
      .execute();
    return rows.map(({ id, host, guest }) => ({ id, players: [host, guest] }));
  }

  async has(tournament: string, game: string): Promise<boolean> {
    const query = this.#database.selectFrom('tournament_games').select('tournament').where('id', '=', game);
    return (await query.executeTakeFirst())?.tournament === tournament;
  }

  async addRuling(games: readonly string[], ruling: Ruling): Promise<void> {
    if (games.length === 0) return;
    const query = this.#database.updateTable('tournament_games').set({ ruling: JSON.stringify(ruling) });
    await query.where('id', 'in', games).execute();
  }

  async addResults(tournaments: readonly string[], endings: readonly EndedGame[]): Promise<void> {
    const cases = endings.map((ending) => sql`when ${ending.game} then ${resultOf(ending.players, ending)}`);
    await this.#database
      .updateTable('tournament_games')
      .set({ result: sql`case id ${sql.join(cases, sql` `)} end` })
      .where(
        'id',
        'in',
        endings.map(({ game }) => game),
      )
      .execute();
    await this.#database
      .updateTable('tournaments')
      .set({ version: sql`version + 1`, touched: this.#clock.now() })
      .where('id', 'in', tournaments)
      .execute();
  }

  /**
   * The unfinished games that have a ruling, have lost a player's name, or whose clock may have run out: of one
   * tournament, or of all.
   */
  async gamesDue(tournament?: string): Promise<{ id: string; ruling: Ruling | null }[]> {
    const due = sql<number>`(select due from games where games.id = tournament_games.id)`;
    const rows = await this.#database
      .selectFrom('tournament_games')
      .leftJoin('players as hosts', 'hosts.id', 'host')
      .leftJoin('players as guests', 'guests.id', 'guest')
      .select(['tournament_games.id', 'ruling', 'hosts.id as namedHost', 'guests.id as namedGuest'])
      .where('result', 'is', null)
      .$if(tournament !== undefined, (query) => query.where('tournament', '=', tournament!))
      .where((eb) =>
        eb('ruling', 'is not', null)
          .or('hosts.id', 'is', null)
          .or('guests.id', 'is', null)
          .or(due, '<=', this.#clock.now()),
      )
      .execute();
    return rows.map(({ id, ruling, namedHost, namedGuest }) => ({
      id,
      ruling: ruling ? (JSON.parse(ruling) as Ruling) : rulingOnLostNames(namedHost !== null, namedGuest !== null),
    }));
  }

  running(): Promise<Pick<Head, 'id' | 'version'>[]> {
    const query = this.#database.selectFrom('tournaments').select(['id', 'version']);
    return query.where('phase', '=', 'playing').where('paused', '=', 0).execute();
  }

  async expired(): Promise<string[]> {
    const now = this.#clock.now();
    const rows = await this.#database
      .selectFrom('tournaments')
      .select('id')
      .where('touched', '<', now - LIMITS.openTournamentKept)
      .where((eb) => eb('round', '=', 0).or('touched', '<', now - LIMITS.finishedKept))
      .execute();
    return rows.map(({ id }) => id);
  }

  /** Its games are then left to expire like any others. */
  async remove(id: string): Promise<void> {
    await this.#database.deleteFrom('tournaments').where('id', '=', id).execute();
    await this.#database.deleteFrom('tournament_rounds').where('tournament', '=', id).execute();
    await this.#database.deleteFrom('tournament_games').where('tournament', '=', id).execute();
  }
}

/** Whoever has no name any more has withdrawn. */
function rulingOnLostNames(hostStays: boolean, guestStays: boolean): Ruling | null {
  if (hostStays) return guestStays ? null : { decided: 'withdrawal', winner: 0 };
  return { decided: 'withdrawal', winner: guestStays ? 1 : null };
}

function resultOf(
  players: Pair<string | null>,
  { winner, drawn, decided }: Pick<EndedGame, 'winner' | 'drawn' | 'decided'>,
): string {
  return JSON.stringify({ winner: winner === null ? null : players[winner], drawn, decided } satisfies Result);
}

/** A tournament's id has the form of a game's. PostgreSQL would take some other texts for a fault of its own. */
export function checkId(id: string): string {
  if (!GAME_ID.test(id)) throw new Failure({ code: 'unknown-tournament' });
  return id;
}
