import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { rulesKey } from '../game/rules-key.js';
import type { Rules } from '../game/rules.js';
import { claim } from './claim.js';
import { dataFolder } from './data-folder.js';
import { readWhole } from './text.js';
import { freeName, writeJson } from './write-record.js';

/** In bytes: several times an answer about every cell of the largest grid. */
const MAX_NOTES_SIZE = 1 << 20;

/** The file of what `assist` was told under one set of rules. Whether it holds notes is for the caller to judge. */
export class NotesFile {
  readonly path: string;

  constructor(rules: Rules) {
    this.path = join(dataFolder(), 'assist', `${rulesKey(rules)}.json`);
  }

  /** Takes the file until this process exits. False if another has it. */
  claim(): boolean {
    fs.mkdirSync(dirname(this.path), { recursive: true });
    return claim(this.path);
  }

  /** `undefined` if there is no file, and `null` if it is not JSON of a likely size. */
  read(): unknown {
    const facts = fs.statSync(this.path, { throwIfNoEntry: false });
    if (!facts) return undefined;
    if (facts.size > MAX_NOTES_SIZE) return null;
    const text = readWhole(this.path, MAX_NOTES_SIZE);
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
    const aside = freeName(this.path.replace(/\.json$/, '.damaged.json'), () => true);
    fs.renameSync(this.path, aside);
    return aside;
  }
}
