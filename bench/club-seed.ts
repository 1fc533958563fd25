import Database from 'libsql';
import pg from 'pg';
import { PRESETS } from '../src/game/rules.js';
import { isPostgres } from '../src/server/store/open-store.js';

export const PLAYERS = 100_000;
export const RESULTS = 1_000_000;
/** In each of the lobby's two lists. */
export const LISTED = 5000;
/** The newest results are of games that have not expired. */
const KEPT_GAMES = 100_000;
const NEVER = 9e15;

/** SQL for an id of 22 characters. The prime scatters neighbours over an index, as random ids are. */
const idOf = (kind: string, number: string): string =>
  `'${kind}' || (100000000000000000 + (${number}) * 7919 % 1000003)`;
const playerOf = (number: string): string => idOf('name', `(${number}) % ${PLAYERS}`);
const RATING = '1000 + n * 31 % 99991 / 100.0';
const GAME = idOf('game', 'n');

/** The id of the first seeded player, who has met the regular. */
export const RIVAL = 'name100000000000000000';

/** Writes a large club straight into the tables. One result in a hundred is the regular's. */
export async function seedClub(address: string, regular: string): Promise<void> {
  const owner = `case when n % 100 = 0 then '${regular}' else ${playerOf('n')} end`;
  const script = [
    fill(
      'players (id, name, name_key, look, secret, bot)',
      0,
      PLAYERS,
      `${playerOf('n')}, 'Player ' || n, 'player ' || n, 'look ' || n, 'hash ' || n, 0`,
    ),
    fill('ratings', 0, PLAYERS, `${playerOf('n')}, 'classic', ${RATING}, 80, 0.06, 10, 5, ${Date.now()}, '', 0, n % 2`),
    fill('results', 0, RESULTS, `${owner}, n, ${GAME}, 'classic', ${playerOf('n / 7')}, n % 3, 1500, 1510`),
    fill('games', RESULTS - KEPT_GAMES, RESULTS, `${GAME}, ${NEVER}, n`),
    fill('listings', 0, LISTED, listing('null', 'challenges')),
    fill('listings', LISTED, 2 * LISTED, listing(playerOf('n + 1'), 'games')),
  ].join(';');
  await runScript(address, script);
}

/** On a database that no server has open. */
export async function runScript(address: string, script: string): Promise<void> {
  if (isPostgres(address)) {
    const client = new pg.Client(address);
    await client.connect();
    // Autovacuum would have analysed them long before a club grew to this size.
    await client
      .query(`${script}; analyze players, ratings, results, games, listings, tournament_games`)
      .finally(() => client.end());
  } else {
    const file = new Database(address);
    file.exec(`pragma cache_size = -200000; ${script}; pragma wal_checkpoint(truncate)`);
    file.close();
  }
}

/** A row for each `n` from `from` up to `to`. */
function fill(table: string, from: number, to: number, columns: string): string {
  const numbers = `select cast(${from} as bigint) union all select n + 1 from numbers where n + 1 < ${to}`;
  return `with recursive numbers (n) as (${numbers}) insert into ${table} select ${columns} from numbers`;
}

function listing(guest: string, list: string): string {
  const rules = JSON.stringify(PRESETS.classic);
  return `${GAME}, ${playerOf('n')}, ${guest}, '${rules}', 45, n, '${list}', null, ${NEVER}, 0`;
}
