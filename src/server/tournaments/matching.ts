import blossom from 'edmonds-blossom-fixed';
import { Random } from '../../game/random.js';

/** Two of an even number of players, counted from 0, who may meet, and what is lost if they do: a whole number. */
export type Meeting = readonly [one: number, other: number, cost: number];

/** bench/tournament-pairing.ts counts the events that end too soon for want of more. */
const ATTEMPTS = 16;

/** The round that seats all `size` players at the least cost, if any does. */
export function cheapestRound(size: number, meetings: readonly Meeting[]): Meeting[] | null {
  const mates = blossom(
    meetings.map(([one, other, cost]) => [one, other, -cost]),
    true,
  );
  const round = meetings.filter(([one, other]) => mates[one] === other);
  return round.length === size / 2 ? round : null;
}

/**
 * A cheap round after which `later` more can still be paired: the cheapest, or else the cheapest that lacks one of its
 * meetings, or else the first of any whole schedule. If there seems to be none, the cheapest.
 */
export function farSightedRound(size: number, meetings: readonly Meeting[], later: number): Meeting[] | null {
  const best = cheapestRound(size, meetings);
  const leavesEnough = (round: Meeting[]): boolean => schedule(size, without(meetings, round), later) !== null;
  if (!best || leavesEnough(best)) return best;
  const whole = schedule(size, meetings, later + 1);
  if (!whole) return best;
  const others = best
    .map((meeting) => cheapestRound(size, without(meetings, [meeting])))
    .filter((round) => round !== null)
    .sort((a, b) => costOf(a) - costOf(b));
  return others.find(leavesEnough) ?? whole[0];
}

/**
 * `count` rounds with no meeting twice, sought by chance, since to be sure is NP-hard. The draw for a round depends
 * only on the meetings and rounds left, so once a schedule has been found, the rest of it is found again next round.
 */
function schedule(size: number, meetings: readonly Meeting[], count: number): Meeting[][] | null {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const rounds: Meeting[][] = [];
    for (let left = meetings; rounds.length < count;) {
      const random = new Random(attempt, count - rounds.length);
      const round = cheapestRound(
        size,
        left.map(([one, other]) => [one, other, random.below(size)]),
      );
      if (!round) break;
      rounds.push(round);
      left = without(left, round);
    }
    if (rounds.length === count) return rounds;
    if (rounds.length === 0) break;
  }
  return null;
}

function without(meetings: readonly Meeting[], taken: readonly Meeting[]): Meeting[] {
  const mates = new Map(taken.map(([one, other]) => [one, other]));
  return meetings.filter(([one, other]) => mates.get(one) !== other);
}

function costOf(round: readonly Meeting[]): number {
  return round.reduce((sum, [, , cost]) => sum + cost, 0);
}
