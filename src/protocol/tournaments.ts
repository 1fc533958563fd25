import type { Rules } from '../game/rules.js';
import type { Pair } from '../game/view.js';
import type { Member } from './club.js';

// What goes over the wire about tournaments. Players are given by their ids, and `standings` has the name for each.

export const FORMATS = ['swiss', 'round-robin', 'knockout'] as const;
export type TournamentFormat = (typeof FORMATS)[number];

export const MOST_ENTRANTS = 256;
/** A tournament's name is read like a player's, but may be this long. */
export const LONGEST_TITLE = 60;

export type TieBreak = 'buchholz' | 'sonneborn-berger' | 'head-to-head' | 'wins';

/** Why a game was not fought out: a clock or an absence, a player who left the event, or the organiser's word. */
export type Decided = 'time' | 'withdrawal' | 'organiser';

export interface TournamentGame {
  readonly id: string;
  /** By seat, so the first fires first. */
  readonly players: Pair<string>;
  readonly over: boolean;
  /** `null` while it is played, after a draw, and when both have lost. */
  readonly winner: string | null;
  readonly drawn?: true;
  readonly decided?: Decided;
}

export interface Round {
  readonly games: readonly TournamentGame[];
  readonly byes: readonly string[];
  /** In a knockout, every match of the round from top to bottom, where `null` is nobody. Each two feed one of the next. */
  readonly bracket?: readonly Pair<string | null>[];
}

export interface Standing extends Member {
  /** Players whom nothing separates share one. */
  readonly rank: number;
  readonly points: number;
  /** In the order of the tournament's `tieBreaks`. */
  readonly tieBreaks: readonly number[];
  /** Why they will not be paired again. */
  readonly out?: 'withdrew' | 'removed' | 'eliminated';
}

/** The organiser's. `settle` gives a game that is still being played a `winner`, or a draw, or else a loss to both. */
export type TournamentAction =
  | { readonly type: 'start' | 'pause' | 'resume' | 'end' }
  | { readonly type: 'remove'; readonly player: string }
  | { readonly type: 'settle'; readonly game: string; readonly winner: string | null; readonly drawn?: true };

/** Something that the organiser did, in `round`, which is 0 before the first. `at` is in milliseconds since 1970. */
export type Act = TournamentAction & {
  readonly round: number;
  readonly at: number;
  /** Of a removed player, who is not in the standings if it was before the start. */
  readonly name?: string;
};

/** `GET /api/tournaments/:id`. */
export interface Tournament {
  readonly id: string;
  /** Grows with each change, so that a late message can be told from a newer answer. */
  readonly version: number;
  readonly name: string;
  readonly format: TournamentFormat;
  readonly rules: Rules;
  /** Seconds for each move. */
  readonly clock: number;
  readonly phase: 'open' | 'playing' | 'over';
  /** While it is, games go on but no round begins. */
  readonly paused: boolean;
  /** While it is open, as many as those who have joined so far would play. */
  readonly roundsPlanned: number;
  readonly tieBreaks: readonly TieBreak[];
  readonly rounds: readonly Round[];
  /** Everyone who entered, best first. */
  readonly standings: readonly Standing[];
  readonly acts: readonly Act[];
}

/** The first `kept` rounds are left out, being as they were in the message before. */
export interface TournamentUpdate {
  readonly type: 'tournament';
  readonly tournament: Tournament;
  readonly kept: number;
}

/** What `/api/tournaments/:id/live` sends: the tournament, at once and whenever it changes. It takes no messages. */
export type TournamentMessage = TournamentUpdate | { readonly type: 'beat' };

export function updateOf(tournament: Tournament, before?: Tournament): TournamentUpdate {
  // A round that another has followed never changes.
  const kept = before?.rounds.slice(0, -1).length ?? 0;
  return { type: 'tournament', tournament: { ...tournament, rounds: tournament.rounds.slice(kept) }, kept };
}

export function applyUpdate({ tournament, kept }: TournamentUpdate, before?: Tournament): Tournament {
  return { ...tournament, rounds: [...(before?.rounds.slice(0, kept) ?? []), ...tournament.rounds] };
}
