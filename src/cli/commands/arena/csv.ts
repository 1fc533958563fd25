import { stringify } from 'csv-stringify/sync';
import type { LeagueRow } from '../../../arena/league.js';
import type { Estimate, Figures, Standing } from '../../../arena/statistics.js';
import { printable } from '../../../terminal/text.js';

type Field = readonly [heading: string, value: string | number | null | undefined];

export function standingsAsCsv(standings: readonly Standing[]): string {
  const rows = standings.map(({ name, games, shots, median, wins, difference, later, forfeits, ...rest }): Field[] => [
    ['entrant', printable(name)],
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
  ]);
  return asCsv(rows);
}

export function leagueAsCsv(table: readonly LeagueRow[]): string {
  const rows = table.map(({ rank, name, played, won, forfeits, wins, later, against }): Field[] => [
    ['rank', rank],
    ['entrant', printable(name)],
    ['played', played],
    ['won', won],
    ['forfeited', forfeits.length],
    ...withMargin('wins', wins),
    ...withMargin('later wins', later?.wins),
    ...against.flatMap((score, rival) => withMargin(`against ${printable(table[rival].name)}`, score?.wins)),
  ]);
  return asCsv(rows);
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

function asCsv(rows: readonly Field[][]): string {
  const headings = rows[0].map(([heading]) => heading);
  const values = rows.map((row) => row.map(([, value]) => value));
  // A spreadsheet set to split at semicolons must not find a formula in the middle of a name either.
  return stringify([headings, ...values], { escape_formulas: true, quoted_string: true });
}
