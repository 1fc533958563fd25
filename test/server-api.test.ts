import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { CLIENT_LIMITS } from '../src/server/limits.js';
import { openStore } from '../src/server/store/open-store.js';
import { clientFor, call, FLEET, listen, openGame, sit } from './support/client.js';
import { rulesWith } from './support/games.js';
import { holdClock, runServer, UNCAPPED } from './support/local-server.js';
import { home } from './support/product.js';
import { serve } from './support/server.js';

const fire = (cell, more) => ({ type: 'fire', cells: [cell], ...more });
const outcome = ({ status, error }) => `${status} ${error?.code ?? ''}`.trim();

describe('over HTTP', () => {
  test('each refusal has its status and code, and uses up no key', async () => {
    const { url } = await runServer();
    const waiting = await openGame(url, { until: 'waiting' });
    const game = await openGame(url);
    const { turn } = await game.view(0);
    const answers = [
      await waiting.act(0, { type: 'place', ships: FLEET }),
      await call(`${url}api/games/${'x'.repeat(22)}`),
      await call(game.path(), { token: waiting.tokens[0] }),
      await game.act(2, fire('A1')),
      await call(`${game.path()}/join`, { body: {} }),
      await call(`${game.path()}/actions`, { token: game.tokens[0], body: '{"key":' }),
      await game.act(turn, fire('banana')),
      await game.act(turn, { type: 'chat', text: '\x1b[2J' }),
      await game.act(turn, { type: 'chat', text: 'x'.repeat(20_000) }),
      await call(`${url}api/games`, { body: { rules: rulesWith([11]) } }),
      await game.act(1 - turn, fire('A1')),
      await game.act(turn, fire('K11', { key: 'mine' })),
      await game.act(turn, fire('a1', { key: 'mine' })),
      await game.act(turn, fire('A1', { key: 'mine' })),
      await game.act(turn, fire('B1', { key: 'mine' })),
    ];
    expect(answers.map(outcome).join(', ')).toBe(
      '409 no-opponent, 404 unknown-game, 401 wrong-token, 401 wrong-token, 409 seat-taken, 400 malformed, 400 malformed, ' +
        '400 malformed, 413 too-large, 400 no-room, 409 not-your-turn, 409 off-grid, 200, 200, 409 key-reused',
    );
    expect([answers[6].error.message, (await game.view(0)).shots.length]).toEqual([
      expect.stringContaining('cells.0'),
      1,
    ]);
  });

  test('a join with a key can be retried', async () => {
    const game = await openGame((await runServer()).url, { until: 'waiting' });
    const join = (key) => call(`${game.path()}/join`, { body: { key } });
    const first = await join('secret');
    expect([await join('secret'), (await join('other')).status]).toEqual([first, 409]);
  });

  test('spectators see the shots, the fleets only at the end, and never the chat', async () => {
    const game = await openGame((await runServer()).url);
    const spectator = await listen(game.path(), {});
    await game.act(0, { type: 'chat', text: 'between us' });
    await game.act((await game.view(0)).turn, fire('J10'));
    await spectator.hears('J10');
    spectator.send({ key: 'k', type: 'resign' });
    await spectator.hears('wrong-token');
    expect(JSON.stringify([spectator.heard, await game.view()])).not.toMatch(/between us|"at"/);
    await game.act(1, { type: 'resign' });
    expect(await game.view()).toMatchObject({ you: null, winner: 0, fleets: [FLEET, FLEET] });
  });

  test('tokens reach neither the log, which is JSON, nor the database', async () => {
    const user = home();
    const server = await serve(['--database', 'games.db'], user);
    const { tokens, id } = await openGame(server.url);
    expect(await server.stop('SIGTERM')).toEqual([0, null]);
    expect(
      server
        .log()
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).status),
    ).toContain(201);
    user.run('backup copy.db --database games.db');
    const stored = readFileSync(user.path('copy.db'), 'latin1');
    expect(stored).toContain(id);
    for (const token of tokens) expect(server.log() + stored).not.toContain(token);
  });
});

describe('limits', () => {
  const create = (url, from) => call(`${url}api/games`, { body: {}, headers: { 'x-forwarded-for': from } });
  async function burst(url, from, cap = CLIENT_LIMITS.newGamesPerMinute) {
    const statuses = [];
    for (let count = 0; count <= cap; count++) statuses.push(outcome(await create(url, from(count))));
    return statuses.at(-1);
  }

  test('a client is capped, and a forwarded address counts only from a trusted proxy', async () => {
    const invented = (count) => `10.0.0.${count}`;
    const proxied = await serve(['--trust-proxy', '--public-url', 'https://games.example/sea']);
    const capped = async (more) =>
      (await runServer({ clientLimits: { ...CLIENT_LIMITS, newGamesPerMinute: 3 }, ...more })).url;
    expect(await burst(await capped(), invented, 3)).toBe('429 too-many');
    expect(await burst(proxied.url, invented)).toBe('201');
    expect(await burst(await capped({ trustProxy: true }), (count) => `${invented(count)}, 10.9.9.9`, 3)).toBe(
      '429 too-many',
    );
    expect(await burst((await serve(['--no-rate-limit'])).url, () => '')).toBe('201');
    expect((await create(proxied.url, '10.1.1.1')).link).toMatch(/^https:\/\/games\.example\/sea\/#\/g\/[\w-]{22}$/);
  });

  test('a socket is closed for a wrong token, an oversized message or a flood, and the game goes on', async () => {
    const game = await openGame((await runServer()).url);
    const [stranger, large, flood, player] = await Promise.all(
      ['no', ...Array(3).fill(game.tokens[0])].map((token) => listen(game.path(), { token })),
    );
    large.send('x'.repeat(20_000));
    for (let count = 0; count < 300; count++) flood.send('{}');
    expect([await stranger.closed, await large.closed, await flood.closed]).toEqual([4000, 1009, 1008]);
    player.send('not JSON');
    player.send({ key: 'k', type: 'resign' });
    await player.hears('{"type":"done","key":"k"}');
  });

  test('a socket that never reads is dropped, and the game goes on', async () => {
    const game = await openGame((await runServer(UNCAPPED)).url);
    const { socket, send, hears, closed } = await listen(game.path(), {});
    await hears('"view"');
    socket.pause();
    // Each is answered with an error, and it takes megabytes of those to fill the system's own buffers.
    for (let burst = 0; burst < 2000 && socket.readyState === socket.OPEN; burst++) {
      for (let count = 0; count < 50; count++) send({ key: 'k'.repeat(60) });
      await game.view();
    }
    expect(socket.readyState).not.toBe(socket.OPEN);
    expect([await closed, (await game.act(0, { type: 'resign' })).phase]).toEqual([1006, 'over']);
  });

  test('a client has only so many sockets', async () => {
    const { url } = await runServer();
    const game = await openGame(url);
    const other = await openGame(url);
    const paths = [game.path(), other.path()];
    for (let count = 0; count < CLIENT_LIMITS.sockets; count++) await listen(paths[count % 2], {});
    expect(await (await listen(game.path())).closed).toBe(1013);
  });
});

describe('at the table', () => {
  test('a rematch after a time-out is a fresh game with fresh clocks, the other starting and the score kept', async () => {
    holdClock('Date');
    const database = home().path('games.db');
    const { url } = await runServer({ database });
    const game = await openGame(url, { clock: 5 });
    const seats = [await sit(url, game.id, game.tokens[0]), await sit(url, game.id, game.tokens[1])];
    const { first } = seats[0].view;
    // In steps, each with a beat as if from another node, since one leap would count as an outage.
    const store = await openStore(database);
    for (let step = 0; step < 3; step++) {
      vi.setSystemTime(Date.now() + 2000);
      await store.beat(Date.now(), 3000);
    }
    await store.close();
    await expect.poll(() => seats[0].view).toMatchObject({ winner: 1 - first, ending: 'forfeit', forfeit: 'time' });
    await seats[0].act({ type: 'rematch' });
    await expect.poll(() => seats[1].table.rematch).toBe('offered');
    expect((await seats[1].act({ type: 'rematch' })).ok).toBe(true);
    await expect.poll(() => seats.map(({ view }) => view.round)).toEqual([2, 2]);
    for (const seat of seats) await seat.act({ type: 'place', ships: FLEET });
    expect(seats[1].view).toMatchObject({ turn: 1 - first, shots: [], score: first === 0 ? [0, 1] : [1, 0] });
    const { deadline, now } = await call(`${url}api/games/${seats[1].id}`);
    expect(deadline - now).toBeGreaterThan(4000);
    expect((await game.view()).phase).toBe('over');
  });

  test('accepting a rematch from someone who has left says so, and makes no game', async () => {
    const { url } = await runServer();
    const game = await openGame(url);
    const [leaver, stayer] = [await sit(url, game.id, game.tokens[0]), await sit(url, game.id, game.tokens[1])];
    await leaver.act({ type: 'resign' });
    await leaver.act({ type: 'rematch' });
    leaver.close();
    await expect.poll(() => stayer.table.claimAt).toBeDefined();
    expect([(await stayer.act({ type: 'rematch' })).refusal.code, (await game.view(1)).next]).toEqual([
      'opponent-left',
      null,
    ]);
  });

  test('strangers are paired by preset, under a clock, and never with someone who has gone', async () => {
    const { url } = await runServer();
    const [gone, { api }] = [clientFor(url), clientFor(url)];
    const abandoned = await gone.seats.queue('classic');
    (await sit(url, abandoned, undefined, gone)).close();
    await expect.poll(async () => (await api.look(abandoned)).away[0]).not.toBeNull();
    const ids = await Promise.all(
      ['classic', 'salvo', 'classic', 'classic', 'classic'].map((preset) => clientFor(url).seats.queue(preset)),
    );
    const views = await Promise.all(ids.map((id) => api.look(id)));
    expect([new Set(ids).size, ids.includes(abandoned)]).toEqual([3, false]);
    expect(views.map(({ phase, clock }) => `${phase} ${clock}`)).toEqual([
      'placing 45',
      'waiting 45',
      ...Array(3).fill('placing 45'),
    ]);
    await expect(clientFor(url).seats.join(ids[1])).rejects.toThrow('taken');

    const back = await sit(url, abandoned, undefined, gone);
    await expect.poll(() => back.id).not.toBe(abandoned);
  });
});
