import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { CHANNEL, type Tables } from './schema.js';
import type { Listen } from './store.js';

const RETRY = 500;
/** A connection that died without a word shows only when it is used. */
const PROBE = 5000;
const TIMEOUTS = { connectionTimeoutMillis: 3000, query_timeout: 10_000, keepAlive: true };

export function openPostgres(connectionString: string): Kysely<Tables> {
  const pool = new pg.Pool({ connectionString, ...TIMEOUTS });
  // A broken connection fails its query, or is dropped from the pool; either way there is no more to do.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

/** LISTEN on a connection of its own, which comes back whenever it is lost. */
export function listenToPostgres(connectionString: string): Listen {
  return async (listener) => {
    let client: pg.Client;
    let timer: NodeJS.Timeout | undefined;
    let stopped = false;

    async function connect(): Promise<void> {
      const own = new pg.Client({ connectionString, ...TIMEOUTS });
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
