import type { Pair } from '../../game/view.js';
import type { Member } from '../../protocol/club.js';
import { pointsFrom } from '../../protocol/tournament-games.js';
import type { Round, TournamentFormat } from '../../protocol/tournaments.js';

export interface Entrant extends Member {
  readonly out?: 'withdrew' | 'removed';
}

/** All that pairings and standings are worked out from. */
export interface Progress {
  readonly format: TournamentFormat;
  /** The top seed first. Who they are, and their order, must not change after the start. */
  readonly entrants: readonly Entrant[];
  /** Only a Swiss can choose. */
  readonly roundsWanted: number | null;
  readonly rounds: readonly Round[];
}

/** A round to be played. */
export interface Pairings extends Omit<Round, 'games'> {
  /** By seat, so the first fires first. */
  readonly pairs: readonly Pair<string>[];
}

/** An entrant with what they have done so far. */
export interface Scorecard {
  readonly entrant: Entrant;
  /** 0 is the top seed. */
  readonly seed: number;
  /** Their finished games, and the points that each gave them. */
  readonly results: { readonly opponent: Scorecard; readonly points: number }[];
  points: number;
  byes: number;
  /** How much more often they have fired first than second. */
  firstShotLead: number;
  /** 1 if they fired first in their latest game, -1 if second, 0 before any. */
  latestLead: number;
}

/** In seeding order. */
export function scorecardsOf({ format, entrants, rounds }: Progress): Scorecard[] {
  const cards = entrants.map((entrant, seed): Scorecard => ({
    entrant,
    seed,
    results: [],
    points: 0,
    byes: 0,
    firstShotLead: 0,
    latestLead: 0,
  }));
  const byId = new Map(cards.map((card) => [card.entrant.id, card]));
  for (const { games, byes } of rounds) {
    for (const game of games) {
      const seated = game.players.map((id) => byId.get(id)!);
      seated.forEach((card, seat) => {
        card.latestLead = seat === 0 ? 1 : -1;
        card.firstShotLead += card.latestLead;
        if (!game.over) return;
        const points = pointsFrom(game, card.entrant.id);
        card.points += points;
        card.results.push({ opponent: seated[1 - seat], points });
      });
    }
    for (const id of byes) {
      const card = byId.get(id)!;
      card.byes++;
      card.points += byePoints(format);
    }
  }
  return cards;
}

export function byePoints(format: TournamentFormat): number {
  return format === 'swiss' ? 1 : 0;
}

/** Whoever has fired first less often does so now, or else whoever did not last time. Failing that, tables alternate. */
export function seat(one: Scorecard, other: Scorecard, table: number): Pair<string> {
  const swapped = (one.firstShotLead - other.firstShotLead || one.latestLead - other.latestLead || table % 2) > 0;
  return swapped ? [other.entrant.id, one.entrant.id] : [one.entrant.id, other.entrant.id];
}
