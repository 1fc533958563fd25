import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Tables } from './schema.js';

/** libsql aborts the process when bound a boolean or a lone Buffer: the store binds only strings and numbers. */
export function openSqlite(path: string): Kysely<Tables> {
  mkdirSync(dirname(path), { recursive: true });
  const file = new Database(path);
  // FULL waits for the disk at each commit, so that an acknowledged move survives a power cut.
  file.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full');
  const prepared = new Map<string, SqliteStatement>();

  function prepare(text: string): SqliteStatement {
    const statement = file.prepare(text);
    return {
      reader: /^select|\breturning\b/.test(text),
      all: (values) => statement.all([...values]),
      run: (values) => statement.run([...values]),
      iterate: (values) => statement.iterate([...values]),
    };
  }
  const database = {
    prepare(text: string): SqliteStatement {
      const statement = prepared.get(text) ?? prepare(text);
      prepared.set(text, statement);
      return statement;
    },
    close: () => void file.close(),
  };
  return new Kysely({ dialect: new SqliteDialect({ database }) });
}

/** A whole, consistent copy, even while a server is writing. */
export function backUpSqlite(path: string, copy: string): void {
  const file = new Database(path);
  file.exec('pragma busy_timeout = 5000');
  file.prepare('vacuum into ?').run([copy]);
  file.close();
}
