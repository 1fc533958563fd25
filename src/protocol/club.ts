import type { PresetName, Rules } from '../game/rules.js';
import type { SeatNumber } from '../game/shot.js';
import type { Pair } from '../game/view.js';

// What goes over the wire about named players. A `next` is the `after` that asks for the following page.

/** A player as others see them. */
export interface Member {
  readonly id: string;
  readonly name: string;
  readonly bot?: true;
}

export interface Rating {
  readonly rating: number;
  readonly games: number;
  readonly wins: number;
  /** It rests on too few games or opponents, or on games too long ago. */
  readonly provisional: boolean;
}

/** With their rating under a game's rules, if those are a preset. */
export type RatedMember = Member & Partial<Pick<Rating, 'rating' | 'provisional'>>;

export interface RatingChange {
  readonly before: number;
  readonly after: number;
}

export interface Profile extends Member {
  /** One for each preset that they have a rated game of. */
  readonly ratings: readonly (Rating & { readonly rules: PresetName })[];
}

export interface UnfinishedGame {
  readonly id: string;
  readonly rules: Rules;
  readonly phase: 'waiting' | 'placing' | 'playing';
  readonly you: SeatNumber;
  readonly turn: SeatNumber | null;
  readonly players: Pair<Member | null>;
}

/** `GET /api/me`, the newest game first. */
export interface Me extends Profile {
  readonly games: readonly UnfinishedGame[];
  readonly next: string | null;
}

export interface RatedGame extends RatingChange {
  /** `null` once the game has expired. */
  readonly id: string | null;
  readonly rules: PresetName;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly won: boolean;
  readonly drawn?: true;
  /** `null` if they have been removed. */
  readonly opponent: Member | null;
}

export function resultOf({ won, drawn }: Pick<RatedGame, 'won' | 'drawn'>): 'won' | 'lost' | 'drawn' {
  if (drawn) return 'drawn';
  return won ? 'won' : 'lost';
}

export interface HeadToHead {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** `GET /api/players/:id`, the newest game first. */
export interface PlayerPage extends Profile {
  /** How the `viewer` that was asked for has done against this player, if they have met. */
  readonly record: HeadToHead | null;
  readonly games: readonly RatedGame[];
  readonly next: string | null;
}

export interface Standings {
  readonly players: readonly (Member & Rating & { readonly rank: number })[];
  readonly next: string | null;
}

export interface Challenge {
  readonly id: string;
  readonly rules: Rules;
  /** Seconds for each move. */
  readonly clock: number;
  /** Whether the host is a program, named or not. */
  readonly bot: boolean;
  readonly host: RatedMember | null;
}

export interface ListedGame {
  readonly id: string;
  readonly rules: Rules;
  readonly players: Pair<Member | null>;
}

/** The newest first, in both lists. */
export interface LobbyView {
  readonly challenges: readonly Challenge[];
  readonly games: readonly ListedGame[];
  readonly next: string | null;
}

/** What `/api/lobby/live` sends: the first page, at once and whenever it changes. It takes no messages. */
export type LobbyMessage = { readonly type: 'lobby'; readonly lobby: LobbyView } | { readonly type: 'beat' };
