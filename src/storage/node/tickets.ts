import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { claim } from './claim.js';
import { dataFolder } from './data-folder.js';
import { readText } from './text.js';

const MAX_TICKET = 64 << 10;
/** A game's id comes from a server and becomes a file name, so it may hold nothing that leads out of the folder. */
const PLAIN_NAME = /^[\w-]{1,64}$/;

/** This user's seats on one server, a private file each. A token is only ever sent back to the server that gave it. */
export class TicketFolder<Ticket extends object> {
  readonly #folder: string;
  readonly #failed: (error: unknown) => void;
  readonly #held = new Map<string, Ticket>();

  /** A ticket that can't be written is reported to `failed`, and still serves until the process ends. */
  constructor(server: string, holder: string, failed: (error: unknown) => void) {
    this.#folder = join(dataFolder(), 'online', encodeURIComponent(new URL(server).host), holder);
    this.#failed = failed;
  }

  get(id: string): Ticket | undefined {
    try {
      return this.#held.get(id) ?? (JSON.parse(readText(this.#pathOf(id), MAX_TICKET)) as Ticket);
    } catch {
      return undefined;
    }
  }

  set(id: string, ticket: Ticket): void {
    const path = this.#pathOf(id);
    this.#held.set(id, ticket);
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      writeFileSync(path, JSON.stringify({ version: 1, ...ticket }), { mode: 0o600 });
    } catch (error) {
      this.#failed(error);
    }
  }

  /** Takes the folder for this process until it exits. False if a running process has it. */
  claim(): boolean {
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      return claim(join(this.#folder, 'seats'));
    } catch {
      // Nothing can be kept there, so nothing is shared. The first ticket reports it.
      return true;
    }
  }

  #pathOf(id: string): string {
    if (!PLAIN_NAME.test(id)) throw new Error('The server gave a game id that is not one.');
    return join(this.#folder, `${id}.json`);
  }
}
