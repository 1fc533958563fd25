import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { dataFolder } from './data-folder.js';

const FOLDER = 'club-memory';

/** Where in the data folder one player of one server is remembered. An id is a server's text, so it is hashed. */
export function memberFolder(server: string, player: string): string {
  const hash = createHash('sha256').update(JSON.stringify([server, player]));
  return join(FOLDER, hash.digest('hex').slice(0, 24));
}

/** Keeps the `most` memories that were written last. */
export function pruneMemberMemories(most: number): void {
  const root = join(dataFolder(), FOLDER);
  const memories = fs
    .readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(root, name))
    .map((path) => ({ path, written: fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((one, other) => other.written - one.written);
  for (const { path } of memories.slice(most)) {
    fs.rmSync(path, { force: true });
    if (fs.readdirSync(dirname(path)).length === 0) fs.rmdirSync(dirname(path));
  }
}
