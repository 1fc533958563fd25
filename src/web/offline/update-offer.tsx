import type { VNode } from 'preact';
import { t } from '../language.js';
import { route } from '../route.js';
import { store } from '../store.js';
import { standing } from './register.js';

/** The first screen and the list of games, where nothing is being played. */
const BETWEEN_GAMES = ['', 'games'];

export function UpdateOffer(): VNode | null {
  if (standing.value === 'current' || !BETWEEN_GAMES.includes(route.value[0])) return null;
  // A reload would lose what could not be stored.
  if (store.unsaved.value) return null;
  return (
    <footer class="update-offer">
      {t().newVersion.ready}
      <button onClick={() => location.reload()}>{t().newVersion.load}</button>
    </footer>
  );
}
