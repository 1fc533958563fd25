import { MemoryFile } from '../storage/node/memory-file.js';
import { accept, type Result } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import { type KeptMemory, parseKept, storedForm } from '../machine/memory/kept-memory.js';
import { type Lesson, type Memory, remember } from '../machine/memory/memory.js';
import type { MemoryRefusal } from '../machine/memory/parse-memory.js';
import { t } from '../words/en/saving.js';

/** What the admiral remembers of one player under one set of rules. Trouble with the disk, or a newer memory, is thrown. */
export class MemoryStore {
  readonly #rules: Rules;
  readonly #file: MemoryFile;
  readonly #notify: (message: string) => void;

  /** `notify` hears of a damaged memory, which is set aside. Without a `folder`, the player is this user. */
  constructor(rules: Rules, notify: (message: string) => void, folder?: string) {
    this.#rules = rules;
    this.#file = new MemoryFile(rules, folder);
    this.#notify = notify;
  }

  recall(): Memory | undefined {
    const kept = this.#read();
    return kept.ok ? kept.value?.memory : this.#file.holding(() => this.#readOrSetAside()?.memory);
  }

  /** Adds to the memory as it is now, whatever other processes have added, unless that game has taught it already. */
  learn(gameId: string, lesson: Lesson): void {
    this.#file.holding(() => {
      const { memory, taught = [] } = this.#readOrSetAside() ?? {};
      if (taught.includes(gameId)) return;
      const wiser = remember(memory, lesson);
      if (wiser.games > 0) this.#file.write(storedForm({ memory: wiser, taught: [...taught, gameId] }));
    });
  }

  forget(): void {
    this.#file.holding(() => {
      if (this.#readOrSetAside()) this.#file.remove();
    });
  }

  /** For the damaged memory of a saved game, which its next save drops. */
  setAsideCarried(data: unknown): void {
    this.#notify(t.carriedDamaged(this.#file.holding(() => this.#file.keepDamaged(data))));
  }

  #read(): Result<KeptMemory | undefined, MemoryRefusal> {
    const data = this.#file.read();
    const kept = data === undefined ? accept(undefined) : parseKept(data, this.#rules);
    if (!kept.ok && kept.refusal.code === 'newer-version') throw new Error(t.memoryNewer(this.#file.path));
    return kept;
  }

  #readOrSetAside(): KeptMemory | undefined {
    const kept = this.#read();
    if (kept.ok) return kept.value;
    this.#notify(t.memoryDamaged(this.#file.setAside()));
    return undefined;
  }
}
