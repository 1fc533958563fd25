import Database from 'libsql';
import { chmodSync, existsSync, realpathSync, writeFileSync } from 'node:fs';

/** A database holds fleets and chat, so only its owner may read it. */
export const PRIVATE = 0o600;
/** In milliseconds: time for a server that was just killed to be gone. */
const LOCK_PATIENCE = 1000;
// FULL waits for the disk at each commit, so that an acknowledged move survives a power cut.
const SETTINGS = 'pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full';

/** Opens or makes a database, which with its side files is then private. */
export function openFile(path: string): Database.Database {
  const file = openOrMake(path);
  // This fails on a file that is no database, which so keeps its mode.
  file.exec(SETTINGS);
  const target = realpathSync(path);
  for (const part of [target, `${target}-wal`, `${target}-shm`].filter(existsSync)) makePrivate(part);
  return file;
}

/**
 * Keeps other servers off a database, until the function returned is called. The lock is SQLite's, on an empty file
 * beside the database: so `backup` and `players` are not held up, and the system lifts it however the process ends.
 */
export function lockForServer(path: string): () => void {
  const lock = openOrMake(`${realpathSync(path)}-lock`);
  try {
    lock.exec(`pragma busy_timeout = ${LOCK_PATIENCE}; pragma journal_mode = memory; begin exclusive`);
  } catch (error) {
    lock.close();
    if ((error as NodeJS.ErrnoException).code !== 'SQLITE_BUSY') throw error;
    const advice = 'Stop that one, or give this one another --database. Several servers can share only PostgreSQL.';
    throw new Error(`another server is using it. ${advice}`, { cause: error });
  }
  return () => {
    lock.exec('rollback');
    lock.close();
  };
}

function openOrMake(path: string): Database.Database {
  // Only SQLite may open a file that exists: closing it here would drop this process's locks on it.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: PRIVATE });
  return new Database(path);
}

function makePrivate(path: string): void {
  try {
    chmodSync(path, PRIVATE);
  } catch (error) {
    // Another user's file, shared on purpose, is theirs to set.
    if ((error as NodeJS.ErrnoException).code !== 'EPERM') throw error;
  }
}
