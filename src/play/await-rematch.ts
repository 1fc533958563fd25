import { nextChange, type OnlineSeat } from './seat-changes.js';

/** In milliseconds. An absence this long is a departure: a lost socket tries again within 3 s. */
const BRIEF_ABSENCE = 5000;
/** In milliseconds, between requests that the server turns down. Well within its cap on messages. */
const ASK_AGAIN = 2000;

/**
 * Asks for a rematch, which also accepts one, and says whether the seat has moved on to it.
 * Gives up when the opponent leaves, when `stop` is aborted, or after `patience` milliseconds.
 */
export async function awaitRematch(seat: OnlineSeat, patience: number, stop: AbortSignal): Promise<boolean> {
  const { round } = seat.view;
  const deadline = Date.now() + patience;
  let goneAt = Infinity;
  let askAt = 0;
  while (seat.view.round === round) {
    const { nextLink, connection, claimAt, rematch } = seat.table;
    const now = Date.now();
    const away = connection === 'open' && claimAt !== undefined;
    goneAt = away ? Math.min(goneAt, claimAt, now + BRIEF_ABSENCE) : Infinity;
    const giveUpAt = Math.min(goneAt, deadline);
    const shouldAsk = connection === 'open' && !away && rematch !== 'asked';
    // An agreed rematch is followed even after a stop, so that it can be resigned.
    if (nextLink) await nextChange(seat);
    else if (stop.aborted || now >= giveUpAt) return false;
    else if (shouldAsk && now >= askAt) {
      askAt = now + ASK_AGAIN;
      await seat.act({ type: 'rematch' });
    } else await nextChange(seat, stop, shouldAsk ? Math.min(askAt, giveUpAt) : giveUpAt);
  }
  return true;
}
