import { type Kysely, sql } from 'kysely';

export interface Tables {
  games: { id: string; due: number };
  events: { game: string; number: number; body: string };
  waiting: { preset: string; game: string };
  uptime: { beat: number; downtime: number };
  nodes: { id: string; beat: number };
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
];

/** In one transaction and under a lock, so that nodes may start together. */
export async function migrate(database: Kysely<Tables>, dialect: Dialect): Promise<void> {
  await database.connection().execute(async (connection) => {
    const run = (statement: string): Promise<unknown> => sql.raw(statement).execute(connection);
    await run(dialect === 'sqlite' ? 'begin immediate' : 'begin');
    try {
      if (dialect === 'postgres') await run(`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
      await run('create table if not exists schema_version (version integer not null)');
      const { length: version } = await connection.selectFrom('schema_version').selectAll().execute();
      if (version > MIGRATIONS.length) throw new Error(`it is of version ${version}, from a newer Battleship`);
      for (let next = version; next < MIGRATIONS.length; next++) {
        for (const statement of MIGRATIONS[next](dialect)) await run(statement);
        await connection
          .insertInto('schema_version')
          .values({ version: next + 1 })
          .execute();
      }
      await run('commit');
    } catch (error) {
      await run('rollback');
      throw error;
    }
  });
}
