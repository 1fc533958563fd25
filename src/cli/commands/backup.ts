import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { defaultDatabase } from '../../storage/node/data-folder.js';
import { print, UsageError } from '../output.js';

export function define(command: Command): void {
  command
    .description('copy the server’s SQLite database, even while it runs')
    .argument('<copy>', 'the file to make')
    .option('--database <file>', 'the database (default: in the data folder)')
    .addHelpText('after', '\nExample:\n  battleship backup monday.db')
    .action(async (copy: string, { database = defaultDatabase() }: { database?: string }) => {
      if (database.includes('://')) throw new UsageError('This copies a SQLite file. For PostgreSQL, use pg_dump.');
      if (!existsSync(database)) throw new Error(`${database}: no such database`);
      if (existsSync(copy)) throw new Error(`${copy} already exists; choose another name`);
      const { backUpSqlite } = await import('../../server/store/sqlite-backup.js');
      try {
        backUpSqlite(database, copy);
      } catch (error) {
        throw new Error(`No copy was made at ${copy}: ${(error as Error).message}`, { cause: error });
      }
      print([`Copied ${database} to ${copy}`]);
    });
}
