import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { env, quantile, report, scratch } from './measure.js';
import { type PlayerPair, openPlayerPair, SHOTS } from './online-client.js';
import { startPeer } from './online-peer.js';

const BUSY_GAMES = 100;
const ROUNDS = 3;
const LIVE_GAMES = 2000;
const LIVE_SECONDS = 40;

/** All on loopback. The clients share the machine with the server, and every loop is bounded. */
export async function run(): Promise<void> {
  const peer = await startPeer();
  const rates: number[][] = [[], []];
  try {
    await withServer('busy.db', async (url) => {
      for (let round = 0; round < ROUNDS; round++) {
        rates[0].push(await movesPerSecond(() => openPlayerPair(url)));
        rates[1].push(await movesPerSecond(peer.openPlayerPair));
      }
    });
  } finally {
    peer.stop();
  }
  const [ours, theirs] = rates.map((values) => quantile(values, 0.5));
  report([
    [`${BUSY_GAMES} games flat out`, 'moves/s', 'ratio'],
    ['ours, every move on disk', ours.toFixed(0), (ours / theirs).toFixed(1)],
    ['boardgame.io 0.50, in memory', theirs.toFixed(0), '1.0'],
  ]);
  await withServer('live.db', measureLatency);
}

async function withServer(database: string, work: (url: string, server: ChildProcess) => Promise<void>): Promise<void> {
  const args = ['dist/cli/main.cjs', 'serve', '--port', '0', '--no-rate-limit', '--database', join(scratch, database)];
  const server = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  try {
    await work(/http\S+/.exec(String(await once(server.stdout, 'data')))![0], server);
  } finally {
    server.kill('SIGKILL');
  }
}

async function openMany(count: number, open: () => Promise<PlayerPair>): Promise<PlayerPair[]> {
  const pairs: PlayerPair[] = [];
  while (pairs.length < count) pairs.push(...(await Promise.all(Array.from({ length: 25 }, open))));
  return pairs;
}

async function movesPerSecond(open: () => Promise<PlayerPair>): Promise<number> {
  const pairs = await openMany(BUSY_GAMES, open);
  const began = performance.now();
  await Promise.all(
    pairs.map(async (pair) => {
      for (let move = 0; move < SHOTS.length * 2; move++) await pair.move();
    }),
  );
  const seconds = (performance.now() - began) / 1000;
  pairs.forEach((pair) => pair.close());
  return (BUSY_GAMES * SHOTS.length * 2) / seconds;
}

async function measureLatency(url: string, server: ChildProcess): Promise<void> {
  const pairs = await openMany(LIVE_GAMES, () => openPlayerPair(url));
  const start = performance.now() + 1000;
  const delays: number[] = [];
  await Promise.all(
    pairs.map(async (pair, game) => {
      for (let second = 0; second < LIVE_SECONDS; second++) {
        // Timed from when the shot was due, so that a backlog can't hide.
        const due = start + (second + game / LIVE_GAMES) * 1000;
        await sleep(due - performance.now());
        await pair.move();
        delays.push(performance.now() - due);
      }
    }),
  );
  const peak =
    process.platform === 'linux' ? /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))?.[1] : NaN;
  pairs.forEach((pair) => pair.close());
  report([
    [`${LIVE_GAMES} games, a move a second`, 'median ms', '99% ms', 'worst ms', 'peak MB'],
    [
      'shot to the opponent’s push',
      ...[0.5, 0.99, 1].map((share) => quantile(delays, share).toFixed(1)),
      (Number(peak) / 1024).toFixed(0),
    ],
  ]);
}
