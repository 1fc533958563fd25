import {
  CompiledQuery,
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
import { dirname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Tables } from './schema.js';
import type { FileSettings, Reply, Request } from './sqlite-thread.js';

const THREAD = createRequire(__filename).resolve('#threads/sqlite-thread');

export function openSqlite(path: string, serving: boolean = false): Kysely<Tables> {
  mkdirSync(dirname(path), { recursive: true });
  return new Kysely({
    dialect: {
      createDriver: () => driverFor(new ThreadConnection({ path, serving })),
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

  constructor(settings: FileSettings) {
    this.#thread = new Worker(THREAD, { workerData: settings });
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
 * A transaction would take in other callers' statements, so those are held back until it ends.
 */
function driverFor(thread: ThreadConnection): Driver {
  let transaction: { owner: DatabaseConnection; ended: Promise<void>; end: () => void } | undefined;

  function newCaller(): DatabaseConnection {
    const caller: DatabaseConnection = {
      async executeQuery<Row>(query: CompiledQuery) {
        while (transaction && transaction.owner !== caller) await transaction.ended;
        return thread.executeQuery<Row>(query);
      },
      streamQuery: () => thread.streamQuery(),
    };
    return caller;
  }

  async function beginTransaction(owner: DatabaseConnection): Promise<void> {
    while (transaction) await transaction.ended;
    let end = (): void => {};
    const ended = new Promise<void>((resolve) => (end = resolve));
    transaction = { owner, ended, end };
    await run('begin immediate');
  }

  /** Kysely releases a caller however its transaction went. */
  function releaseConnection(caller: DatabaseConnection): Promise<void> {
    if (transaction?.owner === caller) {
      transaction.end();
      transaction = undefined;
    }
    return Promise.resolve();
  }

  async function run(statement: string): Promise<void> {
    await thread.executeQuery(CompiledQuery.raw(statement));
  }

  return {
    init: () => Promise.resolve(),
    acquireConnection: () => Promise.resolve(newCaller()),
    releaseConnection,
    beginTransaction,
    commitTransaction: () => run('commit'),
    // After some errors, such as a full disk, SQLite has rolled back by itself. The first error is the one to tell.
    rollbackTransaction: () => run('rollback').catch(() => {}),
    async destroy() {
      while (transaction) await transaction.ended;
      await thread.close();
    },
  };
}
