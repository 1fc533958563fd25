import type { Rules } from '../../game/rules.js';
import type { SeatNumber } from '../../game/shot.js';
import type { Pair } from '../../game/view.js';
import type { RatingChange } from '../../protocol/club.js';
import type { Decided } from '../../protocol/tournaments.js';
import type { TableAction, TableView } from '../../protocol/wire.js';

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
  readonly listed?: boolean;
  readonly salt: string;
  /** The hashes of the tokens: seat 0's, and in a rematch seat 1's as well. */
  readonly tokens: readonly string[];
  /** The ids of those with names. */
  readonly players?: Pair<string | null>;
  /** The generation of each name's secret when its seat was taken. The seat's token holds only as long as that does. */
  readonly generations?: Pair<number>;
  readonly bots?: Pair<boolean>;
  /** The seats that are away until they connect. */
  readonly awaited?: Pair<boolean>;
  readonly earlierWins: Pair<number>;
  readonly tournament?: TableView['tournament'];
  /** Milliseconds to place a fleet, if not the usual. */
  readonly placing?: number;
  /** For a game that is won by default, and so is over from the start. */
  readonly ruling?: Ruling;
}

/** An end that is put to a tournament's game from outside. With no winner and no draw, both lose. */
export interface Ruling {
  readonly decided: Decided;
  readonly winner: SeatNumber | null;
  readonly drawn?: true;
}

/** Any event after the opening. */
export type LaterEvent =
  | {
      readonly type: 'join';
      readonly token: string;
      readonly player?: string;
      readonly generation?: number;
      readonly bot?: boolean;
    }
  | {
      readonly type: 'act';
      readonly seat: SeatNumber;
      readonly key: string;
      readonly action: TableAction;
      readonly next?: string;
    }
  | { readonly type: 'timeout'; readonly seat: SeatNumber; readonly absent?: boolean }
  | ({ readonly type: 'ruling' } & Ruling)
  | { readonly type: 'arrive' | 'leave'; readonly seat: SeatNumber; readonly node: string }
  | { readonly type: 'withdraw' }
  /** A player's secret has changed. Storing this makes every node look the players up again. */
  | { readonly type: 'recheck' };

/** `at` is on the service's clock. The event that ends a rated game also has its `ratings`. */
export type Dated<Event> = Event & { readonly at: number; readonly ratings?: Pair<RatingChange> };
export type TableEvent = Dated<Opening | LaterEvent>;
