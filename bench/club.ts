import type { Standings } from '../src/protocol/club.js';
import { LIMITS } from '../src/server/limits.js';
import { LISTED, PLAYERS, RESULTS, RIVAL, seedClub } from './club-seed.js';
import { quantile, report } from './measure.js';
import { openPlayerPair, type PlayerPair } from './online-client.js';
import { ask, enrol, onEachDatabase, withServer } from './server.js';

const REQUESTS = 100;
const MOVES = 60;
const DEEP_RANK = PLAYERS / 2;

type Regular = Awaited<ReturnType<typeof enrol>>;
interface Timing {
  readonly name: string;
  readonly rows: number;
  readonly times: number[];
}

/** Whole HTTP requests on loopback, one at a time: to a database with one name, and then to the same one filled. */
export function run(): Promise<void> {
  console.log(`${PLAYERS} players, ${RESULTS} results, ${LISTED} challenges and as many listed games`);
  return onEachDatabase(async (newDatabase) => {
    const database = await newDatabase('club');
    const { regular, empty } = await withServer(database, async (url) => {
      const regular = await enrol(url, 'Regular');
      const empty = await timeRoutes(url, regular);
      await beginGames(url, regular);
      return { regular, empty };
    });
    await seedClub(database, regular.id);
    // A new server, so that the first `/api/me` has to read its games from the database.
    const full = await withServer(database, (url) => timeRoutes(url, regular));
    report([
      ['ms', 'empty, median', 'rows', 'median', '95%', 'worst'],
      ...full.map(({ name, rows, times }, route) => [
        name,
        quantile(empty[route].times, 0.5).toFixed(1),
        String(rows),
        ...[0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(1)),
      ]),
    ]);
  });
}

/** A whole page of unfinished games. Their clocks stand still while no server runs. */
async function beginGames(url: string, regular: Regular): Promise<void> {
  const secrets = [regular.secret, (await enrol(url, 'Rival')).secret];
  const pairs: PlayerPair[] = [];
  // One at a time, since a host's new challenge withdraws the older.
  while (pairs.length < LIMITS.ownPage) pairs.push(await openPlayerPair(url, { secrets }));
  const games = pairs.map(async (pair) => {
    for (let move = 0; move < MOVES; move++) await pair.move();
    pair.close();
  });
  await Promise.all(games);
}

async function timeRoutes(url: string, { id, secret }: Regular): Promise<Timing[]> {
  const standings = 'standings?rules=classic';
  const paths = {
    lobby: 'lobby',
    'lobby, the last page': `lobby?after=${LISTED - LIMITS.page}`,
    standings,
    [`standings, from rank ${DEEP_RANK}`]: await pageAt(DEEP_RANK, `${url}api/`, standings),
    'a player’s page': `players/${id}?viewer=${RIVAL}`,
    'a player’s page, 5000 games back': `players/${id}?after=5000`,
    '/api/me': 'me',
  };
  const timings: Timing[] = [];
  for (const [name, path] of Object.entries(paths)) {
    const times: number[] = [];
    let answer = {};
    while (times.length < REQUESTS) {
      const began = performance.now();
      answer = await ask(`${url}api/${path}`, secret);
      times.push(performance.now() - began);
    }
    timings.push({ name, times, rows: Object.values(answer).filter(Array.isArray).flat().length });
  }
  return timings;
}

/** Turns the pages as a reader would, as far as there are any. */
async function pageAt(rank: number, api: string, first: string): Promise<string> {
  let path = first;
  for (let passed = 0; passed < rank; passed += LIMITS.page) {
    const { next } = await ask<Standings>(api + path);
    if (next === null) break;
    path = `${first}&after=${encodeURIComponent(next)}`;
  }
  return path;
}
