import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { ClubApi } from '../../play/club-api.js';
import type { ServerError } from '../../play/server-api.js';
import { t } from '../language.js';
import { freshSeed } from '../seeds.js';
import { keepName, ownName } from '../storage/name.js';
import { StoredValue } from '../storage/stored-value.js';
import { changeTable } from '../storage/tables.js';
import { tickets } from '../storage/tickets.js';
import { NamedApi } from './named-api.js';

const RETRY = 5000;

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
