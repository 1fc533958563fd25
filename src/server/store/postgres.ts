import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import { randomBytes } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import pg from 'pg';
import { connectionTo, withAdvice } from './postgres-connection.js';
import { CHANNEL, type Tables } from './schema.js';
import type { Listen } from './store.js';

const RETRY = 500;
/** A connection that died without a word shows only when it is used. */
const PROBE = 5000;
/** A notification that takes longer is taken to be lost. */
const DELIVERY = 3000;
const NO_NOTIFICATIONS =
  'its notifications don’t arrive, so servers would miss each other’s moves. Connect to PostgreSQL itself, ' +
  'or put the pooler in session mode (PgBouncer: pool_mode = session).';
/** A query that takes longer is taken to have gone to a connection that will never answer. */
export const SILENCE = 10_000;
/** PostgreSQL's read_only_sql_transaction: after a failover, the answer of a primary that has become a replica. */
const READ_ONLY = '25006';

export function openPostgres(connectionString: string, warn: (message: string) => void): Kysely<Tables> {
  async function openPool(): Promise<PostgresPool> {
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool waits for it, though its type says otherwise.
    const pool = new pg.Pool({ ...connectionTo(connectionString), onConnect: limitIdleTransactions });
    const watched = replacingDeadConnections(pool);
    try {
      await checkEncoding(pool, warn);
      return watched;
    } catch (error) {
      await pool.end();
      throw withAdvice(error as NodeJS.ErrnoException);
    }
  }
  return new Kysely({ dialect: new PostgresDialect({ pool: openPool }) });
}

/** A node that falls silent in a transaction must not keep its locks from the others. */
async function limitIdleTransactions(client: pg.ClientBase): Promise<void> {
  await client.query(`set idle_in_transaction_session_timeout = ${SILENCE / 2}`);
}

/**
 * The pool alone would hand out a silent connection for ever. In a failover all of them fall silent together, so the
 * first to be found out takes the others with it, rather than each costing a wait of its own.
 */
function replacingDeadConnections(pool: pg.Pool): PostgresPool {
  const clients = new Set<pg.PoolClient>();
  const dropAll = (): void => clients.forEach((client) => client.connection.stream.destroy());
  // A broken connection fails its query, or is dropped from the pool; either way there is no more to do.
  pool.on('error', () => {});
  pool.on('connect', (client) => clients.add(client.on('error', () => {})));
  pool.on('remove', (client) => clients.delete(client));

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    let demoted = false;
    async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
      const watchdog = setTimeout(dropAll, SILENCE);
      try {
        return await client.query(text, values);
      } catch (error) {
        demoted ||= (error as pg.DatabaseError).code === READ_ONLY;
        throw error;
      } finally {
        clearTimeout(watchdog);
      }
    }
    // Kysely's type also has a form of `query` for cursors, which are not used.
    return { query, release: () => client.release(demoted) } as unknown as PostgresPoolClient;
  }
  return { connect, end: () => pool.end() };
}

/** Games already stored must still open, so only an empty database is refused. */
async function checkEncoding(pool: pg.Pool, warn: (message: string) => void): Promise<void> {
  const question = `select current_setting('server_encoding') as encoding, to_regclass('schema_version') is not null as used`;
  const { rows } = await pool.query<{ encoding: string; used: boolean }>(question);
  const [{ encoding, used }] = rows;
  if (encoding === 'UTF8') return;
  const fault = `its encoding is ${encoding}, where names and chat need UTF8`;
  if (!used) throw new Error(`${fault}. Make one with: createdb --encoding UTF8 --template template0 NAME`);
  warn(`The database is open, but ${fault}. Move it to a UTF8 database with pg_dump.`);
}

/**
 * Rejects unless a notification gets from one connection to another. It takes two, as a pooler in transaction mode
 * does pass on what a connection sends to itself.
 */
export async function checkNotifications(connectionString: string): Promise<void> {
  const settings = { ...connectionTo(connectionString), query_timeout: SILENCE };
  const listener = new pg.Client(settings).on('error', () => {});
  const sender = new pg.Client(settings).on('error', () => {});
  const channel = `${CHANNEL}_${randomBytes(8).toString('hex')}`;
  const heard = new Promise<boolean>((resolve) => {
    listener.on('notification', (notice) => notice.channel === channel && resolve(true));
  });
  try {
    await listener.connect();
    await sender.connect();
    await listener.query(`listen ${channel}`);
    await sender.query(`notify ${channel}`);
    if (!(await Promise.race([heard, delay(DELIVERY, false, { ref: false })]))) throw new Error(NO_NOTIFICATIONS);
  } catch (error) {
    throw withAdvice(error as NodeJS.ErrnoException);
  } finally {
    await Promise.all([listener.end(), sender.end()]);
  }
}

/** LISTEN on a connection of its own, which comes back whenever it is lost. */
export function listenToPostgres(connectionString: string): Listen {
  const settings = { ...connectionTo(connectionString), query_timeout: SILENCE };
  return async (listener) => {
    let client: pg.Client;
    let timer: NodeJS.Timeout | undefined;
    let stopped = false;

    async function connect(): Promise<void> {
      const own = new pg.Client(settings);
      client = own;
      let lost = false;
      const lose = (): void => {
        if (lost || stopped) return;
        lost = true;
        clearTimeout(timer);
        own.end().catch(() => {});
        timer = setTimeout(() => void connect(), RETRY);
      };
      own.on('error', lose).on('end', lose);
      own.on('notification', ({ payload = '' }) => {
        const [game, number] = payload.split(' ');
        listener.stored(game, Number(number));
      });
      try {
        await own.connect();
        await own.query(`listen ${CHANNEL}`);
        if (lost || stopped) return;
        timer = setInterval(() => void own.query('select 1').catch(lose), PROBE);
        listener.reconnected();
      } catch {
        lose();
      }
    }

    await connect();
    return async () => {
      stopped = true;
      clearTimeout(timer);
      await client.end().catch(() => {});
    };
  };
}
