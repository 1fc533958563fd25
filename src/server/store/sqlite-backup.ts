import Database from 'libsql';
import { chmodSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PRIVATE } from './sqlite-file.js';

/** A whole, consistent copy, even while a server is writing. It gets its name only once it is whole. */
export function backUpSqlite(path: string, copy: string): void {
  const file = new Database(path);
  const folder = mkdtempSync(`${copy}.partial-`);
  try {
    const partial = join(folder, basename(copy));
    file.exec('pragma busy_timeout = 5000');
    file.prepare('vacuum into ?').run([partial]);
    chmodSync(partial, PRIVATE);
    renameSync(partial, copy);
  } finally {
    rmSync(folder, { recursive: true });
    file.close();
  }
}
