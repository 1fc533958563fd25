import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { replay } from '../../game/record.js';
import { insist } from '../../game/result.js';
import { HotSeat } from '../../play/hot-seat.js';
import { Match, useSeat } from '../battle/match.js';
import { keepStored, type StoredMatch, useStoredMatch } from '../battle/stored-match.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { t } from '../language.js';
import { go } from '../route.js';
import { loadGame, seatId } from '../storage/games.js';
import { Cover } from './cover.js';

/** Two players at this screen. A move made in another tab opens the game anew, and so covers it here. */
export function TwoPlayerScreen({ id }: { id: string }): VNode {
  const match = useStoredMatch(id, openCovered);
  useLayoutEffect(() => {
    // Whoever comes back to a hidden page, or goes back to one that the browser kept, may be the other player.
    const cover = (): void => match?.seat.cover();
    document.addEventListener('visibilitychange', cover);
    return () => document.removeEventListener('visibilitychange', cover);
  }, [match]);
  return match ? <Turns match={match} /> : <MissingScreen />;
}

function openCovered(id: string): StoredMatch<HotSeat> | undefined {
  const stored = loadGame(id);
  return stored && keepStored(stored, new HotSeat(insist(replay(stored.record)), stored.earlierWins));
}

/** The cover stands in place of the game, not over it, so no ship is in the document meanwhile. */
function Turns({ match: { id, seat } }: { match: StoredMatch<HotSeat> }): VNode {
  useSeat(seat);
  const { you, phase } = seat.view;
  const names = [t().player(1), t().player(2)] as const;
  if (you === null) return <Cover key={seat.due} seat={seat} names={names} />;
  return (
    <div class={`two-players ${seat.screen}`}>
      <Match
        game={{ id: phase === 'over' ? id : seatId(id, you), seat }}
        names={names}
        sharedScreen
        rival={names[1 - you]}
        status={seat.screen === 'fired' && <PassButton name={names[seat.due]} onPass={() => seat.cover()} />}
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
