import type { QueryResult } from 'kysely';
import type Database from 'libsql';
import { parentPort, workerData } from 'node:worker_threads';
import { lockForServer, openFile } from './sqlite-file.js';

// The thread that holds the SQLite file, so that no game waits while another's move goes to the disk.

/** libsql aborts the process when bound a boolean or a lone Buffer: the store binds only strings, numbers and null. */
export type Request = { readonly sql: string; readonly parameters: readonly unknown[] } | 'close';
/** One for each request, in order. */
export type Reply = { readonly result: QueryResult<unknown> } | { readonly error: string };

export interface FileSettings {
  readonly path: string;
  /** Whether it is opened by a server, of which a file can have only one. */
  readonly serving: boolean;
}

const { path, serving } = workerData as FileSettings;
const prepared = new Map<string, Database.Statement>();
let file: Database.Database | undefined;
let unlock: (() => void) | undefined;

function execute(sql: string, parameters: readonly unknown[]): unknown[] {
  file ??= openFile(path);
  if (serving) unlock ??= lockForServer(path);
  const statement = prepared.get(sql) ?? file.prepare(sql);
  prepared.set(sql, statement);
  if (/^select|\breturning\b/.test(sql)) return statement.all(parameters);
  statement.run(parameters);
  return [];
}

/** Moves the log into the file, which is then whole alone. libsql's own `close` leaves the log as it is. */
function close(): unknown[] {
  try {
    file?.exec('pragma wal_checkpoint(truncate)');
    file?.close();
  } finally {
    unlock?.();
  }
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
