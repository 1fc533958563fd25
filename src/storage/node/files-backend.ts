import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { unescape } from 'node:querystring';
import { type Backend, dataIn, type Entry, type Key } from '../backend.js';
import { whileClaimed } from './claim.js';
import { readWhole } from './text.js';
import { freeName, writeJson } from './write-record.js';

/** In bytes: several times the largest memory, and room for the names of thousands of bots. */
const MAX_SIZE = 1 << 20;
const ENDING = '.json';
const SET_ASIDE = /\.damaged\.\d+\.json$/;

/**
 * Keeps each value in the private file KIND/ID.json. A slash in a kind makes a folder.
 * Each file is replaced in one step, but a crash may come between the files of one change.
 */
export class FilesBackend implements Backend {
  readonly #root: string;
  readonly #asides = new Map<string, string>();

  constructor(root: string) {
    this.#root = root;
  }

  /** An id may come from a server. Once encoded, it can't lead out of its folder. */
  pathOf({ kind, id }: Key): string {
    return join(this.#root, kind, encodeURIComponent(id) + ENDING);
  }

  /** Where this process last moved that value's damaged file. */
  asideOf(key: Key): string | undefined {
    return this.#asides.get(this.pathOf(key));
  }

  read(key: Key): Promise<unknown> {
    return Promise.resolve().then(() => this.#dataAt(key));
  }

  async readAll(kind: string): Promise<Entry[]> {
    const folder = join(this.#root, kind);
    const names = fs.existsSync(folder) ? await fs.promises.readdir(folder) : [];
    return names
      .filter((name) => name.endsWith(ENDING) && !SET_ASIDE.test(name))
      .map((name) => unescape(name.slice(0, -ENDING.length)))
      .map((id) => ({ kind, id, data: this.#dataAt({ kind, id }) }));
  }

  change(keys: readonly Key[], decide: (found: unknown[]) => readonly Entry[]): Promise<void> {
    const work = (): void => decide(keys.map((key) => this.#dataAt(key))).forEach((entry) => this.#write(entry));
    // Claims are taken in one order, so that two processes never wait for each other.
    return Promise.resolve().then(() => holding(keys.map((key) => this.pathOf(key)).sort(), work));
  }

  #dataAt(key: Key): unknown {
    const path = this.pathOf(key);
    const facts = fs.statSync(path, { throwIfNoEntry: false });
    return facts && (facts.size > MAX_SIZE ? null : dataIn(readWhole(path, MAX_SIZE)));
  }

  #write({ from, data, ...key }: Entry): void {
    const path = this.pathOf(from ?? key);
    if (from) {
      const aside = freeName(`${path.slice(0, -ENDING.length)}.damaged${ENDING}`, () => true);
      fs.renameSync(path, aside);
      this.#asides.set(path, aside);
    } else if (data === undefined) {
      fs.rmSync(path, { force: true });
    } else {
      // It would be read back as damage. The line end takes a byte.
      if (Buffer.byteLength(JSON.stringify(data)) >= MAX_SIZE) throw new Error(`${path} would be over 1 MiB`);
      makeFolderFor(path);
      writeJson(path, data);
    }
  }
}

function holding([path, ...others]: readonly string[], work: () => void): void {
  if (!path) return work();
  makeFolderFor(path);
  whileClaimed(path, () => holding(others, work));
}

function makeFolderFor(path: string): void {
  fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
}
