import { type Rules, SWITCH_NAMES } from '../game/rules.js';
import { type Lesson, type Memory, remember } from '../machine/memory/memory.js';

/** Room for a large class, each pupil under a few sets of rules. */
export const MEMORIES_KEPT = 256;

/** Where the admiral keeps what it learns of each opponent. */
export interface OpponentMemories {
  recall(opponent: string, rules: Rules): Memory | undefined | Promise<Memory | undefined>;
  learn(opponent: string, lesson: Lesson): void;
}

/** A memory for each opponent and rule set. When there are too many, the least recently used goes. */
export class Memories implements OpponentMemories {
  /** In the order of their last use. */
  readonly #kept = new Map<string, Memory>();

  recall(opponent: string, rules: Rules): Memory | undefined {
    const memory = this.#kept.get(keyOf(opponent, rules));
    if (memory) this.keep(opponent, rules, memory);
    return memory;
  }

  learn(opponent: string, lesson: Lesson): void {
    this.keep(opponent, lesson.rules, remember(this.recall(opponent, lesson.rules), lesson));
  }

  keep(opponent: string, rules: Rules, memory: Memory): void {
    const key = keyOf(opponent, rules);
    this.#kept.delete(key);
    this.#kept.set(key, memory);
    const [oldest] = this.#kept.keys();
    if (this.#kept.size > MEMORIES_KEPT) this.#kept.delete(oldest);
  }
}

function keyOf(opponent: string, rules: Rules): string {
  return JSON.stringify([opponent, rules.width, rules.height, rules.fleet, SWITCH_NAMES.map((name) => rules[name])]);
}
