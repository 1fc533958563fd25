import { pointsOf } from '../game/score.js';
import { isLater, type Schedule } from './schedule.js';
import { estimateShare, type Sample, type Share } from './statistics.js';
import type { Fixture } from './contest.js';

export interface Score {
  readonly played: number;
  /** A draw counts a half. */
  readonly won: number;
  /** The share of games won. */
  readonly wins: Share;
  /** In matches: the same without each match's first game. */
  readonly later?: { readonly wins: Share };
}

export interface LeagueRow extends Score {
  /** From 1. Entrants with the same share of wins share a rank. */
  readonly rank: number;
  readonly name: string;
  /** Its score against each entrant, in the order of the table. `null` against itself. */
  readonly against: readonly (Score | null)[];
  readonly forfeits: readonly { readonly opponent: string; readonly game: number; readonly reason: string }[];
}

/** The table of a round robin, best first. */
export function leagueTable(names: readonly string[], fixtures: readonly Fixture[], schedule: Schedule): LeagueRow[] {
  const results = names.map(() => names.map((): Sample[] => []));
  const forfeits = names.map((): LeagueRow['forfeits'][number][] => []);
  for (const { seats, scorecards } of fixtures) {
    seats.forEach((entrant, seat) => {
      const rival = seats[1 - seat];
      scorecards[seat].forEach((scorecard, step) => {
        const { forfeit } = scorecard;
        const game = schedule.first + step;
        results[entrant][rival].push({ game, value: pointsOf(scorecard) });
        if (forfeit) forfeits[entrant].push({ opponent: names[rival], game, reason: forfeit });
      });
    });
  }
  // Games of one number share their seeds across the pairs, so a total's interval counts them as one sample.
  const totals = results.map((row) => scoreOf(row.flat(), schedule));
  // By the share, since in a league that was stopped some have played more than others.
  const order = [...names.keys()].sort((a, b) => totals[b].wins.mean - totals[a].wins.mean);
  return order.map((entrant) => ({
    rank: 1 + totals.filter(({ wins }) => wins.mean > totals[entrant].wins.mean).length,
    name: names[entrant],
    ...totals[entrant],
    against: order.map((rival) => (rival === entrant ? null : scoreOf(results[entrant][rival], schedule))),
    forfeits: forfeits[entrant].sort((a, b) => a.game - b.game),
  }));
}

function scoreOf(samples: readonly Sample[], { match }: Schedule): Score {
  const later = samples.filter(({ game }) => isLater(game, match));
  return {
    played: samples.length,
    won: samples.reduce((sum, { value }) => sum + value, 0),
    wins: estimateShare(samples, match),
    ...(later.length > 0 && { later: { wins: estimateShare(later, match) } }),
  };
}
