import { fastify } from 'fastify';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { PassThrough } from 'node:stream';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { MOST_ENTRANTS } from '../src/protocol/tournaments.js';
import { BEAT, MAX_CHAT_LENGTH } from '../src/protocol/wire.js';
import { LiveGame } from '../src/server/games/live-game.js';
import { ServiceClock } from '../src/server/games/service-clock.js';
import { createApp, httpOptions } from '../src/server/http.js';
import { CLIENT_LIMITS, LIMITS } from '../src/server/limits.js';
import { openStore } from '../src/server/store/open-store.js';
import { t } from '../src/words/terminal.js';
import { wordRefusal } from '../src/words/game.js';
import { call, FLEET, listen, openGame, sit } from './support/client.js';
import { rulesWith } from './support/games.js';
import { cappedAt, holdClock, runServer, UNCAPPED } from './support/local-server.js';
import { home } from './support/product.js';
import { serve } from './support/server.js';

const MANUAL = readFileSync('docs/hosting.md', 'utf8');
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));
const create = (url, body = {}, headers = {}) => call(`${url}api/games`, { body, headers });
const queue = (url, key) => call(`${url}api/queue`, { body: { key } });

/** A bare connection, with all that it has been sent. */
function dial(url, text) {
  const socket = connect(new URL(url).port, '127.0.0.1');
  let heard = '';
  socket.on('data', (data) => (heard += data)).on('error', () => {});
  socket.write(text);
  onTestFinished(() => socket.destroy());
  return { socket, heard: () => heard };
}

/** A socket that asks to watch, and what comes of that: `view`, or the code that it is closed with. */
async function enter(game, { token, ...options } = {}) {
  const socket = new WebSocket(`${game.path().replace('http', 'ws')}/live`, options);
  onTestFinished(() => socket.terminate());
  socket.on('open', () => socket.send(JSON.stringify({ token })));
  const outcome = await new Promise((done) => {
    socket.on('close', done).on('message', (data) => JSON.parse(data).type === 'view' && done('view'));
  });
  return { socket, outcome };
}

test('the manual’s table of limits gives the figures in force', () => {
  const rows = MANUAL.split('## Limits')[1].split('\n## ')[0].match(/^\|.*/gm).slice(2);
  const figures = rows.map((row) =>
    row
      .split('|')[2]
      .replace(/,(?=\d)/g, '')
      .match(/\d+/g)
      .map(Number),
  );
  expect(figures).toEqual([
    [LIMITS.messageBytes / 1024],
    [LIMITS.request / 1000, LIMITS.hello / 1000],
    [LIMITS.unreadBytes / 1024, BEAT / 1000],
    [LIMITS.spectators, LIMITS.socketsPerSeat],
    [MAX_CHAT_LENGTH, LIMITS.chatLinesPerSeat],
    [LIMITS.arrivalsPerSeat],
    [LIMITS.packingWork],
    [LIMITS.challengeKept / 1000],
    [LIMITS.page, LIMITS.ownPage],
    [LIMITS.unfinishedKept / 864e5],
    [LIMITS.finishedKept / 864e5],
    [MOST_ENTRANTS, LIMITS.actsPerTournament],
    [LIMITS.finishedKept / 864e5, LIMITS.openTournamentKept / 864e5],
    [CLIENT_LIMITS.requestsPerMinute, CLIENT_LIMITS.newGamesPerMinute],
    [CLIENT_LIMITS.requestsPerMinute * LIMITS.pollsPerRequest],
    [CLIENT_LIMITS.newNamesPerHour, CLIENT_LIMITS.newTournamentsPerHour],
    [CLIENT_LIMITS.sockets, CLIENT_LIMITS.messagesPerTenSeconds, BEAT / 1000],
  ]);
});

test('a request that stalls anywhere is closed', async () => {
  const { server } = createApp(new PassThrough(), false);
  expect([server.requestTimeout, server.headersTimeout]).toEqual([LIMITS.request, LIMITS.request]);

  const impatient = fastify(httpOptions(50)).post('/', () => '');
  onTestFinished(() => impatient.close());
  const url = await impatient.listen({ host: '127.0.0.1', port: 0 });
  const head = 'POST / HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 99999\r\n';
  const clients = ['', head, `${head}\r\n{`, `${head}\r\n`].map((text) => dial(url, text));
  const drip = setInterval(() => clients[3].socket.write(' '), 10);
  onTestFinished(() => clearInterval(drip));
  await expect.poll(() => clients.map(({ socket }) => socket.closed)).toEqual([true, true, true, true]);
});

test('a socket that says no hello, or answers no ping, is closed at its stated time', async () => {
  holdClock('setTimeout', 'clearTimeout', 'setInterval', 'clearInterval');
  const game = await openGame((await runServer()).url);
  const deaf = (await enter(game, { autoPong: false })).socket;
  const healthy = (await enter(game)).socket;
  const mute = await listen(game.path());
  /** The answer to a ping of the client's own comes after all that was sent before, either way. */
  function isOpen(socket) {
    socket.ping();
    return Promise.race([once(socket, 'pong').then(() => true), once(socket, 'close').then(() => false)]);
  }

  const pinged = Promise.all([once(deaf, 'ping'), once(healthy, 'ping')]);
  vi.advanceTimersByTime(LIMITS.hello - 1);
  await pinged;
  expect(await Promise.all([mute.socket, deaf, healthy].map(isOpen))).toEqual([true, true, true]);
  vi.advanceTimersByTime(1);
  expect(await mute.closed).toBe(1008);
  const dropped = once(deaf, 'close');
  vi.advanceTimersByTime(BEAT);
  expect([(await dropped)[0], await isOpen(healthy)]).toEqual([1006, true]);
});

describe('the limits of a game', () => {
  test('a message may be just 16 KiB, and a line of chat just 200 characters', async () => {
    const { url } = await runServer();
    const game = await openGame(url);
    const answers = [
      await create(url, '{}'.padEnd(LIMITS.messageBytes)),
      await create(url, '{}'.padEnd(LIMITS.messageBytes + 1)),
      await game.act(0, { type: 'chat', text: 'x'.repeat(MAX_CHAT_LENGTH) }),
      await game.act(0, { type: 'chat', text: 'x'.repeat(MAX_CHAT_LENGTH + 1) }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([201, 413, 200, 400]);
    const { send, hears, closed } = await listen(game.path(), '{}'.padEnd(LIMITS.messageBytes));
    await hears('"view"');
    send('{}'.padEnd(LIMITS.messageBytes + 1));
    expect(await closed).toBe(1009);
  });

  test('it takes only so many spectators, and sockets of one seat', async () => {
    const game = await openGame((await runServer(UNCAPPED)).url);
    for (const [token, most] of [
      [undefined, LIMITS.spectators],
      [game.tokens[0], LIMITS.socketsPerSeat],
    ]) {
      const entered = await times(most + 1, () => enter(game, { token }));
      expect(entered.map(({ outcome }) => outcome).sort()).toEqual([1013, ...Array(most).fill('view')]);
    }
  });

  test('a seat that has come back too often counts as away', async () => {
    const store = await openStore(home().path('games.db'));
    onTestFinished(() => store.close());
    const terms = { rules: rulesWith([1]), first: 0, clock: null, grace: 1, strangers: false, earlierWins: [0, 0] };
    await store.create('game', { type: 'open', ...terms, salt: 's', tokens: ['a', 'b'], at: 0 }, 0);
    const visit = [
      { type: 'arrive', seat: 0, node: 'node', at: 0 },
      { type: 'leave', seat: 0, node: 'node', at: 0 },
    ];
    await times(2 * (LIMITS.arrivalsPerSeat - 1), (index) => store.append('game', index + 1, visit[index % 2]));
    const live = new LiveGame('game', store, new ServiceClock(store, 'node'));
    async function awayWhileBack() {
      const watcher = { seat: 0, send() {} };
      await live.watch(watcher);
      const away = await live.read((table) => table.view(1, 0).away[0] !== null);
      await live.unwatch(watcher);
      return away;
    }
    expect([await awayWhileBack(), await awayWhileBack()]).toEqual([false, true]);
  });

  test('a fleet is read no further than its first ship too many', async () => {
    const { url } = await runServer();
    const rules = rulesWith(Array(21).fill(1));
    const long = await create(url, { rules: { ...rules, fleet: [...rules.fleet, ...Array(4000).fill({})] } });
    const damaged = await create(url, { rules: { ...rules, fleet: [{ name: 'Raft' }] } });
    expect([long.error, damaged.error, (await create(url, { rules: null })).error]).toMatchObject([
      { code: 'bad-rules', field: 'fleet' },
      { code: 'malformed', field: 'rules.fleet.0.size' },
      { code: 'malformed', field: 'rules' },
    ]);
  });

  test('custom fleets are fitted while other games go on', async () => {
    const { url } = await serve(['--no-rate-limit']);
    const game = await openGame(url);
    const opponent = await listen(game.path(), { token: game.tokens[1] });
    await opponent.hears('"view"');
    const post = (path, value) => {
      const body = JSON.stringify(value);
      const headers = `Authorization: Bearer ${game.tokens[0]}\r\nContent-Type: application/json`;
      return `POST ${path} HTTP/1.1\r\nHost: x\r\n${headers}\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
    };
    const sizes = Array.from({ length: 20 }, (_, index) => index + 1);
    const large = Array.from({ length: 15 }, (_, index) =>
      post('/api/games', { rules: rulesWith(sizes, { width: 26, height: 26 - (index % 5) }) }),
    );
    // On one connection the server must read the move last. It can come out ahead only if the fitting is elsewhere.
    const { heard } = dial(url, large.join('') + post(`/api/games/${game.id}/actions`, { key: 'k', type: 'resign' }));
    const made = () => heard().split('201 Created').length - 1;
    await opponent.hears('resigned');
    await game.view();
    expect(made()).toBeLessThan(large.length);
    await expect.poll(made, { timeout: 40_000 }).toBe(large.length);
  });
});

describe('the caps on a client', () => {
  test('one cap counts every new game, and a retry only once', async () => {
    const { url } = await runServer(cappedAt({ newGamesPerMinute: 4 }));
    const first = await openGame(url);
    const [search, again] = [await queue(url, 'mine'), await queue(url, 'mine')];
    expect(again).toEqual(search);

    await first.act(0, { type: 'resign' });
    await first.act(0, { type: 'rematch' });
    const { next } = await first.act(1, { type: 'rematch', key: 'yes' });
    expect((await first.act(1, { type: 'rematch', key: 'yes' })).next).toBe(next);

    const seats = [await sit(url, next, first.tokens[0]), await sit(url, next, first.tokens[1])];
    async function rematch() {
      await seats[0].act({ type: 'resign' });
      await seats[0].act({ type: 'rematch' });
      return seats[1].act({ type: 'rematch' });
    }
    expect((await rematch()).ok).toBe(true);
    await expect.poll(() => seats.map(({ view }) => view.round)).toEqual([3, 3]);
    expect(wordRefusal(t, (await rematch()).refusal)).toContain('Too many new games');

    const body = { key: 'k', type: 'rematch' };
    const overHttp = await call(`${url}api/games/${seats[1].id}/actions`, { token: first.tokens[1], body });
    expect([overHttp.status, (await queue(url, 'other')).status]).toEqual([429, 429]);
    expect(await queue(url, 'mine')).toEqual(search);
    const refused = await fetch(`${url}api/games`, { method: 'POST' });
    expect([refused.status, Number(refused.headers.get('retry-after')) > 0]).toEqual([429, true]);
  });

  test('unless set, they are those of the manual', async () => {
    const { url } = await serve();
    const games = await times(CLIENT_LIMITS.newGamesPerMinute + 1, () => create(url));
    expect(games.filter(({ status }) => status === 429)).toHaveLength(1);
    const path = `${url}api/games/${games.find(({ id }) => id).id}`;
    const { send, heard, closed } = await listen(path, {});
    for (let count = games.length + 1; count < CLIENT_LIMITS.requestsPerMinute - 1; count++) await call(path);
    expect([(await call(path)).status, (await call(path)).status]).toEqual([200, 429]);
    expect((await call(`${url}healthz`)).status).toBe(200);

    for (let count = 1; count < CLIENT_LIMITS.messagesPerTenSeconds; count++) send({});
    await expect.poll(() => heard.filter(({ error }) => error).length).toBe(CLIENT_LIMITS.messagesPerTenSeconds - 1);
    // A beat may have started the count afresh.
    for (let count = 0; count <= CLIENT_LIMITS.messagesPerTenSeconds; count++) send({});
    expect(await closed).toBe(1008);
  });

  test('an IPv6 /64 is one client, and a closed socket frees its place', async () => {
    const { url } = await runServer({ trustProxy: true, ...cappedAt({ sockets: 1, newGamesPerMinute: 1 }) });
    const game = await openGame(url);
    const from = (address) => ({ 'x-forwarded-for': address });
    const entered = [];
    const statuses = [];
    for (const address of ['2001:db8::1', '2001:db8::ffff:2', '2001:db8:0:1::1']) {
      entered.push(await enter(game, { headers: from(address) }));
      statuses.push((await create(url, {}, from(address))).status);
    }
    expect([...entered.map(({ outcome }) => outcome), ...statuses]).toEqual(['view', 1013, 'view', 201, 429, 201]);
    entered[0].socket.close();
    await expect.poll(async () => (await enter(game, { headers: from('2001:db8::3') })).outcome).toBe('view');
  });

  test('each can be set in the environment, and a flag comes first', async () => {
    const user = home();
    const caps = { REQUESTS: '8', NEW_GAMES: '1', SOCKETS: '1', MESSAGES: '2' };
    for (const [name, value] of Object.entries(caps)) user.env[`BATTLESHIP_MAX_${name}`] = value;
    const { url } = await serve(['--max-new-games', '2'], user);
    const game = await openGame(url, { until: 'waiting' });
    expect([(await create(url)).status, (await create(url)).status]).toEqual([201, 429]);
    const { send, closed } = await listen(game.path(), {});
    expect((await enter(game)).outcome).toBe(1013);
    for (let count = 0; count < 5; count++) send({});
    expect(await closed).toBe(1008);
    expect((await times(4, () => game.view())).map(({ status }) => status).sort()).toEqual([200, 200, 200, 429]);

    user.env.BATTLESHIP_MAX_SOCKETS = 'lots';
    expect(user.run('serve --port 0')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('BATTLESHIP_MAX_SOCKETS'),
    });
  });

  test('a class of 40 plays and rematches behind one router, and the caps are still on', async () => {
    const { url } = await serve();
    const targets = FLEET.flatMap(({ at }, ship) => [...'ABCDE'.slice(0, [5, 4, 3, 3, 2][ship])].map((c) => c + at[1]));
    // Everyone makes a game before they pair off, and has it open twice.
    const games = await times(40, () => openGame(url));
    const rounds = await times(20, async (pair) => {
      const { id, tokens } = games[pair];
      const seats = await times(4, (index) => sit(url, id, tokens[index % 2]));
      const { first } = seats[0].view;
      for (const cell of targets) {
        await seats[first].act({ type: 'fire', cells: [cell] });
        await seats[1 - first].act({ type: 'fire', cells: [cell] });
      }
      for (const seat of seats.slice(0, 2)) await seat.act({ type: 'rematch' });
      await expect.poll(() => seats[first].view.round).toBe(2);
      return seats[first].view.score[first];
    });
    expect(rounds).toEqual(Array(20).fill(1));
    const more = await times(CLIENT_LIMITS.newGamesPerMinute, () => create(url));
    expect(more.map(({ status }) => status)).toContain(429);
  });
});
