import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { ClubApi } from '../../match/club-api.js';
import { ServerError } from '../../match/server-api.js';
import { t } from '../language.js';
import { freshSeed } from '../seeds.js';
import { keepName, ownName } from '../storage/name.js';
import { StoredValue } from '../storage/stored-value.js';
import { changeTable, noteView, openTables, tables } from '../storage/tables.js';
import { tickets } from '../storage/tickets.js';
import { summon } from './attention.js';
import { NamedApi } from './named-api.js';

const RETRY = 5000;
const REFRESH = 10_000;
/** A rematch that was asked for this long ago will not come. */
const REMATCH_PATIENCE = 3_600_000;

export const api = new NamedApi(new URL('.', location.href).href, tickets, freshSeed);
export const club = new ClubApi(api);

// Shared by the tabs, so that they are one searcher and can't meet each other.
const searchKey = new StoredValue('search-key', z.string());
api.searchKey = () => {
  const key = searchKey.read() ?? freshSeed();
  searchKey.write(key);
  return key;
};

/** On a static host the server is `absent`, and online play is not offered. One that is `silent` is asked again. */
export const serverState = signal<'unknown' | 'found' | 'silent' | 'absent'>('unknown');

/** The address to put in links. */
export const publicAddress = signal(api.server);

async function findServer(): Promise<void> {
  try {
    publicAddress.value = (await api.publicUrl()) ?? api.server;
    serverState.value = 'found';
  } catch (error) {
    serverState.value = (error as ServerError).code === 'no-server' ? 'absent' : 'silent';
    if (serverState.value === 'silent') setTimeout(() => void findServer(), RETRY);
  }
}
export const serverSought = findServer();

export function wordServerError(error: unknown): string {
  const known: Record<string, string | undefined> = t().serverErrors;
  return known[(error as ServerError).code] ?? t().serverErrors.unreachable;
}

/** Asks after the open online games now and then, and when the page comes into sight. Returns the way to stop. */
export function keepTablesFresh(): () => void {
  const refresh = (): void => void (document.hidden || refreshTables());
  const timer = setInterval(() => void refreshTables(), REFRESH);
  document.addEventListener('visibilitychange', refresh);
  void refreshTables();
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', refresh);
  };
}

/** Learns what other devices and the host have done: a change of name, its loss, and the seats that it has taken. */
export async function checkName(after?: string): Promise<void> {
  const own = ownName();
  const me = own && (await club.me(own.secret, after).catch(() => undefined));
  if (!me || own.secret !== api.secret()) return;
  // A change that was made here meanwhile is newer than this answer.
  if (me.name !== own.name && own.name === ownName()?.name) keepName({ ...own, name: me.name });
  for (const { id, rules } of me.games.filter(({ id }) => !api.tokenFor(id))) {
    tickets.set(id, { named: true });
    changeTable(id, { state: 'unknown', rules });
  }
  if (me.next) await checkName(me.next);
}

async function refreshTables(): Promise<void> {
  await checkName();
  for (const [id, { state, played }] of openTables()) {
    try {
      const view = await api.look(id, api.tokenFor(id));
      // A tab that sits at the table has noted the turn already, and has said so itself.
      const known = tables.get(id)?.state;
      noteView(id, view);
      if (known !== 'yours' && tables.get(id)?.state === 'yours')
        summon(view.phase === 'placing' ? 'friendJoined' : 'yourTurn');
      if (state === 'rematch' && Date.now() - played > REMATCH_PATIENCE) changeTable(id, { state: 'closed' });
    } catch (error) {
      const gone = error instanceof ServerError && ['unknown-game', 'wrong-token'].includes(error.code);
      if (!gone) return;
      changeTable(id, { state: 'closed' });
    }
  }
}
