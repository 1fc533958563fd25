import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Tables } from './schema.js';
import type { Reply, Request } from './sqlite-thread.js';

/** Found from the package's root, since this file runs both from the bundle and, in tests, from the source. */
const THREAD = join(createRequire(__filename).resolve('battleship/package.json'), '../dist/cli/sqlite-thread.cjs');

export function openSqlite(path: string): Kysely<Tables> {
  mkdirSync(dirname(path), { recursive: true });
  return new Kysely({
    dialect: {
      createDriver: () => driverFor(new ThreadConnection(path)),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (database) => new SqliteIntrospector(database),
    },
  });
}

/** Passes statements to the thread, which runs them in order. If the thread dies, so does the process. */
class ThreadConnection implements DatabaseConnection {
  readonly #thread: Worker;
  readonly #waiting: ((reply: Reply) => void)[] = [];
  #closed = false;

  constructor(path: string) {
    // The thread keeps almost nothing, so it has no use for V8's usual 48 MB for new objects.
    this.#thread = new Worker(THREAD, { workerData: path, resourceLimits: { maxYoungGenerationSizeMb: 3 } });
    this.#thread.on('message', (reply: Reply) => this.#waiting.shift()?.(reply));
  }

  executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#closed) return Promise.reject(new Error('The database is closed.'));
    return this.#ask({ sql, parameters }) as Promise<QueryResult<Row>>;
  }

  streamQuery(): never {
    throw new Error('The store reads no streams.');
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#ask('close').finally(() => this.#thread.terminate());
  }

  #ask(request: Request): Promise<QueryResult<unknown>> {
    return new Promise((resolve, reject) => {
      this.#thread.postMessage(request);
      this.#waiting.push((reply) => ('error' in reply ? reject(new Error(reply.error)) : resolve(reply.result)));
    });
  }
}

/**
 * Everyone shares the one connection, so that statements queue at the thread and don't each wait for a round trip.
 * A transaction would take in other callers' statements, so there are none, save the migration's before all else.
 */
function driverFor(connection: ThreadConnection): Driver {
  const noTransactions = (): Promise<void> => Promise.reject(new Error('The SQLite connection is shared.'));
  return {
    init: () => Promise.resolve(),
    acquireConnection: () => Promise.resolve(connection),
    releaseConnection: () => Promise.resolve(),
    beginTransaction: noTransactions,
    commitTransaction: noTransactions,
    rollbackTransaction: noTransactions,
    destroy: () => connection.close(),
  };
}
