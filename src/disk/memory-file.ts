import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { rulesKey } from '../game/rules-key.js';
import type { Rules } from '../game/rules.js';
import { whileClaimed } from './claim.js';
import { dataFolder } from './data-folder.js';
import { readWhole } from './text.js';
import { freeName, writeJson } from './write-record.js';

/** In bytes: several times the largest memory. */
const MAX_MEMORY_SIZE = 1 << 20;

/** The file of what the admiral remembers under one set of rules. Whether it holds a memory is for the caller to judge. */
export class MemoryFile {
  readonly path: string;

  constructor(rules: Rules) {
    this.path = join(dataFolder(), 'memory', `${rulesKey(rules)}.json`);
  }

  /** `undefined` if there is no file, and `null` if it is not JSON of a likely size. */
  read(): unknown {
    const facts = fs.statSync(this.path, { throwIfNoEntry: false });
    if (!facts) return undefined;
    if (facts.size > MAX_MEMORY_SIZE) return null;
    const text = readWhole(this.path, MAX_MEMORY_SIZE);
    try {
      return JSON.parse(text);
    } catch {
      return null;
    }
  }

  /** Keeps other processes from changing the file during `work`. The methods below belong inside it. */
  holding<Value>(work: () => Value): Value {
    fs.mkdirSync(dirname(this.path), { recursive: true });
    return whileClaimed(this.path, work);
  }

  write(data: object): void {
    writeJson(this.path, data);
  }

  remove(): void {
    fs.rmSync(this.path, { force: true });
  }

  /** Moves the file out of the way, and says where to. */
  setAside(): string {
    const aside = this.#asidePath();
    fs.renameSync(this.path, aside);
    return aside;
  }

  /** Keeps a damaged memory that was found elsewhere, and says where. */
  keepDamaged(data: unknown): string {
    const aside = this.#asidePath();
    writeJson(aside, data);
    return aside;
  }

  #asidePath(): string {
    return freeName(this.path.replace(/\.json$/, '.damaged.json'), () => true);
  }
}
