import { MEMORIES_KEPT, type OpponentMemories } from '../../../arena/machine-contestant.js';
import type { Rules } from '../../../game/rules.js';
import type { Lesson, Memory } from '../../../machine/memory/memory.js';
import { memberFolder, pruneMemberMemories } from '../../../storage/node/member-memories.js';
import { t } from '../../../words/terminal.js';
import { openAdmiral } from '../../admiral.js';
import { explain, warn } from '../../output.js';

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
