import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { afterFile } from './after-file.js';
import { home } from './product.js';
import { findProgram, testNeeding } from './programs.js';

const DEBIAN = '/usr/lib/postgresql';
const debianFolders = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
const initdb = debianFolders.map((folder) => join(folder, 'initdb')).find(existsSync) ?? findProgram(['initdb']);
export const postgresTest = testNeeding(
  initdb,
  'Put PostgreSQL’s initdb on the PATH (Debian: apt-get install postgresql).',
);
const pgbouncer = findProgram(['pgbouncer'], ['/usr/sbin']);
export const poolerTest = testNeeding(
  initdb && pgbouncer,
  'Put initdb and pgbouncer on the PATH (Debian: apt-get install postgresql pgbouncer).',
);

let started;
let databases = 0;

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function start() {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-postgres-'));
  // PostgreSQL refuses to run as root.
  const owner = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  if (owner.uid) chownSync(folder, owner.uid, owner.gid);
  const run = (program, args, input) =>
    execFileSync(join(dirname(realpathSync(initdb)), program), args, { ...owner, cwd: folder, input, stdio: 'pipe' });
  const port = await freePort();
  const control = (...args) =>
    run('pg_ctl', ['-D', 'data', '-l', 'log', '-w', '-o', `-p ${port} -k ${folder} -h 127.0.0.1`, ...args]);
  run('initdb', ['-D', 'data', '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-sync', '--no-locale']);
  control('start');
  return {
    run,
    urlOf: (name) => `postgres://test@127.0.0.1:${port}/${name}`,
    crash: () => control('stop', '-m', 'immediate'),
    start: () => control('start'),
    /** Restarts with a self-signed certificate for a host name, and returns its file. */
    enableTls(host) {
      const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${host} -keyout data/server.key -out data/server.crt`;
      execFileSync('openssl', request.split(' '), { ...owner, cwd: folder, stdio: 'pipe' });
      appendFileSync(join(folder, 'data/postgresql.conf'), 'ssl = on\n');
      control('restart');
      return join(folder, 'data/server.crt');
    },
    /** Puts PgBouncer before a database for one test. Returns the address that has a given pool mode. */
    async startPooler(url) {
      const poolerPort = await freePort();
      const target = `host=127.0.0.1 port=${port} user=test dbname=${new URL(url).pathname.slice(1)}`;
      const pools = ['session', 'transaction'].map((mode) => `${mode} = ${target} pool_mode=${mode}`);
      const settings = [
        'listen_addr = 127.0.0.1',
        `listen_port = ${poolerPort}`,
        'unix_socket_dir =',
        'auth_type = any',
      ];
      writeFileSync(join(folder, 'pooler.ini'), ['[databases]', ...pools, '[pgbouncer]', ...settings].join('\n'));
      const pooler = spawn(pgbouncer, ['pooler.ini'], { ...owner, cwd: folder });
      onTestFinished(() => void pooler.kill('SIGKILL'));
      let log = '';
      pooler.stderr.on('data', (text) => (log += text));
      await expect.poll(() => log).toContain('process up');
      return (mode) => `postgres://test@127.0.0.1:${poolerPort}/${mode}`;
    },
    destroy() {
      control('stop', '-m', 'immediate');
      rmSync(folder, { recursive: true });
    },
  };
}

/** An empty database on this test file's own throwaway server. */
export async function newPostgres() {
  const server = await (started ??= start());
  afterFile(async () => {
    (await started)?.destroy();
    started = undefined;
  });
  const name = `test${++databases}`;
  server.run('psql', [server.urlOf('postgres'), '-c', `create database ${name}`]);
  return { ...server, url: server.urlOf(name) };
}

/** For `describe.each`: each kind of database, the `test` that runs where it is to be had, and what makes a new one. */
export const DATABASES = [
  ['SQLite', test, async () => home().path('games.db')],
  ['PostgreSQL', postgresTest, async () => (await newPostgres()).url],
];
