import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TwoPlayerGame } from '../../play/two-player-game.js';
import { seatId } from '../../storage/games.js';
import { wordSides } from '../../words/game.js';
import { Match } from '../battle/match.js';
import { t } from '../language.js';
import { go } from '../route.js';
import { Cover } from './cover.js';
import './two-players.css';

/** The cover stands in place of the game, not over it, so no ship is in the document meanwhile. */
export function TwoPlayerScreen({ game }: { game: TwoPlayerGame }): VNode {
  useLayoutEffect(() => {
    // Whoever comes back to a hidden page, or goes back to one that the browser kept, may be the other player.
    const cover = (): void => game.cover();
    document.addEventListener('visibilitychange', cover);
    return () => document.removeEventListener('visibilitychange', cover);
  }, [game]);
  const { id, due, screen, view } = game;
  const { you, phase, givenNames } = view;
  const names = wordSides(t(), null, '').map((nameless, seat) => givenNames?.[seat] ?? nameless);
  if (you === null) return <Cover key={due} game={game} names={names} />;
  return (
    <div class={`two-players ${screen}`}>
      <Match
        game={{ id: phase === 'over' ? id : seatId(id, you), seat: game }}

        rival={names[1 - you]}
        status={screen === 'fired' && <PassButton name={names[due]} onPass={() => game.cover()} />}
        onReview={() => go(`review/${id}`)}
      >
        <p class="holder">{names[you]}</p>
      </Match>
    </div>
  );
}

function PassButton({ name, onPass }: { name: string; onPass: () => void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <h1 class="pass">
      <button ref={button} class="primary" onClick={onPass}>
        {t().twoPlayers.passTo(name)}
      </button>
    </h1>
  );
}
