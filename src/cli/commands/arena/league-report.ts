import type { LeagueRow, Score } from '../../../arena/league.js';
import { table } from '../../../terminal/render/layout.js';
import { printable } from '../../../terminal/text.js';
import { t } from '../../../words/terminal.js';
import { label, percent, spellShare } from './report.js';

/** With more, the cross table's intervals would not fit across a screen. JSON and CSV have them all. */
const MOST_WITH_INTERVALS = 6;

export function reportLeague(rows: readonly LeagueRow[]): string[] {
  const over = rows[0].later ? ', over matches' : '';
  return [
    ...rankEntrants(rows),
    '',
    'The percentage of games that each row won against each column:',
    ...crossTable(rows),
    `Brackets hold a 95% confidence interval${over}.`,
    ...rows.flatMap(firstForfeit),
  ];
}

function rankEntrants(rows: readonly LeagueRow[]): string[] {
  const head = ['Rank', 'Entrant', 'Played', 'Won', 'Forfeited', 'Share won', rows[0].later ? 'From game 2 on' : ''];
  const body = rows.map(({ rank, name, played, won, forfeits, wins, later }) => [
    String(rank),
    label(name),
    ...[played, won, forfeits.length].map(String),
    spellShare(wins),
    later ? spellShare(later.wins) : '',
  ]);
  return table([head, ...body], [0, 2, 3, 4, 5, 6]);
}

/** Columns go by number, since a class's names would not fit across a screen. */
function crossTable(rows: readonly LeagueRow[]): string[] {
  const numbers = rows.map((_, row) => String(row + 1));
  function cell(score: Score | null): string {
    if (!score?.played) return '-';
    const { mean, low, high } = score.wins;
    return percent(mean) + (rows.length > MOST_WITH_INTERVALS ? '' : ` (${percent(low)}–${percent(high)})`);
  }
  const body = rows.map(({ name, against }, row) => [numbers[row], label(name), ...against.map(cell)]);
  return table([['', '', ...numbers], ...body], [0, ...rows.map((_, row) => row + 2)]);
}

function firstForfeit({ name, forfeits }: LeagueRow): string[] {
  if (forfeits.length === 0) return [];
  const [{ game, opponent, reason }] = forfeits;
  const where = `game ${game} against ${label(opponent)}`;
  return [`${label(name)} forfeited ${t.games(forfeits.length)}. In ${where}, it ${printable(reason)}`];
}
