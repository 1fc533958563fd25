import * as fs from 'node:fs';
import { join } from 'node:path';
import { rulesKey } from '../../game/rules-key.js';
import type { Rules } from '../../game/rules.js';
import { dataFolder } from './data-folder.js';
import { readWhole } from './text.js';
import { freeName, writeJson } from './write-record.js';

/** In bytes: several times the largest memory, or an answer about every cell of the largest grid. */
const MAX_SIZE = 1 << 20;

/** A JSON file in the data folder, kept for one set of rules. What it holds is for the caller to judge. */
export class RulesFile {
  readonly path: string;

  constructor(folder: string, rules: Rules) {
    this.path = join(dataFolder(), folder, `${rulesKey(rules)}.json`);
  }

  /** `undefined` if there is no file, and `null` if it is not JSON of a likely size. */
  read(): unknown {
    const facts = fs.statSync(this.path, { throwIfNoEntry: false });
    if (!facts) return undefined;
    if (facts.size > MAX_SIZE) return null;
    const text = readWhole(this.path, MAX_SIZE);
    try {
      return JSON.parse(text);
    } catch {
      return null;
    }
  }

  write(data: object): void {
    writeJson(this.path, data);
  }

  /** Moves the file out of the way, and says where to. */
  setAside(): string {
    const aside = this.asidePath();
    fs.renameSync(this.path, aside);
    return aside;
  }

  protected asidePath(): string {
    return freeName(this.path.replace(/\.json$/, '.damaged.json'), () => true);
  }
}
