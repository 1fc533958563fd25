import { sql } from 'kysely';
import Database from 'libsql';
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../src/server/store/open-store.js';
import { openSqlite } from '../src/server/store/sqlite.js';
import { call, openGame } from './support/client.js';
import { holdClock, runServer } from './support/local-server.js';
import { newPostgres, postgresTest } from './support/postgres.js';
import { home, MAIN } from './support/product.js';
import { findProgram, testNeeding } from './support/programs.js';
import { serve } from './support/server.js';

// A limit on the size of files fails writes as a full disk does, and binds root too.
const prlimit = findProgram(['prlimit']);
const fullDiskTest = testNeeding(prlimit, 'Put prlimit on the PATH (Debian: apt-get install util-linux).');

const healthOf = async (server) => (await call(`${server.url}healthz`)).status;
const chat = async (game, text) => (await game.act(0, { type: 'chat', text })).status;

test('after a clean stop the database file alone holds every game', async () => {
  const user = home();
  const server = await serve(['--database', 'games.db'], user);
  const game = await openGame(server.url);
  await game.act(0, { type: 'resign' });
  expect(await server.stop('SIGTERM')).toEqual([0, null]);
  copyFileSync(user.path('games.db'), user.path('alone.db'));
  const restored = await runServer({ database: user.path('alone.db') });
  expect((await game.view(0, restored.url)).winner).toBe(1);
});

test('a file has one server, even by another name, and is private, even one that was not', async () => {
  const user = home();
  const files = () => readdirSync(user.folder).filter((name) => /^(games|copy)\.db/.test(name));
  const modes = () => files().map((name) => statSync(user.path(name)).mode & 0o777);
  const server = await serve(['--database', 'games.db'], user);
  const game = await openGame(server.url);
  symlinkSync('games.db', user.path('link.db'));
  await expect(serve(['--database', 'link.db'], user)).rejects.toThrow('another server is using it');
  expect(user.run('backup copy.db --database games.db').status).toBe(0);
  expect(modes()).toEqual(Array(5).fill(0o600));

  await server.stop('SIGKILL');
  for (const name of ['games.db', 'games.db-wal', 'games.db-shm']) chmodSync(user.path(name), 0o644);
  await server.again();
  expect((await game.view()).phase).toBe('playing');
  expect(modes()).toEqual(Array(5).fill(0o600));
});

fullDiskTest('health fails while the disk is full, and all is well again once there is room', async () => {
  const server = await serve();
  const game = await openGame(server.url);
  const [, pid] = /"pid":(\d+)/.exec(server.log());
  const limitFiles = (bytes) => execFileSync(prlimit, ['--pid', pid, `--fsize=${bytes}:`]);
  expect([await healthOf(server), await chat(game, 'before')]).toEqual([200, 200]);
  limitFiles(0);
  expect([await healthOf(server), await chat(game, 'refused')]).toEqual([503, 503]);
  limitFiles('unlimited');
  expect([await healthOf(server), await chat(game, 'after')]).toEqual([200, 200]);
  await server.stop();
  await server.again();
  expect((await game.view(0)).chat.map(({ text }) => text)).toEqual(['before', 'after']);
});

postgresTest('health fails while PostgreSQL is read-only', async () => {
  const { url, run } = await newPostgres();
  const server = await runServer({ database: url });
  const setReadOnly = (value) =>
    run('psql', [
      url,
      '-c',
      `alter system set default_transaction_read_only = ${value}`,
      '-c',
      'select pg_reload_conf()',
    ]);
  expect(await healthOf(server)).toBe(200);
  setReadOnly('on');
  await expect.poll(() => healthOf(server)).toBe(503);
  setReadOnly('off');
  await expect.poll(() => healthOf(server)).toBe(200);
});

test('a crowd of health checks shares a few writes, and leaves nothing behind', async () => {
  const user = home();
  const store = await openStore(user.path('games.db'));
  onTestFinished(() => store.close());
  const database = openSqlite(user.path('games.db'));
  onTestFinished(() => database.destroy());
  await sql`create table writes (game text)`.execute(database);
  await sql`create trigger tally after insert on events begin insert into writes values (new.game); end`.execute(
    database,
  );
  const writes = async () => (await database.selectFrom('writes').selectAll().execute()).length;
  const askAll = () => Promise.all(Array.from({ length: 30 }, () => store.ping()));
  holdClock('setTimeout', 'performance');
  const first = askAll();
  vi.advanceTimersByTime(0);
  await first;
  const second = askAll();
  vi.advanceTimersByTime(249);
  await store.read('any', 0);
  expect(await writes()).toBe(1);
  vi.advanceTimersByTime(1);
  await second;
  expect(await writes()).toBe(2);
  expect(await database.selectFrom('events').selectAll().execute()).toEqual([]);
});

test('the server answers while its database waits for a lock', async () => {
  const user = home();
  const server = await runServer({ database: user.path('games.db') });
  const game = await openGame(server.url);
  const other = new Database(user.path('games.db'));
  other.exec('pragma busy_timeout = 5000; begin immediate');
  const waiting = chat(game, 'held up');
  for (let request = 0; request < 5; request++) expect((await call(`${server.url}api/nothing`)).status).toBe(404);
  other.exec('rollback');
  other.close();
  expect(await waiting).toBe(200);
});

fullDiskTest('a backup that runs out of room leaves no file, and can be made again', async () => {
  const user = home();
  const server = await runServer({ database: user.path('games.db') });
  await openGame(server.url);
  const before = readdirSync(user.folder);
  const backup = ['backup', 'copy.db', '--database', 'games.db'];
  const options = { cwd: user.folder, env: user.env, encoding: 'utf8' };
  const failed = spawnSync(prlimit, ['--fsize=4096', process.execPath, MAIN, ...backup], options);
  expect([failed.status, failed.stderr]).toEqual([1, expect.stringContaining('No copy was made at copy.db')]);
  expect(readdirSync(user.folder)).toEqual(before);
  expect(user.run(backup).status).toBe(0);
  expect(statSync(user.path('copy.db')).size).toBeGreaterThan(4096);
});
