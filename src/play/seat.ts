import type { Placement } from '../game/berths.js';
import type { Result } from '../game/result.js';
import type { Action, Pair, View } from '../game/view.js';
import type { Member, RatingChange } from '../protocol/club.js';
import type { ChatLine, Remark, TableAction, TableRefusal, TableView } from '../protocol/wire.js';

/** A view of the present game of a match. */
export interface SeatView extends View {
  /** Counts the games of the match, from 1. */
  readonly round: number;
  /** Games won by each seat, this one included once it is over. */
  readonly score: Pair<number>;
  /** In a rematch: the viewer's own ships of the game before. */
  readonly lastFleet?: readonly Placement[];
  /** Why the loser forfeited: `time` or `absence` online, or what a bot did. */
  readonly forfeit?: string;
  /** Why a tournament's game was not fought out. */
  readonly decided?: TableView['decided'];
  /** Only for two players at one screen: the names that they have given. */
  readonly givenNames?: Pair<string | undefined>;
}

export type SeatAction = Exclude<Action, { type: 'forfeit' }> | { readonly type: 'rematch' };
export type SeatRefusal =
  TableRefusal | { readonly code: 'malformed' | 'wrong-token' | 'too-many' | 'disconnected' | 'turn-taken' };

export type Connection = 'open' | 'reconnecting' | 'closed';

/** What a match between people has besides the game. Times are on this device's clock. */
export interface SharedTable extends Pick<TableView, 'bots' | 'strengths' | 'unrated' | 'tournament'> {
  readonly link: string;
  readonly connection: Connection;
  /** Whether the other seat is still empty. */
  readonly waiting: boolean;
  readonly strangers: boolean;
  readonly listed: boolean;
  readonly players: Pair<Member | null>;
  /** Once a rated game is over. */
  readonly ratings?: Pair<RatingChange>;
  readonly deadline?: number;
  /** The milliseconds left on a clock that stands still while the other player is away. */
  readonly clockStopped?: number;
  /** While the opponent is away: when the win can be claimed. */
  readonly claimAt?: number;
  readonly rematch?: 'asked' | 'offered';
  /** Once a rematch is agreed, its link. */
  readonly nextLink?: string;
  /** Whether either player has lost their connection. */
  readonly someoneAway: boolean;
  /** What was sent and is not yet answered. */
  readonly pending: readonly TableAction[];
  readonly chat: readonly ChatLine[];
  say(remark: Remark): Promise<Result<void, SeatRefusal>>;
  claim(): Promise<Result<void, SeatRefusal>>;
}

/** A place at a match, as a screen sees it. The opponent's move may arrive at any time. */
export interface Seat {
  readonly view: SeatView;
  /** Online only. */
  readonly table?: SharedTable;
  /** What stopped the opponent, or the search for one, for good. The game stays unfinished. */
  readonly failure?: Error;
  act(action: SeatAction): Promise<Result<void, SeatRefusal>>;
  /** Counts a hint against the present turn. A seat without this allows none. */
  noteHint?(): void;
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
