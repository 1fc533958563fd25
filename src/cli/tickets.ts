import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Ticket, Tickets } from '../match/server-api.js';
import { GAME_ID } from '../protocol/links.js';
import { dataFolder } from './data-folder.js';
import { explain, warn } from './output.js';

/** This user's seats on one server, a private file each. A token is only ever sent back to the server that gave it. */
export function ticketsFor(server: string, holder: string = ''): Tickets {
  const folder = join(dataFolder(), 'online', encodeURIComponent(new URL(server).host), holder);
  const held = new Map<string, Ticket>();
  return {
    get(id) {
      try {
        return held.get(id) ?? (JSON.parse(readFileSync(join(folder, `${id}.json`), 'utf8')) as Ticket);
      } catch {
        return undefined;
      }
    },
    set(id, ticket) {
      if (!GAME_ID.test(id)) throw new Error('The server gave a game id that is not one.');
      held.set(id, ticket);
      try {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        writeFileSync(join(folder, `${id}.json`), JSON.stringify({ version: 1, ...ticket }), { mode: 0o600 });
      } catch (error) {
        warn(`Warning: your seat can’t be kept, so you can’t come back to it (${explain(error)}).`);
      }
    },
  };
}
