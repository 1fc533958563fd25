import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PRESETS } from '../src/game/rules.js';
import { rateGames } from '../src/server/club/ratings.js';
import { LIMITS } from '../src/server/limits.js';
import { openStore } from '../src/server/store/open-store.js';
import { call, listen } from './support/client.js';
import { clubGame, enrol, seatsAt } from './support/club.js';
import { cappedAt, holdClock, runServer, UNCAPPED } from './support/local-server.js';
import { newPostgres, postgresTest } from './support/postgres.js';
import { home } from './support/product.js';
import { serve } from './support/server.js';

const me = (url, { secret }) => call(`${url}api/me`, { token: secret });
const standings = async (url) => (await call(`${url}api/standings?rules=classic`)).players;
const tag = ({ id, name }) => ({ id, name });
const change = (url, method, { secret }, body) => call(`${url}api/me`, { method, token: secret, body });

async function openClub(names, user = home()) {
  const database = user.path('club.db');
  const server = await runServer({ ...UNCAPPED, database });
  const players = await Promise.all(names.map((name) => enrol(server.url, name)));
  async function storeOf() {
    const store = await openStore(database);
    store.onEndings(rateGames);
    onTestFinished(() => store.close());
    return store;
  }
  return { ...server, players, storeOf };
}

describe('a name', () => {
  test('is taken once, holds its seats on any device, and can be changed, rekeyed and removed', async () => {
    // Without beats, since a secret that one has just checked is believed for a second.
    holdClock('setInterval', 'clearInterval');
    const user = home();
    const { url, log, players } = await openClub(['Ada', 'Bo'], user);
    const [ada, bo] = players;
    expect(ada).toMatchObject({ status: 201, secret: expect.stringMatching(/^player\.\w{28}$/) });
    const again = await Promise.all(['ＡＤＡ', 'A\u200bda', 'A', 7].map((name) => enrol(url, name)));
    expect(again.map(({ error }) => error.code)).toEqual(['name-taken', 'name-taken', 'bad-name', 'malformed']);
    const find = (text) => call(`${url}api/players?find=${encodeURIComponent(text)}`);
    expect(await Promise.all(['ＡＤＡ', bo.id, 'Ad', '\0'].map(find))).toMatchObject([
      tag(ada),
      tag(bo),
      { status: 404 },
      { status: 404 },
    ]);

    const game = await clubGame(url, ada, undefined, {});
    const join = (token) => call(`${game.path()}/join`, { token, body: {} });
    expect([(await join(ada.secret)).error.code, (await join('player.x')).status]).toEqual(['own-game', 401]);
    expect((await call(`${url}api/games`, { token: 'other', body: {} })).status).toBe(201);
    await join(bo.secret);
    expect((await me(url, bo)).games).toMatchObject([
      { id: game.id, you: 1, phase: 'placing', players: players.map(tag) },
    ]);
    expect(await call(`${url}api/lobby`)).toMatchObject({ challenges: [], games: [] });
    expect((await call(`${url}api/players/${ada.id}`)).games).toEqual([]);

    expect((await change(url, 'PATCH', ada, { name: 'BO' })).status).toBe(409);
    await change(url, 'PATCH', ada, { name: 'ADA' });
    expect((await call(game.path())).players[0]).toEqual({ id: ada.id, name: 'ADA' });

    const socket = await listen(game.path(), { token: ada.secret });
    await socket.hears('"you":0');
    const rekeyed = await call(`${url}api/me/secret`, { token: ada.secret, body: {} });
    socket.send({ key: 'late', type: 'resign' });
    expect(await socket.closed).toBe(4000);
    expect([(await me(url, ada)).status, (await game.act(0, { type: 'resign' })).status]).toEqual([401, 401]);
    expect(await call(game.path(), { token: rekeyed.secret })).toMatchObject({ you: 0, phase: 'placing' });

    await change(url, 'DELETE', rekeyed);
    expect([(await me(url, rekeyed)).status, (await call(`${url}api/players/${ada.id}`)).status]).toEqual([401, 404]);
    expect((await call(game.path())).players).toEqual([null, tag(bo)]);
    expect((await enrol(url, 'Ada')).status).toBe(201);

    const files = readdirSync(user.folder).filter((name) => name.startsWith('club.db'));
    const written = files.map((name) => readFileSync(user.path(name), 'latin1')).join() + log();
    expect([written.includes(bo.id), written.includes(bo.secret.slice(7))]).toEqual([true, false]);
  });

  test('counts against a cap, unless it is refused', async () => {
    const { url } = await runServer(cappedAt({ newNamesPerHour: 3 }));
    const names = Array.from({ length: 3 }, (_, number) => `Player ${number}`);
    const statuses = [];
    for (const name of [names[0], ...names, 'One more']) statuses.push((await enrol(url, name)).status);
    expect(statuses).toEqual([201, 409, ...names.slice(1).map(() => 201), 429]);
  });
});

test('a challenge is listed while its host is there and for a minute, and then as a game until it ends', async () => {
  const { url, players, storeOf } = await openClub(['Ada']);
  const store = await storeOf();
  const listedIn = async (time) => (await store.listings.inLobby('challenges', Date.now() + time, 0)).items.length;
  const lobby = await listen(`${url}api/lobby`);
  const game = await clubGame(url, players[0]);
  await lobby.hears(game.id);
  expect((await call(`${url}api/lobby`)).challenges).toEqual([
    {
      id: game.id,
      rules: PRESETS.classic,
      clock: 45,
      bot: false,
      host: { ...tag(players[0]), rating: 1500, provisional: true },
    },
  ]);
  expect([await listedIn(30_000), await listedIn(60_001)]).toEqual([1, 0]);
  await store.listings.clearLapsed(Date.now() + 60_001);
  const host = await listen(game.path(), { token: players[0].secret });
  await expect.poll(() => listedIn(3_600_000)).toBe(1);
  host.socket.close();
  await expect.poll(() => listedIn(3_600_000)).toBe(0);
  expect(await listedIn(30_000)).toBe(1);

  await call(`${game.path()}/join`, { body: {} });
  expect((await game.act(0, { type: 'chat', text: 'Ahoy' })).error.code).toBe('phrases-only');
  const latest = () => lobby.heard.findLast(({ type }) => type === 'lobby').lobby;
  await expect
    .poll(latest)
    .toMatchObject({ challenges: [], games: [{ id: game.id, players: [tag(players[0]), null] }] });
  // The sweep will look in when the clock runs out, in case both have gone.
  expect(await store.due(Date.now() + LIMITS.placing + 1)).toEqual([game.id]);
  await game.act(0, { type: 'resign' });
  await expect.poll(latest).toMatchObject({ challenges: [], games: [] });
});

test('only a preset between two named strangers who both fired is rated, and the rating outlives the game', async () => {
  const { url, players, storeOf } = await openClub(['Ada', 'Bo']);
  const [ada, bo] = players;
  async function finish(game) {
    await game.exchangeShots();
    return (await game.act(1, { type: 'resign' })).ratings;
  }
  expect(await finish(await clubGame(url, ada, bo, {}))).toBeNull();
  expect(
    await finish(await clubGame(url, ada, bo, { listed: true, rules: { ...PRESETS.classic, width: 11 } })),
  ).toBeNull();
  expect((await (await clubGame(url, ada, bo)).act(1, { type: 'resign' })).ratings).toBeNull();
  expect(await standings(url)).toEqual([]);

  const queue = ({ secret }, key) => call(`${url}api/queue`, { token: secret, body: { rules: 'classic', key } });
  const [search, sameSearch] = [await queue(ada, 'phone'), await queue(ada, 'desk')];
  expect([sameSearch.id, (await queue(bo)).id]).toEqual([search.id, search.id]);
  const first = seatsAt(url, search.id, players);
  await first.place();
  expect(await finish(first)).toEqual([
    { before: 1500, after: 1662 },
    { before: 1500, after: 1338 },
  ]);
  await first.act(0, { type: 'rematch' });
  const second = seatsAt(url, (await first.act(1, { type: 'rematch' })).next, players);
  expect((await me(url, ada)).games).toMatchObject([{ id: second.id }]);
  await second.place();
  const [{ after }] = await finish(second);

  expect((await call(`${url}api/players/${ada.id}?viewer=${bo.id}`)).record).toEqual({ wins: 0, draws: 0, losses: 2 });
  await (await storeOf()).remove(first.id);
  expect(await standings(url)).toMatchObject([
    { rank: 1, ...tag(ada), rating: after, games: 2, wins: 2, provisional: true },
    { rank: 2, ...tag(bo), games: 2, wins: 0 },
  ]);
  await change(url, 'DELETE', bo);
  expect(await call(`${url}api/players/${ada.id}`)).toMatchObject({
    ratings: [{ rules: 'classic', rating: after }],
    games: [
      { id: second.id, won: true, before: 1662, after, opponent: null },
      { id: null, won: true, after: 1662 },
    ],
  });
  expect([(await standings(url)).length, (await me(url, ada)).games]).toEqual([1, []]);
});

test('long lists come in pages that leave nobody out, even among equal ratings', async () => {
  const { url, players, storeOf } = await openClub(Array.from({ length: LIMITS.page + 2 }, (_, n) => `Player ${n}`));
  const store = await storeOf();
  for (let seat = 0; seat < players.length; seat += 2) {
    const ending = { ratedAs: 'classic', players: [players[seat].id, players[seat + 1].id], winner: 0 };
    await store.appendWith(`game ${seat}`, 0, {}, { listing: null, ending });
  }
  await Promise.all(players.map((player) => clubGame(url, player)));
  await Promise.all(players.slice(1).map(() => clubGame(url, players[0], undefined, {})));
  async function all(path, list) {
    const items = [];
    for (let after = ''; after !== undefined;) {
      const page = await call(`${url}api/${path}${after}`, { token: players[0].secret });
      items.push(...page[list]);
      after = page.next ? `&after=${page.next}` : undefined;
    }
    return items;
  }
  const lists = [
    await all('standings?rules=classic', 'players'),
    await all('lobby?', 'challenges'),
    await all('me?', 'games'),
  ];
  expect(lists.map((items) => new Set(items.map(({ id }) => id)).size)).toEqual(Array(3).fill(players.length));
  expect(lists[0].map(({ rank }) => rank)).toEqual(players.map((_, index) => index + 1));
  expect((await call(`${url}api/standings?after=x`)).status).toBe(400);
});

/** Ends many games of the same two players at once, by both players, through whichever nodes answer. */
async function raceToTheEnd(nodes) {
  const urls = nodes.map(({ url }) => url);
  const players = [await enrol(urls[0], 'Ada'), await enrol(urls.at(-1), 'Bot', { bot: true })];
  const games = [];
  // One by one, since a player has one open challenge.
  while (games.length < 12) games.push(await clubGame(urls[0], ...players));
  await Promise.all(games.map((game) => game.exchangeShots()));
  const resignAll = () =>
    games.flatMap((game) =>
      [0, 1].map((seat) => game.act(seat, { key: 'end', type: 'resign' }, urls[seat % urls.length])),
    );
  const cutShort = resignAll().map((answer) => answer.catch(() => {}));
  await Promise.race(cutShort);
  await nodes[0].stop();
  await Promise.all(cutShort);
  await nodes[0].again();
  await Promise.all(resignAll());

  const views = await Promise.all(games.map((game) => call(game.path(urls.at(-1)))));
  const table = await standings(urls[0]);
  for (const [seat, { id }] of players.entries()) {
    const wins = views.filter(({ winner }) => winner === seat).length;
    const changes = views.map(({ ratings }) => ratings[seat].after - ratings[seat].before);
    const rating = changes.reduce((sum, step) => sum + step, 1500);
    expect(table.find((row) => row.id === id)).toMatchObject({ games: 12, wins, rating, provisional: true });
  }
  expect(table.filter(({ bot }) => bot)).toHaveLength(1);
}

test('each game is rated once, through a kill and retries', async () => {
  await raceToTheEnd([await serve(['--no-rate-limit'])]);
});

postgresTest('two nodes share the lobby, give a challenge to one taker, and rate each game once', async () => {
  const flags = ['--no-rate-limit', '--database', (await newPostgres()).url];
  const nodes = await Promise.all([serve(flags), serve(flags)]);
  const lobby = await listen(`${nodes[1].url}api/lobby`);
  await lobby.hears('"challenges":[]');
  const rivals = await Promise.all(nodes.map(({ url }) => enrol(url, 'Cy')));
  expect(rivals.map(({ status }) => status).sort()).toEqual([201, 409]);
  const game = await clubGame(
    nodes[0].url,
    rivals.find(({ secret }) => secret),
  );
  await lobby.hears(game.id);
  const takers = await Promise.all(nodes.map(({ url }) => call(`${game.path(url)}/join`, { body: {} })));
  expect(takers.map(({ error }) => error?.code).sort()).toEqual(['seat-taken', undefined]);
  await raceToTheEnd(nodes);
});
