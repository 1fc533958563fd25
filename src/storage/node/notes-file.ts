import * as fs from 'node:fs';
import { dirname } from 'node:path';
import type { Rules } from '../../game/rules.js';
import { claim } from './claim.js';
import { RulesFile } from './rules-file.js';

/** The file of what `assist` was told under one set of rules. */
export class NotesFile extends RulesFile {
  constructor(rules: Rules) {
    super('assist', rules);
  }

  /** Takes the file until this process exits. False if another has it. */
  claim(): boolean {
    fs.mkdirSync(dirname(this.path), { recursive: true });
    return claim(this.path);
  }
}
