import { signal } from '@preact/signals';
import { replay } from '../../game/record.js';
import { insist } from '../../game/result.js';
import { HotSeat } from '../../match/hot-seat.js';
import { isBehind } from '../battle/local-match.js';
import { rename } from '../route.js';
import { loadGame, newGameId, saveGame } from '../storage/games.js';

export interface TwoPlayerMatch {
  readonly seat: HotSeat;
  /** Where the present game is stored. */
  readonly id: string;
}

/** Takes up a stored game under its cover, and stores it again after every move. */
export function openTwoPlayerMatch(id: string): TwoPlayerMatch | undefined {
  const stored = loadGame(id);
  if (!stored) return undefined;
  const seat = new HotSeat(insist(replay(stored.record)), stored.earlierWins);
  const current = signal(id);
  const match = {
    seat,
    get id() {
      return current.value;
    },
  };
  let { earlierWins } = stored;
  let { round } = seat.view;
  let saved = JSON.stringify(seat.record);
  seat.subscribe(() => {
    const { record, view } = seat;
    const rematch = view.round !== round;
    if (rematch) {
      ({ round, score: earlierWins } = view);
      current.value = newGameId();
      rename(`play/${match.id}`);
    }
    // The cover comes and goes without a move.
    if (!rematch && (JSON.stringify(record) === saved || isBehind(match))) return;
    saved = JSON.stringify(record);
    saveGame({ id: match.id, record, you: null, earlierWins });
  });
  return match;
}
