import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { otherSeat, SEATS } from '../../game/shot.js';
import { RemoteSeat } from '../../play/online/remote-seat.js';
import { watersOf } from '../../play/picture.js';
import type { SeatView } from '../../play/seat.js';
import { gamesInPlay } from '../../protocol/tournament-games.js';
import type { Tournament, TournamentGame } from '../../protocol/tournaments.js';
import { Board } from '../board/board.js';
import { drawPicture } from '../board/draw-picture.js';
import { t } from '../language.js';
import { client } from '../online/client.js';
import { entrantsOf } from './results.js';
import { Name } from './tables.js';
import { wordEntrant } from './words.js';

/** As many as fit beside the tables. Each takes a socket. */
const MOST_SHOWN = 3;

/** The top games that are still in play. */
export function LiveGames({ view }: { view: Tournament }): VNode | null {
  const games = gamesInPlay(view).slice(0, MOST_SHOWN);
  if (games.length === 0) return null;
  return (
    <section class="live-games">
      <h2>{t().tournament.live}</h2>
      {games.map((game) => (
        <LiveGame key={game.id} view={view} game={game} />
      ))}
    </section>
  );
}

function LiveGame({ view, game }: { view: Tournament; game: TournamentGame }): VNode {
  const seen = useSpectatorView(game.id);
  const entrants = entrantsOf(view);
  return (
    <div class="live-game">
      {SEATS.map((owner) => {
        const entrant = entrants.get(game.players[owner]);
        return (
          <div>
            <Name entrant={entrant} />
            {seen && (
              <Board
                {...drawPicture(watersOf(seen, otherSeat(owner)), 'revealed')}
                label={t().watersOf(wordEntrant(entrant))}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}

/** It shows no token, even where this device has a seat, so no hidden ship is ever sent here. */
function useSpectatorView(id: string): SeatView | undefined {
  const [view, setView] = useState<SeatView>();
  useEffect(() => {
    const watching = new AbortController();
    const { seats, WebSocket, address } = client;
    RemoteSeat.connect(seats, id, { WebSocket, watching: true, address: address.peek(), signal: watching.signal })
      .then((seat) => {
        setView(seat.view);
        seat.subscribe(() => setView(seat.view));
      })
      // The names stay, without their boards.
      .catch(() => undefined);
    return () => watching.abort();
  }, [id]);
  return view;
}
