import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { hasCode } from '../../play/online/server-api.js';
import { useSoundOnGesture } from '../battle/use-moments.js';
import { t } from '../language.js';
import { endSummons, summon } from '../online/attention.js';
import { client } from '../online/client.js';
import { gameOnScreen } from '../online/other-games.js';
import { go, replace, route } from '../route.js';
import { play } from '../sound/sounds.js';
import { known, useTournament } from './use-tournament.js';
import { wordEntrant } from './words.js';
import './tournament.css';

/** In milliseconds: time to read how the last game ended. A round may begin the moment that it does. */
const LAST_LOOK = 3000;

/** The games that the player has been at. They are not taken there again, so Back and the header's links still lead away. */
const reached = new Set<string>();

/** Calls a player to each of their games in a tournament and takes them there, from anywhere on the page. */
export function CallToGame({ id }: { id: string }): VNode | null {
  const tournament = useTournament(id);
  const { situation } = tournament;
  const due = situation?.code === 'game' ? situation : undefined;
  const game = due?.game;
  const shown = gameOnScreen.value;
  const state = shown && client.games.get(shown)?.state;
  // Leaving a game against someone else could lose it.
  const engaged = state === 'yours' || state === 'theirs';
  useSoundOnGesture();

  useEffect(() => {
    if (!game || game === shown || reached.has(game)) return;
    summon(id, 'placeTitle');
    play('called');
    return () => endSummons(id);
  }, [game]);

  useEffect(() => {
    if (game && game === shown) {
      reached.add(game);
      // The game's own screen calls from here on.
      endSummons(id);
    }
    if (!game || engaged || reached.has(game)) return;
    // One game takes the last one's place, so that Back leads to the tournament.
    const timer = shown ? setTimeout(replace, LAST_LOOK, `g/${game}`) : setTimeout(go, 0, `g/${game}`);
    return () => clearTimeout(timer);
  }, [game, shown, engaged]);

  useEffect(() => {
    if (hasCode(tournament.error.value, 'unknown-tournament')) void known.forget(id);
  }, [tournament.error.value]);

  // The tournament's own screen has this link, and a game's screen says which it shows a moment after the address does.
  if (!due || game === shown || [id, game].includes(route.value[1])) return null;
  return (
    <p class="floating" role="alert">
      <a href={`#/g/${game}`}>
        <b>{t().tournament.toGame}</b>{' '}
        {`${t().tournament.round(due.round)} · ${t().tournament.against(wordEntrant(due.opponent))}`}
      </a>
    </p>
  );
}
