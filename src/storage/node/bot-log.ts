import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dataFolder } from './data-folder.js';

export const MAX_LOG_MIB = 4;
const MAX_LOG = MAX_LOG_MIB << 20;

/** What bots write to standard error. The file is made at the first write, and trouble with it never stops a game. */
export class BotLog {
  readonly path: string;
  #size = 0;
  #failure: unknown;

  constructor(path: string = defaultPath()) {
    this.path = path;
  }

  get isEmpty(): boolean {
    return this.#size === 0;
  }

  get isFull(): boolean {
    return this.#size >= MAX_LOG;
  }

  /** Why writing stopped, if it failed. */
  get failure(): unknown {
    return this.#failure;
  }

  write(text: Buffer): void {
    if (this.isFull || this.#failure) return;
    try {
      if (this.isEmpty) mkdirSync(dirname(this.path), { recursive: true });
      appendFileSync(this.path, text.subarray(0, MAX_LOG - this.#size));
      this.#size += text.length;
    } catch (error) {
      this.#failure = error;
    }
  }
}

function defaultPath(): string {
  return join(dataFolder(), 'bot-logs', `${new Date().toISOString().slice(0, 10)}-${process.pid}.log`);
}
