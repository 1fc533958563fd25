import type { Kysely } from 'kysely';
import { statSync } from 'node:fs';
import { isPostgres, withoutPassword } from '../../../server/store/open-store.js';
import { Players } from '../../../server/store/players.js';
import { SCHEMA_VERSION, type Tables, versionOf } from '../../../server/store/schema.js';
import { c } from '../../../words/en/club-terminal.js';
import { UsageError, warn } from '../../output.js';

/** Unlike a server, this neither makes a database nor upgrades one: older nodes may still be running on it. */
export async function withPlayers(where: string, work: (players: Players) => Promise<void>): Promise<void> {
  const database = await connect(where);
  try {
    await checkVersion(database, where);
    await work(new Players(database));
  } finally {
    await database.destroy();
  }
}

async function connect(where: string): Promise<Kysely<Tables>> {
  if (isPostgres(where)) return (await import('../../../server/store/postgres.js')).openPostgres(where, warn);
  if (where.includes('://')) throw new UsageError(c.whichDatabase);
  const facts = statSync(where, { throwIfNoEntry: false });
  if (!facts?.isFile() || facts.size === 0) throw new Error(`${where}: no such database`);
  return (await import('../../../server/store/sqlite.js')).openSqlite(where);
}

async function checkVersion(database: Kysely<Tables>, where: string): Promise<void> {
  const shown = withoutPassword(where);
  const version = await versionOf(database).catch((error: NodeJS.ErrnoException) => {
    throw new Error(c.unreadable(shown, error.message || String(error.code)), { cause: error });
  });
  if (version < SCHEMA_VERSION) throw new Error(c.olderDatabase(shown));
  if (version > SCHEMA_VERSION) throw new Error(c.newerDatabase(shown));
}
