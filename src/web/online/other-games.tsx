import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { MissedResult } from '../../play/online/known-games.js';
import { Icon } from '../controls/icon.js';
import { t } from '../language.js';
import { endSummons, summon } from './attention.js';
import { client } from './client.js';

// Keeps up with the online games that are not on the screen, since someone may come to one, or move in it.

const REFRESH = 10_000;

/** The game whose own socket keeps it fresh. */
export const gameOnScreen = signal<string>();

/** The results that this visit to the first screen shows, and no later one will. */
export const missedResults = signal<readonly MissedResult[]>([]);

/** The games that have called the player back. */
const calling = new Set<string>();

/**
 * Asks after the games now and then, and when the page comes into sight. Returns the way to stop. Only the first
 * screen looks for seats that were taken on other devices, and only as it opens does it ask after idle games.
 */
export function keepGamesFresh(onFirstScreen: boolean): () => void {
  let showsResults = onFirstScreen;
  async function refresh(idleToo: boolean): Promise<void> {
    if (onFirstScreen) await client.checkName();
    for (const { id, view } of await client.games.refresh(idleToo, (id) => id === gameOnScreen.value)) {
      calling.add(id);
      summon(id, view.phase === 'placing' ? 'friendJoined' : 'yourTurn');
    }
    if (showsResults && !document.hidden) missedResults.value = [...missedResults.value, ...client.games.takeMissed()];
    // The move may have been made on another device, or in another tab.
    for (const id of calling) if (client.games.get(id)?.state !== 'yours') endSummons(id);
  }
  const onSight = (): void => void (document.hidden || refresh(onFirstScreen));
  const timer = setInterval(() => void refresh(false), REFRESH);
  document.addEventListener('visibilitychange', onSight);
  void refresh(onFirstScreen);
  return () => {
    showsResults = false;
    missedResults.value = [];
    clearInterval(timer);
    document.removeEventListener('visibilitychange', onSight);
  };
}

/** The way to an online game in which someone waits. It takes only room that the header has spare, so nothing moves. */
export function WaitingLink(): VNode | null {
  const id = client.games.begun().find(({ id, state }) => state === 'yours' && id !== gameOnScreen.value)?.id;
  if (!id) return null;
  const news = `${t().onlineGame} · ${t().tableStates.yours}`;
  return (
    <a class="waiting-link" href={`#/g/${id}`} aria-label={news} title={news}>
      <Icon name="people" />
      <span>{news}</span>
    </a>
  );
}
