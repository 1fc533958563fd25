import { type GameRecord, replay } from '../game/record.js';
import { accept, insist, refuse, type Result } from '../game/result.js';
import { type Rules, rulesKey } from '../game/rules.js';
import { type Lesson, lessonOf, type Memory } from '../machine/memory/memory.js';
import type { Format, Unreadable } from '../storage/format.js';
import { type KeptMemory, LESSON_DUE, MEMORY } from '../storage/memories.js';
import type { Collection, Saved, Store } from '../storage/store.js';
import type { Thinker } from './thinking.js';

const ADMIRALS_SEAT = 1;

/** What the admiral remembers of one player, and its learning. Any number of tabs and processes may share the store. */
export class Admiral {
  readonly #store: Store;
  readonly #memories: Collection<KeptMemory>;
  readonly #due: Collection<GameRecord>;
  readonly #thinker: Thinker;
  #catchingUp: Promise<void> = Promise.resolve();

  /** Another `format` keeps another player's memories. */
  constructor(store: Store, thinker: Thinker, format: Format<KeptMemory> = MEMORY) {
    this.#store = store;
    this.#memories = store.of(format);
    this.#due = store.of(LESSON_DUE);
    this.#thinker = thinker;
  }

  /** Whether a finished game has yet to teach it. */
  get studying(): boolean {
    return this.#due.entries().length > 0;
  }

  /** The memory as it was last read. It follows later changes. */
  memoryOf(rules: Rules): Memory | undefined {
    return this.#memories.get(rulesKey(rules))?.memory;
  }

  async recall(rules: Rules): Promise<Memory | undefined> {
    return (await this.#memories.load(rulesKey(rules)))?.memory;
  }

  /** What it brings to a game that begins now: every finished game has taught it first. */
  async recallForGame(rules: Rules): Promise<Memory | undefined> {
    await this.catchUp();
    return this.recall(rules);
  }

  /** The memory that an unfinished game began with, which its record keeps. */
  memoryIn({ remembered, rules }: GameRecord): Result<Memory | undefined, Unreadable> {
    if (remembered === undefined) return accept(undefined);
    const kept = MEMORY.parse(remembered, rulesKey(rules));
    return kept.ok ? accept(kept.value.memory) : refuse(kept.refusal);
  }

  /** Learns from a game that has just ended: now, or else at the next `catchUp` on this store. */
  study(gameId: string, finished: GameRecord): Promise<void> {
    void this.#due.set(gameId, finished);
    return this.catchUp();
  }

  catchUp(): Promise<void> {
    // A try that failed has told its own caller, and must not stop the later ones.
    this.#catchingUp = this.#catchingUp.catch(() => undefined).then(() => this.#learnWhatIsDue());
    return this.#catchingUp;
  }

  /** Adds to the memory as it is now, whatever others have added, unless that game has taught it already. */
  async learn(gameId: string, lesson: Lesson): Promise<void> {
    if (!(await this.#tryToLearn(gameId, lesson))) await this.learn(gameId, lesson);
  }

  forget(rules: Rules): Promise<Saved> {
    return this.#change(rulesKey(rules), () => undefined);
  }

  async #learnWhatIsDue(): Promise<void> {
    await this.#due.loadAll();
    for (const [id, record] of this.#due.entries()) {
      const lesson = lessonOf(insist(replay(record)).view(ADMIRALS_SEAT));
      // Read each time: another tab may have learnt it, and the player may then have pressed Forget.
      while (await this.#due.load(id)) {
        if (await this.#tryToLearn(id, lesson)) await this.#due.remove(id);
      }
    }
  }

  /** False if the memory changed while the lesson was being worked out. */
  async #tryToLearn(gameId: string, lesson: Lesson): Promise<boolean> {
    const key = rulesKey(lesson.rules);
    const before = await this.#memories.load(key);
    if (before?.taught.includes(gameId)) return true;
    const memory = await this.#thinker.remember(before?.memory, lesson);
    if (memory.games === 0) return true;
    let unchanged = true;
    const saved = await this.#change(key, (found) => {
      unchanged = found?.memory.games === before?.memory.games && found?.taught.at(-1) === before?.taught.at(-1);
      return unchanged ? { memory, taught: [...(before?.taught ?? []), gameId] } : found;
    });
    return unchanged || !saved.ok;
  }

  /** The admiral knows only what is saved. */
  async #change(key: string, edit: (found?: KeptMemory) => KeptMemory | undefined): Promise<Saved> {
    const saved = await this.#store.commit([this.#memories.edit(key, edit)]);
    if (!saved.ok) this.#store.unreadable.value = saved.refusal;
    return saved;
  }
}
