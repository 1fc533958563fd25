import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { env, scratch } from './measure.js';

/** A real server on loopback, from the built product. */
export async function withServer<Result>(
  database: string,
  work: (url: string, server: ChildProcess) => Promise<Result>,
): Promise<Result> {
  const args = ['dist/cli/main.cjs', 'serve', '--port', '0', '--no-rate-limit', '--database', database];
  const server = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(server, 'exit');
  try {
    const failed = exited.then(() => Promise.reject(new Error('The server did not start.')));
    const printed = await Promise.race([once(server.stdout, 'data'), failed]);
    return await work(/http\S+/.exec(String(printed))![0], server);
  } finally {
    server.kill('SIGKILL');
    await exited;
  }
}

/** Of the whole process. Only Linux tells. */
export function peakKilobytes({ pid }: ChildProcess): number {
  if (process.platform !== 'linux') return NaN;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
}

/** A GET, or with a body a POST. */
export async function ask<Answer>(url: string, token?: string, body?: object): Promise<Answer> {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(url, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json() as Promise<Answer>;
}

export function enrol(url: string, name: string): Promise<{ id: string; secret: string }> {
  return ask(`${url}api/players`, undefined, { name });
}

/** Gives an empty database for a name. */
export type NewDatabase = (name: string) => Promise<string>;

/** On SQLite, and then in schemas of the database that POSTGRES names, which are dropped afterwards. */
export async function onEachDatabase(work: (newDatabase: NewDatabase) => Promise<void>): Promise<void> {
  console.log('SQLite');
  await work((name) => Promise.resolve(join(scratch, `${name}.db`)));
  const address = process.env.POSTGRES;
  if (!address) return console.log('For PostgreSQL, set POSTGRES to the address of a local database.');
  console.log('PostgreSQL');
  const client = new pg.Client(address);
  await client.connect();
  const schemas: string[] = [];
  try {
    await work(async (name) => {
      const schema = `bench_${name}_${process.pid}`;
      await client.query(`create schema ${schema}`);
      schemas.push(schema);
      const url = new URL(address);
      url.searchParams.set('options', `-csearch_path=${schema}`);
      return url.href;
    });
  } finally {
    for (const schema of schemas) await client.query(`drop schema ${schema} cascade`);
    await client.end();
  }
}
