import { createHash } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { OnlineClient } from '../play/online/client.js';
import type { FinishedGame } from '../play/online/known-games.js';
import type { PlayerName } from '../play/online/player-name.js';
import { codeOf } from '../protocol/secret.js';
import { MemoryBackend } from '../storage/memory-backend.js';
import { claim } from '../storage/node/claim.js';
import { dataFolder, gamesFolder } from '../storage/node/data-folder.js';
import { writeRecord } from '../storage/node/write-record.js';
import { NAMES, ticketsAt } from '../storage/online.js';
import { type Saved, Store, type Trouble } from '../storage/store.js';
import { labelOf } from '../terminal/members.js';
import { rulesName } from '../terminal/text.js';
import { t } from '../words/terminal.js';
import { commandFor } from './club-flags.js';
import { secureSeed } from './flags.js';
import { explain, warn } from './output.js';
import { files, store } from './store.js';

/** Which of this computer's players it is. By default, the user. */
interface Role {
  /** The folder of their seats. */
  readonly holder?: string;
  readonly bot?: string;
  readonly nameless?: boolean;
  readonly program?: boolean;
  /** Whose keys make new games. By default, the holder's. */
  readonly searcher?: string;
}

/** A second, nameless player at this computer. */
export const GUEST: Role = { holder: 'guest', nameless: true };
/** Holds no seat, so that the user can watch a game of their own. */
export const SPECTATOR: Role = { holder: 'spectator', nameless: true };

store.unsaved.subscribe((trouble) => {
  if (trouble?.kind.startsWith('online/')) warn(t.seatNotKept(explain(trouble.cause)));
});

export async function openClient(server: string, role: Role = {}): Promise<OnlineClient> {
  const { holder, bot, nameless, program, searcher = holder ?? 'user' } = role;
  const client = new OnlineClient({
    server,
    name: { store: nameless ? new Store(new MemoryBackend()) : store, id: namesId(server), bot },
    store,
    searcher: `${namesId(server)}-${searcher}`,
    program,
    place: placeOf(server, holder),
    keepGame,
    newKey: secureSeed,
    now: Date.now,
    fetch,
    WebSocket,
  });
  await client.load();
  return client;
}

/** The whole address counts. It may be too long for a file's name, or differ from another only in letter case. */
function namesId(server: string): string {
  return createHash('sha256').update(new URL(server).href).digest('hex').slice(0, 32);
}

function placeOf(server: string, holder: string | undefined): string {
  const host = encodeURIComponent(new URL(server).host);
  return holder ? `${host}/${holder}` : host;
}

/** Takes a holder's seats for this process until it exits. False if a running process has them. */
export function claimSeats(server: string, holder: string): boolean {
  const folder = join(dataFolder(), ticketsAt(placeOf(server, holder)).kind);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return claim(join(folder, 'seats'));
  } catch {
    // Nothing can be kept there, so nothing is shared. The first ticket reports it.
    return true;
  }
}

/** The first of `kind-1`, `kind-2` and so on that no running process has. A later run gets it again. */
export function claimCopy(server: string, kind: string): string {
  for (let copy = 1; ; copy++) {
    if (claimSeats(server, `${kind}-${copy}`)) return `${kind}-${copy}`;
  }
}

/** Says, once, how the games that the user had left have ended. The game `except` is about to be shown. */
export async function missedResults({ games }: OnlineClient, except?: string): Promise<string[]> {
  await games.refresh(false, (id) => id === except || !games.get(id));
  const results = games.takeMissed().filter(({ id }) => id !== except);
  return results.map(({ missed, rival, rules }) =>
    t.missedGame(t.missed[missed], rules ? rulesName(rules) : '', rival ? labelOf({ name: rival }) : t.unnamed),
  );
}

/** Why the file of names can't be used, if it can't. */
export function namesTrouble(trouble: Trouble | undefined = store.unreadable.value): string | undefined {
  if (trouble?.kind !== NAMES.kind) return undefined;
  return trouble.code === 'failed' ? explain(trouble.cause) : t.namesFile[trouble.code](files.pathOf(trouble));
}

/** For a command that can't go on without the file of names. */
export async function openNamedClient(server: string, bot?: string): Promise<OnlineClient> {
  const client = await openClient(server, { bot });
  const trouble = namesTrouble();
  if (trouble) throw new Error(trouble);
  return client;
}

/** A server tells a secret only once, so one that could not be saved is shown. */
export function requireSaved(saved: Saved, { held }: PlayerName): void {
  if (saved.ok) return;
  const cause = namesTrouble(saved.refusal) ?? explain(saved.refusal.cause);
  throw new Error(held ? t.nameNotKept(held.name, codeOf(held.secret), cause) : cause);
}

/** What to do about a secret that the server has refused, if it has. */
export function wordLapse({ lapsed, bot }: PlayerName, server: string): string | undefined {
  return lapsed && t.lostSecret(lapsed.name, commandFor('name', { server, bot }));
}

/** The file is named by the game, so that coming back to its link makes no second copy. */
function keepGame({ id, record, you, played }: FinishedGame): Promise<void> {
  const path = join(gamesFolder(), `online-${encodeURIComponent(id)}.json`);
  try {
    if (!existsSync(path)) writeRecord(path, { ...record, id, seat: you, date: new Date(played).toISOString() });
  } catch (error) {
    warn(t.gameNotKept(explain(error)));
  }
  return Promise.resolve();
}
