import pg from 'pg';
import { CHANNEL } from './schema.js';
import type { Listen } from './store.js';

const RETRY = 500;
/** A connection that died without a word shows only when it is used. */
const PROBE = 5000;
export const CONNECTING = { connectionTimeoutMillis: 3000, keepAlive: true };
/** A query that takes longer is taken to have gone to a connection that will never answer. */
export const SILENCE = 10_000;

/** LISTEN on a connection of its own, which comes back whenever it is lost. */
export function listenToPostgres(connectionString: string): Listen {
  return async (listener) => {
    let client: pg.Client;
    let timer: NodeJS.Timeout | undefined;
    let stopped = false;

    async function connect(): Promise<void> {
      const own = new pg.Client({ connectionString, ...CONNECTING, query_timeout: SILENCE });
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
