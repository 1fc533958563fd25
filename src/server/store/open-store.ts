import { migrate } from './schema.js';
import { Store } from './store.js';

export function isPostgres(database: string): boolean {
  return /^postgres(ql)?:\/\//.test(database);
}

/** An address as it may be shown. A password can stand before the host or in the query. */
export function withoutPassword(database: string): string {
  return database.replace(/\/\/.*@/, '//').replace(/\?.*/, '');
}

interface Opening {
  readonly warn?: (message: string) => void;
  /** A server is refused a database on which it would miss another server's moves. */
  readonly serving?: boolean;
}

/** Opens a file or a `postgres://` address, and brings it up to this version. Only the driver in use is loaded. */
export async function openStore(database: string, { warn = console.warn, serving }: Opening = {}): Promise<Store> {
  const postgres = isPostgres(database) ? await import('./postgres.js') : undefined;
  try {
    if (!postgres && database.includes('://')) throw new Error('give a file or a postgres:// address');
    if (serving) await postgres?.checkNotifications(database);
    const connection =
      postgres?.openPostgres(database, warn) ?? (await import('./sqlite.js')).openSqlite(database, serving);
    await migrate(connection, postgres ? 'postgres' : 'sqlite').catch(async (error: unknown) => {
      await connection.destroy();
      throw error;
    });
    return new Store(connection, postgres?.listenToPostgres(database));
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`The database ${withoutPassword(database)} can’t be opened: ${message || code}`, { cause: error });
  }
}
