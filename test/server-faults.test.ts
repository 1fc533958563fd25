import { expect, test, vi } from 'vitest';
import { Grid } from '../src/game/grid.js';
import { until } from '../src/play/seat.js';
import { call, listen, openGame, sit } from './support/client.js';
import { holdClock, runServer } from './support/local-server.js';
import { newPostgres, postgresTest } from './support/postgres.js';
import { home } from './support/product.js';
import { serve } from './support/server.js';

const OPEN = '--no-rate-limit';

/** Plays games to the end over sockets, seat n on `urls[n]`, while `upset` runs each time that many shots are in. */
async function playThrough(urls, upsets) {
  let stored = 0;
  async function shoot(seat) {
    const acknowledged = [];
    for (const cell of Grid.of(seat.view.rules).cells) {
      await until(seat, ({ turn, you, phase }) => turn === you || phase === 'over');
      if (seat.view.phase === 'over') break;
      expect(await seat.act({ type: 'fire', cells: [cell] })).toEqual({ ok: true });
      acknowledged.push(cell);
      stored++;
    }
    return acknowledged;
  }
  const games = await Promise.all(Array.from({ length: 6 }, () => openGame(urls[0])));
  const playing = games.map((game) =>
    Promise.all(urls.map(async (url, seat) => shoot(await sit(url, game.id, game.tokens[seat])))),
  );
  for (const [shots, upset] of upsets) {
    await expect.poll(() => stored, { interval: 1 }).toBeGreaterThan(shots);
    expect(stored).toBeLessThan(6 * 160);
    await upset();
  }
  for (const [index, acknowledged] of (await Promise.all(playing)).entries()) {
    const { shots, ending } = await games[index].view();
    expect([ending, ...[0, 1].map((seat) => shots.filter(({ by }) => by === seat).map(({ cell }) => cell))]).toEqual([
      'sunk',
      ...acknowledged,
    ]);
  }
}

test('no acknowledged move is lost or doubled by kill -9, or by a graceful stop', async () => {
  let server = await serve([OPEN]);
  const restart = (signal) => async () => {
    await server.stop(signal);
    server = await server.again();
  };
  await playThrough(
    [server.url, server.url],
    [
      [50, restart('SIGKILL')],
      [250, restart('SIGTERM')],
      [450, restart('SIGKILL')],
    ],
  );
});

postgresTest(
  'players on nodes that started together lose no move to a dead node or a crash of PostgreSQL',
  async () => {
    const postgres = await newPostgres();
    const nodes = await Promise.all([0, 1, 2].map(() => serve([OPEN, '--database', postgres.url])));
    async function crashPostgres() {
      postgres.crash();
      expect((await call(`${nodes[0].url}healthz`)).status).toBe(503);
      postgres.start();
    }
    await playThrough(
      [nodes[0].url, nodes[1].url],
      [
        [50, crashPostgres],
        [300, () => nodes[1].stop().then(nodes[1].again)],
        [500, crashPostgres],
      ],
    );
  },
);

test('time while no node was up is charged to nobody', async () => {
  holdClock('Date');
  const database = home().path('games.db');
  const server = await runServer({ database });
  const game = await openGame(server.url, { clock: 5 });
  await server.stop();
  vi.setSystemTime(Date.now() + 60_000);
  const { url } = await runServer({ database });
  expect((await game.view(0, url)).phase).toBe('playing');
});

test('a stopping server tells its sockets to come back', async () => {
  const server = await serve();
  const player = await listen((await openGame(server.url)).path(), {});
  await player.hears('"view"');
  expect([await server.stop('SIGTERM'), await player.closed]).toEqual([[0, null], 1012]);
});

test('a backup made while the server runs can be restored', async () => {
  const user = home();
  const game = await openGame((await serve([], user)).url);
  expect(user.run('backup copy.db').status).toBe(0);
  const restored = await runServer({ database: user.path('copy.db') });
  expect((await game.act(0, { type: 'resign' }, restored.url)).winner).toBe(1);
});

postgresTest('a dump of PostgreSQL can be restored', async () => {
  const [live, empty] = [await newPostgres(), await newPostgres()];
  const game = await openGame((await runServer({ database: live.url })).url);
  empty.run('psql', [empty.url], live.run('pg_dump', [live.url]));
  const restored = await runServer({ database: empty.url });
  const spectator = await listen(game.path((await runServer({ database: empty.url })).url), {});
  await spectator.hears('"playing"');
  await game.act(0, { type: 'resign' }, restored.url);
  await spectator.hears('"resigned"');
});
