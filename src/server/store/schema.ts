import { type Generated, type Kysely, sql } from 'kysely';
import type { PresetName } from '../../game/rules.js';
import type { Tournament } from '../../protocol/tournaments.js';
import { fillLooks } from './lookalikes.js';

export interface Tables {
  /** `kept` is when a game that does not expire ended. */
  games: { id: string; due: number; kept: number | null };
  events: { game: string; number: number; body: string };
  waiting: { preset: string; game: string };
  uptime: { beat: number; downtime: number };
  nodes: { id: string; beat: number };
  /** `secret` is its hash. SQLite has no booleans, so `bot` and `established` are 0 or 1. */
  players: {
    id: string;
    name: string;
    name_key: string;
    secret: string;
    bot: number;
    generation: Generated<number>;
    /** The same for lookalikes, and unique together with `twin`. */
    look: string;
    /** Empty, except for names from before version 3, which may be alike: they have their id here. */
    twin: string;
    /** A hash of the request that made the player. */
    made_with: string | null;
  };
  /** `token` and `used_with`, the key of its one use, are hashes. Only the token unseals the secret. */
  name_links: { player: string; token: string; sealed: string; until: number; used_with: string | null };
  /** The games that a search's key, hashed, may have a seat in. */
  searches: { key: string; game: string; at: number };
  listings: {
    game: string;
    host: string | null;
    guest: string | null;
    rules: string;
    clock: number | null;
    opened: number;
    list: string | null;
    node: string | null;
    until: number;
    bot: number;
  };
  ratings: {
    player: string;
    rules: PresetName;
    rating: number;
    deviation: number;
    volatility: number;
    games: number;
    wins: number;
    /** When the last game ended. */
    played: number;
    /** The ids of the first few, with spaces between. */
    opponents: string;
    /** How many more games it takes to be established. */
    games_owed: number;
    established: number;
  };
  /** A row for each player of a rated game. It outlives the game. */
  results: {
    player: string;
    at: number;
    game: string;
    rules: PresetName;
    opponent: string;
    half_points: number;
    rating_before: number;
    rating_after: number;
  };
  /** `token` is the organiser's, hashed. `version` goes up with every change, a result included. The rest is JSON. */
  tournaments: {
    id: string;
    token: string;
    version: number;
    touched: number;
    phase: Tournament['phase'];
    paused: number;
    /** How many rounds have been paired. */
    round: number;
    terms: string;
    entrants: string;
    acts: string;
  };
  /** Numbered from 1. `body` is the round without its games. */
  tournament_rounds: { tournament: string; number: number; body: string };
  /** `result` is null until the game ends. `ruling` is an end that has been decided on, for any node to carry out. */
  tournament_games: {
    id: string;
    tournament: string;
    round: number;
    place: number;
    host: string;
    guest: string;
    ruling: string | null;
    result: string | null;
  };
  schema_version: { version: number };
}

export type Dialect = 'sqlite' | 'postgres';

export const CHANNEL = 'battleship';
/** Any number, so long as every node uses the same. */
const MIGRATION_LOCK = 1931;

/** Migration n takes a database from version n to n + 1. Released ones never change. */
const MIGRATIONS: ((dialect: Dialect) => string[])[] = [
  (dialect) => [
    'create table games (id text primary key, due double precision not null)',
    'create index games_due on games (due)',
    'create table events (game text not null, number integer not null, body text not null, primary key (game, number))',
    'create table waiting (preset text primary key, game text not null)',
    'create table uptime (beat double precision not null, downtime double precision not null)',
    'insert into uptime values (0, 0)',
    'create table nodes (id text primary key, beat double precision not null)',
    ...(dialect === 'sqlite'
      ? []
      : [
          `create function announce() returns trigger language plpgsql as
           $$ begin perform pg_notify('${CHANNEL}', new.game || ' ' || new.number); return null; end $$`,
          'create trigger announce after insert on events for each row execute function announce()',
        ]),
  ],
  () => [
    `create table players (id text primary key, name text not null, name_key text not null unique,
       secret text not null unique, bot integer not null)`,
    `create table listings (game text primary key, host text, guest text, rules text not null, clock integer,
       opened double precision not null, list text, node text, until double precision not null)`,
    'create index listings_list on listings (list, opened, game)',
    'create index listings_host on listings (host)',
    'create index listings_guest on listings (guest)',
    `create table ratings (player text not null, rules text not null, rating double precision not null,
       deviation double precision not null, volatility double precision not null, games integer not null,
       wins integer not null, primary key (player, rules))`,
    'create index ratings_order on ratings (rules, rating, player)',
    `create table results (player text not null, at double precision not null, game text not null, rules text not null,
       opponent text not null, won integer not null, rating_before integer not null, rating_after integer not null,
       primary key (player, at, game))`,
  ],
  () => [
    'alter table players add column look text',
    "alter table players add column twin text not null default ''",
    'update players set twin = id',
    'create unique index players_look on players (look, twin)',
    'alter table players add column made_with text',
    'create unique index players_made_with on players (made_with)',
    `create table name_links (player text primary key, token text not null unique, sealed text not null,
       until double precision not null, used_with text)`,
    'alter table players add column generation integer not null default 0',
    'alter table listings add column bot integer not null default 0',
    'create table searches (key text not null, game text not null, at double precision not null, primary key (key, game))',

    'alter table results rename column won to half_points',
    'update results set half_points = 2 where half_points = 1',
    'create index results_opponent on results (player, opponent, half_points)',
    'drop index ratings_order',
    'alter table ratings add column played double precision not null default 0',
    "alter table ratings add column opponents text not null default ''",
    'alter table ratings add column games_owed integer not null default 0',
    'alter table ratings add column established integer not null default 0',
    `update ratings set played = met.played, opponents = met.opponents,
       games_owed = case when games < 10 then 10 - games else 0 end,
       established = case when games >= 10 and met.number >= 3 then 1 else 0 end
     from (select player, rules, max(at) as played, count(*) as number,
             string_agg(opponent, ' ') filter (where place <= 3) as opponents
           from (select player, rules, opponent, max(at) as at, row_number() over (partition by player, rules) as place
                 from results group by player, rules, opponent) as pairings
           group by player, rules) as met
     where met.player = ratings.player and met.rules = ratings.rules`,
    'create index ratings_order on ratings (rules, established, rating, player)',
    'create index ratings_lapse on ratings (established, played)',
    'alter table games add column kept double precision',
    `update games set due = 9e15, kept = rated.at
     from (select game, max(at) as at from results group by game) as rated where rated.game = games.id`,
    'create index games_kept on games (kept) where kept is not null',

    `create table tournaments (id text primary key, token text not null, version integer not null,
       touched double precision not null, phase text not null, paused integer not null, round integer not null,
       terms text not null, entrants text not null, acts text not null)`,
    'create index tournaments_phase on tournaments (phase, paused)',
    'create index tournaments_touched on tournaments (touched)',
    `create table tournament_rounds (tournament text not null, number integer not null, body text not null,
       primary key (tournament, number))`,
    `create table tournament_games (id text primary key, tournament text not null, round integer not null,
       place integer not null, host text not null, guest text not null, ruling text, result text)`,
    'create unique index tournament_games_order on tournament_games (tournament, round, place)',
    'create index tournament_games_live on tournament_games (tournament) where result is null',
  ],
];

export const SCHEMA_VERSION = MIGRATIONS.length;

export async function versionOf(database: Kysely<Tables>): Promise<number> {
  const applied = await database.selectFrom('schema_version').selectAll().execute();
  return applied.length;
}

/** In one transaction and under a lock, so that nodes may start together. */
export async function migrate(database: Kysely<Tables>, dialect: Dialect, target = SCHEMA_VERSION): Promise<void> {
  await database.connection().execute(async (connection) => {
    const run = (statement: string): Promise<unknown> => sql.raw(statement).execute(connection);
    await run(dialect === 'sqlite' ? 'begin immediate' : 'begin');
    try {
      if (dialect === 'postgres') await run(`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
      await run('create table if not exists schema_version (version integer not null)');
      const version = await versionOf(connection);
      if (version > SCHEMA_VERSION) throw new Error(`it is of version ${version}, from a newer Battleship`);
      for (let next = version; next < target; next++) {
        for (const statement of MIGRATIONS[next](dialect)) await run(statement);
        await connection
          .insertInto('schema_version')
          .values({ version: next + 1 })
          .execute();
      }
      if (version < 3 && target >= 3) await fillLooks(connection);
      await run('commit');
    } catch (error) {
      await run('rollback');
      throw error;
    }
  });
}
