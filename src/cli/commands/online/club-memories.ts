import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { MEMORIES_KEPT, type OpponentMemories } from '../../../arena/machine-contestant.js';
import type { Rules } from '../../../game/rules.js';
import type { Lesson, Memory } from '../../../machine/memory/memory.js';
import { dataFolder } from '../../../storage/node/data-folder.js';
import { t } from '../../../words/terminal.js';
import { openAdmiral } from '../../admiral.js';
import { explain, warn } from '../../output.js';

const FOLDER = 'club-memory';

/** What the admiral remembers of one server's players, from run to run. No trouble with the disk stops play. */
export class ClubMemories implements OpponentMemories {
  readonly #server: string;
  #learning: Promise<void> = Promise.resolve();

  constructor(server: string) {
    this.#server = server;
  }

  async recall(opponent: string, rules: Rules): Promise<Memory | undefined> {
    await this.#learning;
    return openAdmiral(warn, memberFolder(this.#server, opponent)).recall(rules);
  }

  learn(opponent: string, lesson: Lesson): void {
    this.#learning = openAdmiral(warn, memberFolder(this.#server, opponent))
      .learn(crypto.randomUUID(), lesson)
      .then(() => pruneMemberMemories(MEMORIES_KEPT))
      .catch((error: unknown) => warn(t.memoryFailed(explain(error))));
  }
}

/** Where in the data folder one player of one server is remembered. An id is a server's text, so it is hashed. */
export function memberFolder(server: string, player: string): string {
  const hash = createHash('sha256').update(JSON.stringify([server, player]));
  return join(FOLDER, hash.digest('hex').slice(0, 24));
}

/** Keeps the `most` memories that were written last. */
export function pruneMemberMemories(most: number): void {
  const root = join(dataFolder(), FOLDER);
  // A game that ended before its first shot has taught nothing.
  if (!fs.existsSync(root)) return;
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
