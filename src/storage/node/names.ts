import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { whileClaimed } from './claim.js';
import { dataFolder } from './data-folder.js';
import { readWhole } from './text.js';
import { writeJson } from './write-record.js';

const FORMAT = 'battleship-names';
const VERSION = 1;
/** In bytes: room for thousands of bots. */
const MAX_SIZE = 1 << 20;
const SECRET = /^player\.\w+$/;
/** A player's id comes from a server, and a bot's becomes the name of a folder. */
const PLAIN_ID = /^[\w-]{1,64}$/;

export interface HeldName {
  readonly id: string;
  /** As the server last gave it. */
  readonly name: string;
  readonly secret: string;
}

export interface HeldNames {
  readonly own: HeldName | null;
  readonly bots: readonly HeldName[];
}

/** The names that this user holds on one server, in a private file. */
export class NamesFile {
  readonly path: string;
  readonly #server: string;

  /** The whole address counts: another scheme, port or folder of the same host is another server. */
  constructor(server: string) {
    this.#server = new URL(server).href;
    // An address may be too long for a file's name, or differ from another only in letter case.
    const digest = createHash('sha256').update(this.#server).digest('hex');
    this.path = join(dataFolder(), 'names', `${digest.slice(0, 32)}.json`);
  }

  read(): HeldNames {
    if (!fs.existsSync(this.path)) return { own: null, bots: [] };
    const { format, version, server, own, bots } = parse(readWhole(this.path, MAX_SIZE));
    if (format === FORMAT && typeof version === 'number' && version > VERSION)
      throw new Error(`${this.path} was written by a newer Battleship. Update this one to use the names in it.`);
    const ours = format === FORMAT && version === VERSION && server === this.#server;
    const names = { own, bots };
    if (ours && areHeldNames(names)) return names;
    throw new Error(
      `${this.path} should hold your names on ${this.#server}, but is damaged. It was left as it is: mend it or move it away.`,
    );
  }

  /** Other processes wait meanwhile, so that no change is lost. */
  change(edit: (names: HeldNames) => HeldNames): void {
    fs.mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    whileClaimed(this.path, () => {
      const names = edit(this.read());
      if (!areHeldNames(names)) throw new Error('The server gave an id or a secret that is not one.');
      writeJson(this.path, { format: FORMAT, version: VERSION, server: this.#server, ...names }, 0o600);
    });
  }
}

/** The parser's own error would quote the text, and so a secret. */
function parse(text: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}

function areHeldNames(names: { own: unknown; bots: unknown }): names is HeldNames {
  const { own, bots } = names;
  return (own === null || isHeldName(own)) && Array.isArray(bots) && bots.every(isHeldName);
}

function isHeldName(value: unknown): value is HeldName {
  const { id, name, secret } = (value ?? {}) as Record<string, unknown>;
  if (typeof id !== 'string' || typeof name !== 'string' || typeof secret !== 'string') return false;
  return PLAIN_ID.test(id) && SECRET.test(secret);
}
