import type { Rules } from '../game/rules.js';
import type { SeatNumber } from '../game/shot.js';
import type { Pair } from '../game/view.js';
import type { TableAction } from '../protocol/wire.js';

// These are stored as JSON. A change to them needs a migration.

export interface Opening {
  readonly type: 'open';
  readonly rules: Rules;
  readonly first: SeatNumber;
  /** Seconds for each move. */
  readonly clock: number | null;
  /** Milliseconds that a player may be gone before the other can claim the win. */
  readonly grace: number;
  readonly strangers: boolean;
  readonly salt: string;
  /** The hashes of the tokens: seat 0's, and in a rematch seat 1's as well. */
  readonly tokens: readonly string[];
  readonly earlierWins: Pair<number>;
}

/** Any event after the opening. */
export type LaterEvent =
  | { readonly type: 'join'; readonly token: string }
  | {
      readonly type: 'act';
      readonly seat: SeatNumber;
      readonly key: string;
      readonly action: TableAction;
      readonly next?: string;
    }
  | { readonly type: 'timeout'; readonly seat: SeatNumber }
  | { readonly type: 'arrive' | 'leave'; readonly seat: SeatNumber; readonly node: string }
  | { readonly type: 'withdraw' };

/** `at` is on the service's clock. */
export type Dated<Event> = Event & { readonly at: number };
export type TableEvent = Dated<Opening | LaterEvent>;
