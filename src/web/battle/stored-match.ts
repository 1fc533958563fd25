import { signal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { type GameRecord, goesOnFrom } from '../../game/record.js';
import type { Seat } from '../../play/seat.js';
import { rename } from '../route.js';
import { loadGame, newGameId, saveGame, type StoredGame } from '../storage/games.js';

interface RecordingSeat extends Seat {
  readonly record: GameRecord;
}

/** A match that is refereed in this browser, and lives in its storage. */
export interface StoredMatch<Kind extends RecordingSeat = RecordingSeat> {
  readonly seat: Kind;
  /** Where the present game is stored. */
  readonly id: string;
}

/** Stores the seat's game after every move, and each rematch under an id of its own. `onEnd` hears of a game once. */
export function keepStored<Kind extends RecordingSeat>(
  stored: StoredGame,
  seat: Kind,
  onEnd?: (id: string) => void,
): StoredMatch<Kind> {
  const current = signal(stored.id);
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
    // A view may change without a move, as when the cover comes and goes.
    if (!rematch && (JSON.stringify(record) === saved || isBehind(match))) return;
    saved = JSON.stringify(record);
    const endsNow = view.phase === 'over' && loadGame(match.id)?.record.winner === null;
    saveGame({ id: match.id, record, you: stored.you, earlierWins });
    if (endsNow) onEnd?.(match.id);
  });
  return match;
}

/** Opens a match, and opens it anew whenever another tab has gone ahead in it. */
export function useStoredMatch<Opened extends StoredMatch>(
  id: string,
  open: (id: string) => Opened | undefined,
): Opened | undefined {
  const held = useRef<Opened>(undefined);
  if (!held.current || isBehind(held.current)) {
    held.current?.seat.close();
    held.current = open(held.current?.id ?? id);
  }
  useEffect(() => () => held.current?.seat.close(), []);
  return held.current;
}

/** Whether the store has moves that this tab's match lacks, or has lost the game. Either is another tab's doing. */
function isBehind({ id, seat }: StoredMatch): boolean {
  const stored = loadGame(id);
  return !stored || !goesOnFrom(seat.record, stored.record) || (stored.record.hints ?? 0) > (seat.record.hints ?? 0);
}
