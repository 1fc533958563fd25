import * as z from 'zod/mini';
import { NotesFile } from '../storage/node/notes-file.js';
import { type Rules, sameRules } from '../game/rules.js';
import { type Notes, notesSchema } from '../play/adviser/notes.js';
import { t } from '../words/en/reports.js';
import { explain, warn } from './output.js';

const FORMAT = 'battleship-assist';
const VERSION = 1;
const headSchema = z.object({ format: z.literal(FORMAT), version: z.int() });

/** Keeps `assist`'s notes between runs. Trouble with the file is reported, and never stops the advice. */
export class NotesStore {
  readonly #rules: Rules;
  readonly #file: NotesFile;
  /** False for a file that is not ours to replace. */
  #writable = false;

  constructor(rules: Rules) {
    this.#rules = rules;
    this.#file = new NotesFile(rules);
  }

  open(): Notes | undefined {
    try {
      const notes = this.#read();
      this.#writable = true;
      return notes;
    } catch (error) {
      warn(t.notesNotKept(explain(error)));
      return undefined;
    }
  }

  save(notes: Notes): void {
    try {
      if (this.#writable) this.#file.write({ format: FORMAT, version: VERSION, ...notes });
    } catch (error) {
      warn(t.notesNotKept(explain(error)));
    }
  }

  #read(): Notes | undefined {
    if (!this.#file.claim()) throw new Error(t.notesInUse);
    const data = this.#file.read();
    if (data === undefined) return undefined;
    const head = headSchema.safeParse(data).data;
    if (head && head.version > VERSION) throw new Error(t.notesNewer(this.#file.path));
    const notes = head && notesSchema.safeParse(data).data;
    if (notes && sameRules(notes.rules, this.#rules)) return notes;
    warn(t.notesDamaged(this.#file.setAside()));
    return undefined;
  }
}
