// Names that 1.1 stored all stay, even if they are alike, and keep newcomers from looking like them.
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { nameKey } from '../src/protocol/names.js';
import { isPostgres, openStore } from '../src/server/store/open-store.js';
import { openPostgres } from '../src/server/store/postgres.js';
import { migrate } from '../src/server/store/schema.js';
import { openSqlite } from '../src/server/store/sqlite.js';
import { newPostgres, postgresTest } from './support/postgres.js';
import { home } from './support/product.js';

const NAMES = ['Paco', 'Раco', 'You'];

async function migrateAlike(where) {
  const postgres = isPostgres(where);
  const old = postgres ? openPostgres(where, console.warn) : openSqlite(where);
  await migrate(old, postgres ? 'postgres' : 'sqlite', 2);
  for (const [id, name] of NAMES.entries())
    await sql`insert into players values (${`id${id}`}, ${name}, ${nameKey(name)}, ${name}, 0)`.execute(old);
  await old.destroy();

  const store = await openStore(where);
  onTestFinished(() => store.close());
  const { players } = store;
  expect(await Promise.all(NAMES.map(async (name) => (await players.named(name)).name))).toEqual(NAMES);
  await players.remove('id0');
  expect([await players.isFree('Pacо'), await players.isFree('Pablo')]).toEqual([false, true]);
  await players.setLink('id1', 'token', 'sealed', 2);
  expect([await players.useLink('token', 'one', 1), await players.useLink('token', 'two', 1)]).toEqual([
    'sealed',
    undefined,
  ]);
}

test('stored lookalikes stay in SQLite', () => migrateAlike(home().path('club.db')));
postgresTest('stored lookalikes stay in PostgreSQL', async () => migrateAlike((await newPostgres()).url));
