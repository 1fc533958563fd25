import { MEMORIES_KEPT, type OpponentMemories } from '../../../arena/memories.js';
import { memberFolder, pruneMemberMemories } from '../../../storage/node/member-memories.js';
import type { Rules } from '../../../game/rules.js';
import type { Lesson, Memory } from '../../../machine/memory/memory.js';
import { t } from '../../../words/en/saving.js';
import { MemoryStore } from '../../memory-store.js';
import { explain, warn } from '../../output.js';

/** What the admiral remembers of one server's players, from run to run. No trouble with the disk stops play. */
export class ClubMemories implements OpponentMemories {
  readonly #server: string;

  constructor(server: string) {
    this.#server = server;
  }

  recall(opponent: string, rules: Rules): Memory | undefined {
    return attempt(() => this.#storeFor(opponent, rules).recall());
  }

  learn(opponent: string, lesson: Lesson): void {
    attempt(() => {
      this.#storeFor(opponent, lesson.rules).learn(crypto.randomUUID(), lesson);
      pruneMemberMemories(MEMORIES_KEPT);
    });
  }

  #storeFor(opponent: string, rules: Rules): MemoryStore {
    return new MemoryStore(rules, warn, memberFolder(this.#server, opponent));
  }
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    warn(t.memoryFailed(explain(error)));
    return undefined;
  }
}
