import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { applyUpdate } from '../src/protocol/tournaments.js';
import { CLOSED_FOR_GOOD } from '../src/protocol/wire.js';
import { call, listen } from './support/client.js';
import { enrol, tournamentOf } from './support/club.js';
import { cappedAt, runServer } from './support/local-server.js';
import { newPostgres, postgresTest } from './support/postgres.js';
import { serve } from './support/server.js';

const CUP = { name: 'Cup', rules: 'classic', format: 'swiss' };
const KEY = 'a key that nobody could guess';
const RESIGN = { type: 'resign' };
const enrolAll = (url, size) => Promise.all(Array.from({ length: size }, (_, n) => enrol(url, `Pupil ${n + 2}`)));
const refusal = ({ status, error }) => `${status} ${error?.code}`;

test('making one can be sent again, is capped, and refuses what it can’t take', async () => {
  const { url, log } = await runServer(cappedAt({ newTournamentsPerHour: 2 }));
  const make = (more) => call(`${url}api/tournaments`, { body: { ...CUP, ...more } });
  const made = await make({ key: KEY });
  expect(made).toMatchObject({ status: 201, link: `${url}#/t/${made.id}` });
  expect(await make({ key: KEY })).toEqual(made);
  const path = `${url}api/tournaments/${made.id}`;
  const act = (token, body) => call(`${path}/actions`, { token, body: { key: 'k', ...body } });
  const { secret } = await enrol(url, 'Ada');
  const refusals = [
    ['409 key-reused', () => make({ key: KEY, format: 'knockout' })],
    ['400 bad-title', () => make({ name: 'Cup\u001b[2J' })],
    ['400 bad-title', () => make({ name: 'x'.repeat(61) })],
    ['400 malformed', () => make({ rounds: 256 })],
    ['400 malformed', () => make({ key: '' })],
    ['413 too-large', () => make({ name: 'x'.repeat(20_000) })],
    [
      '400 no-room',
      () =>
        make({
          rules: {
            width: 5,
            height: 5,
            fleet: Array(4).fill({ name: 'A', size: 5 }),
            touching: false,
            turns: 'alternate',
            reveal: 'hit',
          },
        }),
    ],
    ['429 too-many', () => make()],
    ['401 wrong-secret', () => call(`${path}/join`, { token: made.token, body: {} })],
    ['401 not-organiser', () => act(secret, { type: 'start' })],
    ['401 not-organiser', () => call(path, { token: made.token.slice(1) })],
    ['400 malformed', () => act(made.token, { type: 'settle', game: made.id, winner: made.id, drawn: true })],
    ['404 unknown-game', () => act(made.token, { type: 'settle', game: made.id, winner: null })],
    ['409 not-entered', () => act(made.token, { type: 'remove', player: made.id })],
    ['409 not-begun', () => act(made.token, { type: 'pause' })],
    ['404 unknown-tournament', () => call(`${url}api/tournaments/%00/join`, { token: secret, body: {} })],
  ];
  for (const [expected, ask] of refusals) expect(refusal(await ask())).toBe(expected);
  expect(await (await listen(`${url}api/tournaments/none`)).closed).toBe(CLOSED_FOR_GOOD);
  expect(log() + JSON.stringify(await call(path, { token: made.token }))).not.toContain(made.token);
});

test('polling has a cap of its own, and leaves the other requests', async () => {
  const { url } = await runServer(cappedAt({ requestsPerMinute: 2 }));
  const { id } = await call(`${url}api/tournaments`, { body: CUP });
  const polls = await Promise.all(Array.from({ length: 5 }, () => call(`${url}api/tournaments/${id}`)));
  expect(polls.filter(({ status }) => status !== 200).map(refusal)).toEqual(['429 too-many']);
  expect((await call(`${url}api/lobby`)).status).toBe(200);
});

test('a class of 40 and a projector fit the default caps, and sockets are not sent finished rounds again', async () => {
  const { url } = await runServer();
  const players = await enrolAll(url, 40);
  const cup = await tournamentOf(url, players, CUP);
  const feeds = await Promise.all([...players, 'projector'].map(() => listen(cup.path())));
  const games = await cup.games();
  const tables = games.flatMap((game) =>
    [...game.players, {}].map(({ secret }) => listen(game.path(), { token: secret })),
  );
  for (const { hears } of await Promise.all(tables)) await hears('"placing"');
  await Promise.all(games.map((game) => game.act(0, RESIGN)));
  const [next] = await cup.games();
  await feeds[40].hears(next.id);
  await next.act(0, RESIGN);

  const now = await cup.view();
  const told = ({ heard }) => heard.filter(({ type }) => type === 'tournament');
  const follow = (feed) => told(feed).reduce((before, update) => applyUpdate(update, before), undefined);
  for (const feed of feeds) await expect.poll(() => ({ status: 200, ...follow(feed) })).toEqual(now);
  expect(told(feeds[40]).at(-1)).toMatchObject({ kept: 1, tournament: { rounds: [now.rounds[1]] } });
  const csv = await fetch(`${cup.path()}/results.csv`);
  expect([csv.headers.get('content-type'), await csv.text()]).toEqual([
    'text/csv; charset=utf-8',
    expect.stringContaining('Pupil 41'),
  ]);
});

test('kill -9 as a round ends loses no result and pairs the next round once', async () => {
  const server = await serve();
  const cup = await tournamentOf(server.url, await enrolAll(server.url, 8), CUP);
  const games = await cup.games();
  const resign = (game) => game.act(1, { key: 'last', ...RESIGN });
  const sent = games.map(resign);
  await Promise.any(sent);
  await server.stop();
  const answers = await Promise.allSettled(sent);
  await server.again();
  for (const [index, game] of games.entries()) if (answers[index].status === 'rejected') await resign(game);
  await expect.poll(async () => (await cup.view()).rounds.length, { timeout: 5000 }).toBe(2);
  expect((await cup.view()).rounds).toMatchObject([
    { games: games.map(({ players }) => ({ winner: players[0].id })) },
    { games: games.map(() => ({ over: false })) },
  ]);
});

postgresTest('two nodes that end a round’s last games together pair the next once, and both tell of it', async () => {
  const { url: database } = await newPostgres();
  const urls = (await Promise.all([0, 1].map(() => serve(['--database', database])))).map(({ url }) => url);
  const players = await enrolAll(urls[0], 4);
  const cup = await tournamentOf(urls[0], players, CUP);
  const feeds = await Promise.all(urls.map((url) => listen(cup.path(url))));
  const games = await cup.games();
  const gate = new pg.Client(database);
  await gate.connect();
  onTestFinished(() => gate.end());
  // Neither node can store its result until both are trying to.
  await gate.query('begin; select 1 from tournaments for update');
  const ending = Promise.all(games.map((game, node) => game.act(0, RESIGN, urls[node])));
  await expect.poll(async () => (await gate.query('select 1 from pg_locks where not granted')).rowCount).toBe(2);
  await gate.query('commit');
  await ending;

  await expect.poll(async () => (await cup.view()).rounds.length).toBe(2);
  const { rounds } = await cup.view(urls[1]);
  expect(rounds[0].games.map(({ winner }) => winner)).toEqual(games.map(({ players }) => players[1].id));
  for (const { hears } of feeds) await hears(rounds[1].games[0].id);
  expect((await gate.query('select id from games')).rowCount).toBe(4);
});
