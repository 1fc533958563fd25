import Database from 'libsql';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, statSync } from 'node:fs';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { foundClub, readClub } from './released/sample-club.js';
import { call } from './support/client.js';
import { enrol, seatsAt, tournamentAt } from './support/club.js';
import { runServer } from './support/local-server.js';
import { newPostgres, postgresTest } from './support/postgres.js';
import { home, MAIN } from './support/product.js';

const sample = (name) => readFileSync(`test/samples/${name}`, 'utf8');
const V1 = JSON.parse(sample('server-v1.json'));
const V2 = JSON.parse(sample('server-v2.json'));
const V3 = JSON.parse(sample('server-v3.json'));

const serveFrom = (database) => runServer({ database });

function sqliteWith(name) {
  const file = home().path('games.db');
  copyFileSync(`test/samples/${name}`, file);
  return file;
}

async function postgresWith(dump) {
  const database = await newPostgres();
  database.run('psql', [database.url, '-v', 'ON_ERROR_STOP=1'], dump);
  return database;
}

/** The game of the version 1 samples, where the turn is that of the seat whose token was kept. */
async function expectOldGameToGoOn(url, otherUrl = url) {
  const path = `api/games/${V1.id}`;
  const act = (at, body) => call(`${at}${path}/actions`, { token: V1.token, body });
  expect(await call(url + path, { token: V1.token })).toMatchObject({ ...V1.view, players: [null, null] });
  // A move from before the upgrade, sent again, is still known by its key.
  expect(await act(url, { key: 'k2', type: 'fire', cells: ['A1'] })).toMatchObject({ status: 200, turn: 0 });
  const { shots } = await act(url, { key: 'next', type: 'fire', cells: ['B1'] });
  expect(shots).toMatchObject([...V1.view.shots, { by: 0, cell: 'B1', outcome: 'hit' }]);
  expect(await act(otherUrl, { key: 'last', type: 'resign' })).toMatchObject({ shots, winner: 1, ratings: null });
}

/** It reads as it did, and all that was begun can be taken up. */
async function expectClubToGoOn(url, { club, answers }) {
  const { ada, bot } = club;
  expect(await readClub(url, club)).toMatchObject(answers);
  expect((await enrol(url, 'АДА')).status).toBe(409);
  const joined = await call(`${url}api/games/${club.challenge}/join`, { token: bot.secret, body: {} });
  expect(joined.status).toBe(200);
  const { ratings } = await seatsAt(url, club.playing, [bot, ada]).act(0, { key: 'last', type: 'resign' });
  expect(ratings[1].before).toBe(answers.rated.ratings[0].after);
  const page = await call(`${url}api/players/${ada.id}`);
  expect(page.ratings).toMatchObject([{ games: 2, wins: 2, rating: ratings[1].after }]);
  expect(page.games.map(({ id }) => id)).toEqual([club.playing, club.rated]);
}

async function newClub(url) {
  const club = await foundClub(url);
  const answers = await readClub(url, club);
  expect(answers.lobby).toMatchObject({ challenges: [{ id: club.challenge }], games: [{ id: club.playing }] });
  expect(answers.standings.players).toMatchObject([{ id: club.ada.id }, { id: club.bot.id, bot: true }]);
  return { club, answers };
}

test('a version 1 SQLite database plays on and takes a club, and a backup holds it all', async () => {
  const file = sqliteWith('server-v1.db');
  const { url } = await serveFrom(file);
  await expectOldGameToGoOn(url);
  const made = await newClub(url);
  const user = home();
  expect(user.run(['backup', 'copy.db', '--database', file]).status).toBe(0);
  await expectClubToGoOn((await serveFrom(user.path('copy.db'))).url, made);
});

postgresTest('two nodes upgrade a version 1 database at once and play on, and a dump holds their club', async () => {
  const { url, run } = await postgresWith(sample('server-v1.sql'));
  const gate = new pg.Client(url);
  await gate.connect();
  onTestFinished(() => gate.end());
  // Neither node can read the version until both are trying to.
  await gate.query('begin; lock table schema_version');
  const starting = Promise.all([serveFrom(url), serveFrom(url)]);
  await expect.poll(async () => (await gate.query('select 1 from pg_locks where not granted')).rowCount).toBe(2);
  await gate.query('commit');
  const [one, two] = await starting;
  expect((await gate.query('select * from schema_version order by 1')).rows).toEqual(
    [1, 2, 3].map((version) => ({ version })),
  );
  await expectOldGameToGoOn(one.url, two.url);
  const made = await newClub(two.url);
  const restored = await postgresWith(run('pg_dump', [url]));
  await expectClubToGoOn((await serveFrom(restored.url)).url, made);
});

test('an upgrade that fails at its last step leaves version 1 as it was', async () => {
  const file = sqliteWith('server-v1.db');
  const database = new Database(file);
  onTestFinished(() => void database.close());
  database.exec('create table results (other text)');
  const schema = () => database.prepare('select name from sqlite_schema').all();
  const before = schema();
  await expect(serveFrom(file)).rejects.toThrow('table results already exists');
  expect(schema()).toEqual(before);
  expect(database.prepare('select version from schema_version').all()).toEqual([{ version: 1 }]);
});

test('a version 2 SQLite database opens whole', async () => {
  await expectClubToGoOn((await serveFrom(sqliteWith('server-v2.db'))).url, V2.sqlite);
});

postgresTest('a version 2 PostgreSQL database opens whole', async () => {
  const { url } = await postgresWith(sample('server-v2.sql'));
  await expectClubToGoOn((await serveFrom(url)).url, V2.postgres);
});

/** A Swiss of five in the second of three rounds, with a rated game, a settled draw, a withdrawal and a game under way. */
async function expectTournamentToGoOn(url, { id, token, players, view, shots }) {
  const cup = tournamentAt(url, id, players);
  expect(await cup.view()).toMatchObject(view);
  const [game] = await cup.games();
  expect(await call(game.path())).toMatchObject({ phase: 'playing', shots, tournament: { id } });
  const act = (key, type) => call(`${cup.path()}/actions`, { token, body: { key, type } });
  expect(await act('start', 'start')).toMatchObject(view);
  expect((await game.act(0, { key: 'last', type: 'resign' })).ratings).toHaveLength(2);
  expect((await cup.view()).rounds).toMatchObject([view.rounds[0], {}, { games: [{ over: false }, { over: false }] }]);
  expect((await act('end', 'end')).phase).toBe('over');
}

for (const [name, check, database, made] of [
  ['SQLite', test, async () => sqliteWith('server-v3.db'), V3.sqlite],
  ['PostgreSQL', postgresTest, async () => (await postgresWith(sample('server-v3.sql'))).url, V3.postgres],
]) {
  check(`a version 3 ${name} database opens whole, and its tournament goes on`, async () => {
    const { url } = await serveFrom(await database());
    await expectClubToGoOn(url, made);
    await expectTournamentToGoOn(url, made.tournament);
  });
}

/** Two more players for a version 2 database, with so many wins each: one over three opponents, and one over two. */
function veterans(games) {
  const numbers = `with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${games})`;
  const rows = (id, rating, opponents) => `
    insert into players values ('${id}', '${id}', '${id}', '${id}', 0);
    insert into ratings values ('${id}', 'salvo', ${rating}, 80, 0.06, ${games}, ${games});
    ${numbers} insert into results
      select '${id}', ${Date.now()} - n, '${id}' || n, 'salvo', 'rival' || (n % ${opponents}), 1, 1500, 1510 from numbers;`;
  return rows('varied', 1600, 3) + rows('narrow', 1900, 2);
}

/** Kills a server once it is in the middle of its upgrade. */
async function killUpgrade(database, isUnderWay) {
  const child = spawn(process.execPath, [MAIN, 'serve', '--port', '0', '--database', database], { env: home().env });
  const exited = once(child, 'close');
  try {
    await expect.poll(isUnderWay, { interval: 2, timeout: 20_000 }).toBe(true);
  } finally {
    child.kill('SIGKILL');
    await exited;
  }
}

async function expectVeterans(url, games) {
  expect((await call(`${url}api/standings?rules=salvo`)).players).toMatchObject([
    { id: 'varied', rating: 1600, games, provisional: false },
    { id: 'narrow', rating: 1900, games, provisional: true },
  ]);
}

test('a kill during the upgrade of a SQLite file loses nothing, and opponents are counted', async () => {
  const file = sqliteWith('server-v2.db');
  const database = new Database(file);
  onTestFinished(() => void database.close());
  // So many that the upgrade spills into the log long before it commits.
  database.exec(`pragma journal_mode = wal; ${veterans(50_000)} pragma wal_checkpoint(truncate)`);
  await killUpgrade(file, () => statSync(`${file}-wal`).size > 0);
  expect(database.prepare('select max(version) as version from schema_version').all()).toEqual([{ version: 2 }]);
  const { url } = await serveFrom(file);
  await expectVeterans(url, 50_000);
  await expectClubToGoOn(url, V2.sqlite);
  const kept = database.prepare('select id from games where kept is not null order by kept').all();
  expect(kept).toEqual([{ id: V2.sqlite.club.rated }, { id: V2.sqlite.club.playing }]);
});

postgresTest(
  'a kill during the upgrade of a PostgreSQL database loses nothing, and opponents are counted',
  async () => {
    const { url: database } = await postgresWith(sample('server-v2.sql'));
    const gate = new pg.Client(database);
    await gate.connect();
    onTestFinished(() => gate.end());
    await gate.query(veterans(10));
    // The upgrade comes to this table after it has changed the ratings and results.
    await gate.query('begin; lock table games');
    await killUpgrade(
      database,
      async () => (await gate.query('select 1 from pg_locks where not granted')).rowCount > 0,
    );
    await gate.query('commit');
    expect((await gate.query('select max(version) from schema_version')).rows).toEqual([{ max: 2 }]);
    const { url } = await serveFrom(database);
    await expectVeterans(url, 10);
    await expectClubToGoOn(url, V2.postgres);
  },
);
