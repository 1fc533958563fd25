import type { Standing, TieBreak, TournamentFormat } from '../../protocol/tournaments.js';
import { byePoints, scorecardsOf, type Scorecard, type Progress } from './field.js';
import { beatenIn } from './knockout.js';

export const TIE_BREAKS: Record<TournamentFormat, readonly TieBreak[]> = {
  swiss: ['buchholz', 'sonneborn-berger', 'wins'],
  'round-robin': ['head-to-head', 'sonneborn-berger', 'wins'],
  knockout: [],
};

/** By points and then tie-breaks, or in a knockout by the round reached. Those who share a rank are in seeding order. */
export function standingsOf(progress: Progress): Standing[] {
  const { format, rounds } = progress;
  const measures = tieBreakMeasures(progress);
  const beaten = format === 'knockout' ? beatenIn(progress) : undefined;
  const rows = scorecardsOf(progress).map((card) => {
    const { entrant, points } = card;
    const tieBreaks = TIE_BREAKS[format].map((name) => measures[name](card));
    const beatenAt = beaten?.get(entrant.id);
    const out = entrant.out ?? (beatenAt === undefined ? undefined : ('eliminated' as const));
    // A player who left unbeaten is behind those who stayed, and ahead of those beaten so far.
    const merit = beaten ? [beatenAt ?? rounds.length + (out ? 0 : 1)] : [points, ...tieBreaks];
    const { id, name, bot } = entrant;
    return { merit, standing: { id, name, ...(bot && { bot }), points, tieBreaks, ...(out && { out }) } };
  });
  rows.sort((a, b) => compare(a.merit, b.merit));
  let rank = 1;
  return rows.map(({ merit, standing }, place) => {
    if (place > 0 && compare(rows[place - 1].merit, merit) !== 0) rank = place + 1;
    return { rank, ...standing };
  });
}

/**
 * Rounds that were not played count as in chess (FIDE's rules of 2023): a Swiss bye as a win over someone with the
 * player's own points, and the rounds that an opponent missed by leaving as draws.
 */
function tieBreakMeasures({ format, rounds }: Progress): Record<TieBreak, (card: Scorecard) => number> {
  const strength = ({ entrant, points, results, byes }: Scorecard): number =>
    format === 'swiss' && entrant.out ? points + (rounds.length - results.length - byes) / 2 : points;
  const forByes = ({ byes, points }: Scorecard): number => byes * byePoints(format) * points;
  const sum = ({ results }: Scorecard, term: (result: Scorecard['results'][number]) => number): number =>
    results.reduce((total, result) => total + term(result), 0);
  return {
    buchholz: (card) => sum(card, ({ opponent }) => strength(opponent)) + forByes(card),
    'sonneborn-berger': (card) => sum(card, ({ opponent, points }) => points * strength(opponent)) + forByes(card),
    'head-to-head': (card) => sum(card, ({ opponent, points }) => (opponent.points === card.points ? points : 0)),
    wins: (card) => sum(card, ({ points }) => Math.floor(points)),
  };
}

function compare(one: readonly number[], other: readonly number[]): number {
  const differs = one.findIndex((value, index) => value !== other[index]);
  return differs < 0 ? 0 : other[differs] - one[differs];
}
