import * as fs from 'node:fs';
import { dirname } from 'node:path';
import type { Rules } from '../../game/rules.js';
import { whileClaimed } from './claim.js';
import { RulesFile } from './rules-file.js';
import { writeJson } from './write-record.js';

/** The file of what the admiral remembers under one set of rules. */
export class MemoryFile extends RulesFile {
  constructor(rules: Rules, folder: string = 'memory') {
    super(folder, rules);
  }

  /** Keeps other processes from changing the file during `work`. Every change belongs inside it. */
  holding<Value>(work: () => Value): Value {
    fs.mkdirSync(dirname(this.path), { recursive: true });
    return whileClaimed(this.path, work);
  }

  remove(): void {
    fs.rmSync(this.path, { force: true });
  }

  /** Keeps a damaged memory that was found elsewhere, and says where. */
  keepDamaged(data: unknown): string {
    const aside = this.asidePath();
    writeJson(aside, data);
    return aside;
  }
}
