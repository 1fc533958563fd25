import { join } from 'node:path';
import { quantile, report, scratch } from './measure.js';
import { moveSteadily, openPlayerPair, type PlayerPair, SHOTS } from './online-client.js';
import { startPeer } from './online-peer.js';
import { peakKilobytes, withServer } from './server.js';

type Open = (game: number) => Promise<PlayerPair>;

const BUSY_GAMES = 100;
const ROUNDS = 3;
const LIVE_SECONDS = 40;

/** All on loopback. The clients share the machine with the server, and every loop is bounded. */
export async function run(): Promise<void> {
  await compareWithPeer();
  await measureLiveGames(2000, 1);
  await measureLiveGames(9000, 4);
  if (process.env.POSTGRES) await compareNodes(process.env.POSTGRES);
  else console.log('To compare one PostgreSQL node with two, set POSTGRES to the address of an empty local database.');
}

async function compareWithPeer(): Promise<void> {
  const peer = await startPeer();
  try {
    await withServer(join(scratch, 'busy.db'), (url) =>
      compare({
        'boardgame.io 0.50, in memory': peer.openPlayerPair,
        'ours, every move on disk': () => openPlayerPair(url),
      }),
    );
  } finally {
    peer.stop();
  }
}

function compareNodes(database: string): Promise<void> {
  return withServer(database, async (one) => {
    await compare({ 'PostgreSQL, one node': () => openPlayerPair(one) });
    // Only now, since even an idle node hears of every move.
    await withServer(database, (two) =>
      compare({
        'two nodes, a game’s players on the same': (game) => openPlayerPair(game % 2 === 0 ? one : two),
        'two nodes, one player on each': () => openPlayerPair(one, { secondUrl: two }),
      }),
    );
  });
}

/** They take turns, so that a busy spell of the machine falls on all. */
export async function compare(entrants: Record<string, Open>): Promise<void> {
  const runs = Object.entries(entrants).map(([name, open]) => ({ name, open, rates: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { open, rates } of runs) rates.push(await movesPerSecond(open));
  }
  const medians = runs.map(({ rates }) => quantile(rates, 0.5));
  report([
    [`${BUSY_GAMES} games flat out`, 'moves/s', 'ratio'],
    ...runs.map(({ name }, row) => [name, medians[row].toFixed(0), (medians[row] / medians[0]).toFixed(2)]),
  ]);
}

async function openMany(count: number, open: Open): Promise<PlayerPair[]> {
  const pairs: PlayerPair[] = [];
  while (pairs.length < count) {
    pairs.push(...(await Promise.all(Array.from({ length: 25 }, (_, index) => open(pairs.length + index)))));
  }
  return pairs;
}

async function movesPerSecond(open: Open): Promise<number> {
  const pairs = await openMany(BUSY_GAMES, open);
  const began = performance.now();
  await Promise.all(
    pairs.map(async (pair) => {
      for (let move = 0; move < SHOTS.length * 2; move++) await pair.move();
      await pair.end?.();
    }),
  );
  const seconds = (performance.now() - began) / 1000;
  pairs.forEach((pair) => pair.close());
  return (BUSY_GAMES * SHOTS.length * 2) / seconds;
}

/** So many games, each with a move every `pause` seconds. The 9,000 need a limit of 20,000 open files. */
function measureLiveGames(games: number, pause: number): Promise<void> {
  return withServer(join(scratch, `live-${games}.db`), async (url, server) => {
    const pairs = await openMany(games, () => openPlayerPair(url));
    const start = performance.now() + 1000;
    const delays: number[] = [];
    await moveSteadily(pairs, { start, moves: LIVE_SECONDS / pause, pause }, delays);
    const peak = peakKilobytes(server);
    pairs.forEach((pair) => pair.close());
    report([
      [`${games} games, a move every ${pause} s`, 'median ms', '99% ms', 'worst ms', 'peak MB', 'kB a game'],
      [
        'shot to the opponent’s push',
        ...[0.5, 0.99, 1].map((share) => quantile(delays, share).toFixed(1)),
        (peak / 1024).toFixed(0),
        (peak / games).toFixed(0),
      ],
    ]);
  });
}
