import { otherSeat, type SeatNumber } from '../game/shot.js';
import type { SharedTable } from '../play/seat.js';
import type { Tournament } from '../protocol/tournaments.js';
import type { Strength } from '../protocol/wire.js';
import type { Words } from './en.js';

type Stakes = Pick<SharedTable, 'bots' | 'strengths' | 'unrated'>;

/** Nothing for a player who has no rating. */
export function wordStrength(t: Words, strength: Partial<Strength> | null): string | undefined {
  if (strength?.rating === undefined) return undefined;
  const rating = `${t.club.rating} ${Math.round(strength.rating)}`;
  return strength.provisional ? `${rating} (${t.club.provisional})` : rating;
}

export function markBot(t: Words, name: string, bot: boolean | undefined): string {
  return bot ? `${name} (${t.club.bot})` : name;
}

/** Whether the game counts, or why not. */
export function wordStakes(t: Words, { unrated }: Pick<Stakes, 'unrated'>): string {
  return t.stakes[unrated ?? 'rated'];
}

/** What a player should know of a game: whom they face, if there is anything to tell, and whether it counts. */
export function wordTerms(t: Words, table: Stakes, you: SeatNumber, rivalName?: string): string {
  const bot = table.bots[otherSeat(you)];
  const strength = wordStrength(t, table.strengths[otherSeat(you)]);
  const rival = (rivalName || bot || strength) && markBot(t, rivalName ?? t.opponent, bot);
  return [rival, strength, wordStakes(t, table)].filter(Boolean).join(' · ');
}

/** How far a tournament has come: `Round 2 of 3 · Paused`. */
export function wordStage({ tournament }: Words, { phase, paused, rounds, roundsPlanned }: Tournament): string {
  const stage = phase === 'playing' ? tournament.roundOf(rounds.length, roundsPlanned) : tournament.phases[phase];
  return paused && phase !== 'over' ? `${stage} · ${tournament.paused}` : stage;
}
