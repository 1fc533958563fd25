import { signal } from '@preact/signals';
import { ServerError } from '../../play/server-api.js';
import { changeTable, hasGivenUp, type KnownTable, noteView, openTables, tables } from '../storage/tables.js';
import { endSummons, summon } from './attention.js';
import { api, checkName } from './server.js';

// Keeps up with the online games that are not on the screen, since someone may come to one, or move in it.

const REFRESH = 10_000;
/** Longer than a challenge stays in the lobby after its host has left. */
const IDLE_AFTER = 120_000;
/** A rematch that was asked for this long ago will not come. */
const REMATCH_PATIENCE = 3_600_000;

/** The game whose own socket keeps it fresh. */
export const tableOnScreen = signal<string>();

/**
 * Asks after the games now and then, and when the page comes into sight. Returns the way to stop. Only the first
 * screen looks for seats that were taken on other devices, and only as it opens does it ask after idle games.
 */
export function keepTablesFresh(onFirstScreen: boolean): () => void {
  async function refresh(idleToo: boolean): Promise<void> {
    if (onFirstScreen) await checkName();
    await refreshTables(idleToo);
  }
  const onSight = (): void => void (document.hidden || refresh(onFirstScreen));
  const timer = setInterval(() => void refresh(false), REFRESH);
  document.addEventListener('visibilitychange', onSight);
  void refresh(onFirstScreen);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', onSight);
  };
}

/** A game in which someone waits for the player, other than the one on the screen. */
export function tableThatWaits(): string | undefined {
  return tables.entries().find(([id, { state }]) => state === 'yours' && id !== tableOnScreen.value)?.[0];
}

async function refreshTables(idleToo: boolean): Promise<void> {
  for (const [id, table] of openTables()) {
    if (id === tableOnScreen.value || (isIdle(table) && !idleToo)) continue;
    try {
      await refreshTable(id, table);
    } catch (error) {
      const gone = error instanceof ServerError && ['unknown-game', 'wrong-token'].includes(error.code);
      if (!gone) break;
      changeTable(id, { state: 'closed' });
    }
  }
  // The move may have been made on another device, or in another tab.
  for (const [id, { state }] of tables.entries()) if (state !== 'yours') endSummons(id);
}

async function refreshTable(id: string, { state, played }: KnownTable): Promise<void> {
  const view = await api.look(id, api.tokenFor(id));
  if (id === tableOnScreen.value) return;
  // A tab that sits at the table has noted the turn already, and has said so itself.
  const known = tables.get(id)?.state;
  if (known === 'closed') return;
  noteView(id, view);
  if (known !== 'yours' && tables.get(id)?.state === 'yours')
    summon(id, view.phase === 'placing' ? 'friendJoined' : 'yourTurn');
  if (state === 'rematch' && Date.now() - played > REMATCH_PATIENCE) changeTable(id, { state: 'closed' });
}

/** Nobody is expected to wait for the player there. Asking all the same would use up a class's shared cap on requests. */
function isIdle(table: KnownTable): boolean {
  const unattended = table.state === 'watching' || table.state === 'paused' || hasGivenUp(table);
  return unattended && Date.now() - table.played > IDLE_AFTER;
}
