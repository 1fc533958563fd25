import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, vi } from 'vitest';
import { openStore } from '../src/server/store/open-store.js';
import { call, openGame } from './support/client.js';
import { holdClock, runServer } from './support/local-server.js';
import { newPostgres, poolerTest, postgresTest } from './support/postgres.js';
import { home } from './support/product.js';

/** A relay on loopback whose open connections can fall silent, as in a failover, while new ones work. */
async function silenceable(url) {
  const address = new URL(url);
  const port = Number(address.port);
  const pairs = [];
  const relay = createServer((client) => {
    const upstream = connect(port, '127.0.0.1');
    for (const socket of [client, upstream]) socket.on('error', () => {});
    client.pipe(upstream).pipe(client);
    pairs.push([client, upstream]);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    for (const socket of pairs.flat()) socket.destroy();
  });
  address.port = relay.address().port;
  return {
    url: address.href,
    silence: () => pairs.flat().forEach((socket) => socket.unpipe()),
    asked: () => Promise.race(pairs.map(([client]) => once(client.resume(), 'data'))),
  };
}

postgresTest('one wait of 10 s replaces all the connections that have fallen silent', async () => {
  const relay = await silenceable((await newPostgres()).url);
  const store = await openStore(relay.url);
  onTestFinished(() => store.close());
  const readAll = () => Promise.all(Array.from({ length: 10 }, () => store.read('game', 0)));
  await readAll();
  relay.silence();
  holdClock('setTimeout');
  const unanswered = store.append('game', 0, { type: 'withdraw' });
  await relay.asked();
  vi.advanceTimersByTime(10_000);
  vi.useRealTimers();
  await expect(unanswered).rejects.toThrow('terminated');
  expect(await store.append('game', 0, { type: 'withdraw' })).toBe(true);
  expect(await readAll()).toEqual(Array(10).fill([{ type: 'withdraw' }]));
});

postgresTest('a primary that turns read-only is unhealthy, and is left once a writable one answers', async () => {
  const { url: database, run, urlOf } = await newPostgres();
  const name = new URL(database).pathname.slice(1);
  const { url } = await runServer({ database });
  const create = async () => (await call(`${url}api/games`, { body: {} })).status;
  const ask = (...statements) => run('psql', [urlOf('postgres'), ...statements.flatMap((text) => ['-c', text])]);
  ask(
    `alter database ${name} set default_transaction_read_only = on`,
    `select pg_terminate_backend(pid, 1000) from pg_stat_activity where datname = '${name}'`,
  );
  await expect.poll(async () => (await call(`${url}healthz`)).status, { interval: 200 }).toBe(503);
  expect([await create(), await create()]).toEqual([503, 503]);
  ask(`alter database ${name} reset default_transaction_read_only`);
  await expect.poll(create, { interval: 300 }).toBe(201);
});

postgresTest('an empty LATIN1 database is refused with the reason, and one in use opens with a warning', async () => {
  const { run, urlOf } = await newPostgres();
  run('psql', [urlOf('postgres'), '-c', "create database latin encoding 'LATIN1' template template0"]);
  const refused = home().run(['serve', '--port', '0', '--database', urlOf('latin')]);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/encoding is LATIN1.*createdb/) });

  run('psql', [urlOf('latin'), '-c', 'create table schema_version (version integer not null)']);
  const server = await runServer({ database: urlOf('latin') });
  expect((await (await openGame(server.url)).view()).phase).toBe('playing');
  expect(server.log()).toContain('encoding is LATIN1');
});

postgresTest('an empty SQL_ASCII database is refused', async () => {
  const { run, urlOf } = await newPostgres();
  run('psql', [urlOf('postgres'), '-c', "create database ascii encoding 'SQL_ASCII' template template0"]);
  await expect(openStore(urlOf('ascii'))).rejects.toThrow(/encoding is SQL_ASCII.*createdb/);
});

postgresTest(
  'another host is reached over verified TLS unless told otherwise, and each error gives its step',
  async () => {
    const { url, enableTls, run } = await newPostgres();
    // Short for 127.0.0.1, which the system knows and the server's rule does not.
    const remote = url.replace('127.0.0.1', '127.1');
    const open = async (address) => (await openStore(address, { serving: true })).close();
    onTestFinished(() => void vi.unstubAllEnvs());
    await expect(open(remote)).rejects.toThrow(/not support SSL.*sslmode=disable/);
    await open(`${remote}?sslmode=disable`);
    vi.stubEnv('PGSSLMODE', 'disable');
    await open(remote);
    vi.stubEnv('PGSSLMODE', 'allow');
    await expect(open(remote)).rejects.toThrow('not support SSL');
    vi.unstubAllEnvs();

    const trusting = `?sslmode=verify-full&sslrootcert=${enableTls('127.1')}`;
    await expect(open(remote)).rejects.toThrow(/self-signed.*verify-full&sslrootcert=FILE/);
    await expect(open(`${url}?sslmode=require`)).rejects.toThrow('self-signed');
    await expect(open(url + trusting)).rejects.toThrow('what its certificate calls it');
    await open(`${remote}?sslmode=no-verify`);
    await runServer({ database: remote + trusting });
    const others =
      'pg_stat_ssl join pg_stat_activity using (pid) where datname = current_database() and pid <> pg_backend_pid()';
    expect(String(run('psql', [url, '-Atc', `select bool_and(ssl) from ${others}`]))).toBe('t\n');
  },
);

poolerTest('a pooler that drops notifications is found at start-up, and one in session mode serves', async () => {
  const { url, startPooler } = await newPostgres();
  const pooled = await startPooler(url);
  await expect(runServer({ database: pooled('transaction') })).rejects.toThrow(/notifications.*pool_mode = session/);
  const server = await runServer({ database: pooled('session') });
  expect((await (await openGame(server.url)).view()).phase).toBe('playing');
});
