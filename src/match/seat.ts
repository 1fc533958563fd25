import type { Refusal } from '../game/refusal.js';
import type { Result } from '../game/result.js';
import type { Action, Pair, View } from '../game/view.js';

/** A view of the present game of a match. */
export interface SeatView extends View {
  /** Counts the games of the match, from 1. */
  readonly round: number;
  /** Games won by each seat, this one included once it is over. */
  readonly score: Pair<number>;
  /** Why the loser forfeited. */
  readonly forfeit?: string;
}

export type SeatAction = Exclude<Action, { type: 'forfeit' }> | { readonly type: 'rematch' };
export type SeatRefusal = Refusal | { readonly code: 'not-over' };

/** A place at a match, as a screen sees it. The opponent's move may arrive at any time. */
export interface Seat {
  readonly view: SeatView;
  act(action: SeatAction): Promise<Result<void, SeatRefusal>>;
  /** Calls the listener after each change of the view. Returns the way to stop. */
  subscribe(listener: () => void): () => void;
  close(): void;
}

/** Resolves as soon as the seat's view passes a test. */
export function until(seat: Seat, test: (view: SeatView) => boolean): Promise<void> {
  return new Promise((resolve) => {
    if (test(seat.view)) return resolve();
    const stop = seat.subscribe(() => {
      if (!test(seat.view)) return;
      stop();
      resolve();
    });
  });
}
