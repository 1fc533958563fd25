import type { LeagueRow } from '../../../arena/league.js';
import type { Estimate, Figures, Share, Standing } from '../../../arena/statistics.js';
import type { Value } from '../../../protocol/csv.js';
import { asCsv } from '../../csv.js';

type Field = readonly [heading: string, value: Value];

export function standingsAsCsv(standings: readonly Standing[]): string {
  const rows = standings.map(({ name, games, shots, median, wins, difference, later, forfeits, ...rest }): Field[] => [
    ['entrant', name],
    ['played', games.length],
    ['forfeited', forfeits.length],
    ['median', median],
    ...withMargin('shots', shots),
    ...withMargin('wins', wins),
    ...withMargin('difference', difference),
    ...withMargin('later shots', later?.shots),
    ...withMargin('later wins', later?.wins),
    ...withMargin('later difference', later?.difference),
    ...inTurns('turns', rest),
    ...inTurns('later turns', later),
    ...interval(wins),
    ['first forfeit', forfeits[0]?.reason],
  ]);
  return withHeadings(rows);
}

export function leagueAsCsv(table: readonly LeagueRow[]): string {
  const rows = table.map(({ rank, name, played, won, forfeits, wins, later, against }): Field[] => [
    ['rank', rank],
    ['entrant', name],
    ['played', played],
    ['won', won],
    ['forfeited', forfeits.length],
    ...withMargin('wins', wins),
    ...withMargin('later wins', later?.wins),
    ...against.flatMap((score, rival) =>
      withMargin(`against ${table[rival].name}`, score?.played ? score.wins : undefined),
    ),
    ...interval(wins),
    ['first forfeit', forfeits[0]?.reason],
  ]);
  return withHeadings(rows);
}

function inTurns(heading: string, figures: Pick<Figures, 'turns' | 'turnsDifference'> | undefined): Field[] {
  if (!figures?.turns) return [];
  return [...withMargin(heading, figures.turns), ...withMargin(`${heading} difference`, figures.turnsDifference)];
}

function withMargin(heading: string, estimate: Estimate | undefined): Field[] {
  return [
    [heading, estimate?.mean],
    [`${heading} margin`, estimate?.margin],
  ];
}

/** Wilson's interval is lopsided, so a margin alone does not give it. */
function interval(share: Share | undefined): Field[] {
  return [
    ['wins low', share?.low],
    ['wins high', share?.high],
  ];
}

function withHeadings(rows: readonly Field[][]): string {
  return asCsv([rows[0].map(([heading]) => heading), ...rows.map((row) => row.map(([, value]) => value))]);
}
