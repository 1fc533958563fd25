import type { Refusal } from '../game/refusal.js';
import type { SeatNumber, Shot } from '../game/shot.js';
import type { Action, Pair, Phase, View } from '../game/view.js';
import type { Member, Rating, RatingChange } from './club.js';
import type { Decided } from './tournaments.js';

export const MAX_CHAT_LENGTH = 200;
/** All that strangers may say. Screens put them into the reader's language. */
export const PHRASES = ['hello', 'good-luck', 'nice-shot', 'so-close', 'thanks', 'good-game'] as const;
export type Phrase = (typeof PHRASES)[number];

export type Remark = { readonly text: string } | { readonly phrase: Phrase };
export type ChatLine = Remark & { readonly by: SeatNumber };

export type TableAction =
  | Exclude<Action, { type: 'forfeit' }>
  | { readonly type: 'rematch' | 'claim' | 'withdraw' }
  | ({ readonly type: 'chat' } & Remark);

export type TableRefusal =
  | Refusal
  | { readonly code: 'no-opponent' | 'seat-taken' | 'not-over' | 'opponent-left' | 'cannot-claim' }
  | { readonly code: 'phrases-only' | 'chat-full' | 'key-reused' | 'already-asked' };

/** Why a game does not count. `no-shot` and `organiser` are given only once it is over. */
export type Unrated = 'friendly' | 'custom-rules' | 'unnamed' | 'no-shot' | 'organiser';

/** A player's rating under one preset, as an opponent is shown it. */
export type Strength = Pick<Rating, 'rating' | 'provisional'>;

/** A game's view with the table around it. Times are milliseconds on the service's clock, which reads `now`. */
export interface TableView extends Omit<View, 'phase'> {
  readonly phase: Phase | 'waiting';
  readonly now: number;
  readonly round: number;
  readonly score: Pair<number>;
  /** `null` for a seat that is free, or whose player has no name. */
  readonly players: Pair<Member | null>;
  /** Which seats are programs, named or not. */
  readonly bots: Pair<boolean>;
  /** The named players' ratings under these rules, until the game is over. */
  readonly strengths: Pair<Strength | null>;
  /** `null` if the game counts. A free seat is supposed to go to a named player. */
  readonly unrated: Unrated | null;
  /** What a rated game did to each rating, once it is over. */
  readonly ratings: Pair<RatingChange> | null;
  readonly strangers: boolean;
  /** Shown in the lobby. Its free seat is anyone's to take. */
  readonly listed: boolean;
  /** Seconds for each move. */
  readonly clock: number | null;
  /** `null` also while the clock stands still. */
  readonly deadline: number | null;
  /** The milliseconds left on a clock that stands still because the other player is away. */
  readonly clockStopped: number | null;
  /** For a seat that has lost its connection, when the other may claim the win. */
  readonly away: Pair<number | null>;
  readonly forfeit: 'time' | 'absence' | null;
  readonly rematch: Pair<boolean>;
  /** The id of the rematch. The players' tokens hold there too. */
  readonly next: string | null;
  /** Given up before anyone joined: by its host, for their newer challenge, or by the queue while they were away. */
  readonly withdrawn: boolean;
  /** The event that paired this game. It has no rematch. */
  readonly tournament?: { readonly id: string; readonly name: string };
  /**
   * A tournament's game that was not fought out. `ending` is `forfeit`, and with no `winner` both have lost;
   * or it is `draw`, which the organiser gave.
   */
  readonly decided?: Decided;
  /** For the players only. */
  readonly chat?: readonly ChatLine[];
}

/** The fields that differ. `shots`, `reports` and `chat` hold only what is new. */
export type Change = Partial<TableView> & { readonly shots?: readonly Shot[] };

export interface WireError {
  readonly code: string;
  readonly message: string;
}

export type ServerMessage =
  | { readonly type: 'view'; readonly view: TableView }
  | { readonly type: 'change'; readonly change: Change }
  | { readonly type: 'done'; readonly key: string }
  | { readonly type: 'error'; readonly key?: string; readonly error: WireError }
  | { readonly type: 'beat' };

/** How often the server shows that it is there, in milliseconds. */
export const BEAT = 10_000;

/** The close code after which coming back is pointless: the game or the token is unknown. */
export const CLOSED_FOR_GOOD = 4000;
/** The close code by which a host withdraws their challenge or search, unless they wait on another socket too. */
export const STOPPED_WAITING = 4001;

// The other reasons for which the server closes a socket, in the standard's numbers.
export const POLICY = 1008;
export const RESTARTING = 1012;
export const TRY_AGAIN = 1013;
