import type { QueryResult } from 'kysely';
import Database from 'libsql';
import { parentPort, workerData } from 'node:worker_threads';

// The thread that holds the SQLite file, so that no game waits while another's move goes to the disk.

/** libsql aborts the process when bound a boolean or a lone Buffer: the store binds only strings, numbers and null. */
export type Request = { readonly sql: string; readonly parameters: readonly unknown[] } | 'close';
/** One for each request, in order. */
export type Reply = { readonly result: QueryResult<unknown> } | { readonly error: string };

// FULL waits for the disk at each commit, so that an acknowledged move survives a power cut.
const SETTINGS = 'pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full';

const prepared = new Map<string, Database.Statement>();
let file: Database.Database | undefined;

function open(): Database.Database {
  const opened = new Database(workerData as string);
  opened.exec(SETTINGS);
  return opened;
}

function execute(sql: string, parameters: readonly unknown[]): unknown[] {
  file ??= open();
  const statement = prepared.get(sql) ?? file.prepare(sql);
  prepared.set(sql, statement);
  if (/^select|\breturning\b/.test(sql)) return statement.all(parameters);
  statement.run(parameters);
  return [];
}

/** Moves the log into the file, which is then whole alone. libsql's own `close` leaves the log as it is. */
function close(): unknown[] {
  file?.exec('pragma wal_checkpoint(truncate)');
  file?.close();
  return [];
}

function answer(request: Request): Reply {
  try {
    return { result: { rows: request === 'close' ? close() : execute(request.sql, request.parameters) } };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

parentPort?.on('message', (request: Request) => parentPort?.postMessage(answer(request)));
