import { type Estimate, type Figures, histogram, type Share, type Standing } from '../../../arena/statistics.js';
import { table } from '../../../terminal/render/layout.js';
import { printable } from '../../../terminal/text.js';
import { t } from '../../../words/terminal.js';

const BARS = ' ▁▂▃▄▅▆▇█';
const BINS = 48;

export function reportStandings(standings: readonly Standing[]): string[] {
  const rows = standings.map(({ name, median, moveMilliseconds: time, ...figures }) => [
    label(name),
    spell(figures.turns ?? figures.shots),
    String(median),
    spellOutcome(figures),
    [time.mean, time.p99, time.max].map((value, column) => value.toFixed(2 - column)).join('/'),
  ]);
  const median = standings[0].turns ? 'Median shots' : 'Median';
  const head = ['Entrant', meanHead(standings), median, outcomeHead(standings), 'ms avg/99%/max'];
  return [
    ...table([head, ...rows], [1, 2, 3, 4]),
    standings[0].wins ? '± and brackets give 95% confidence intervals.' : '± is a 95% confidence interval.',
    ...reportLater(standings),
    '',
    ...drawHistogram(standings),
    ...listForfeits(standings),
  ];
}

function reportLater(standings: readonly Standing[]): string[] {
  const rows = standings.flatMap(({ name, later }) =>
    later ? [[label(name), spell(later.turns ?? later.shots), spellOutcome(later)]] : [],
  );
  if (rows.length === 0) return [];
  const head = ['From game 2 on', meanHead(standings), outcomeHead(standings)];
  return ['', ...table([head, ...rows], [1, 2]), 'Intervals are over matches, not games.'];
}

function meanHead(standings: readonly Standing[]): string {
  return standings[0].turns ? 'Mean turns' : 'Mean shots';
}

function outcomeHead(standings: readonly Standing[]): string {
  if (standings[0].wins) return 'Won';
  return standings.length > 1 ? 'Gap to first' : '';
}

function spellOutcome({ wins, difference, turnsDifference }: Figures): string {
  return wins ? spellShare(wins) : spellGap(turnsDifference ?? difference);
}

export function spellShare({ mean, low, high }: Share): string {
  return `${percent(mean, 1)}% (${percent(low)}–${percent(high)})`;
}

export function percent(share: number, digits: number = 0): string {
  return (100 * share).toFixed(digits);
}

function spell({ mean, margin }: Estimate): string {
  return mean.toFixed(2) + (margin === null ? '' : ` ±${margin.toFixed(2)}`);
}

function spellGap(gap: Estimate | undefined): string {
  if (!gap) return '';
  return gap.mean > 0 ? `+${spell(gap)}` : spell(gap);
}

export function label(name: string): string {
  return printable([...name].length > 22 ? `…${[...name].slice(-21).join('')}` : name);
}

function drawHistogram(standings: readonly Standing[]): string[] {
  const { from, width, shares } = histogram(standings, BINS);
  const rows = shares.map((bins, entrant) => {
    const peak = Math.max(...bins);
    return [label(standings[entrant].name), bins.map((share) => BARS[Math.ceil((share / peak) * 8 - 1e-9)]).join('')];
  });
  const axis = shares[0].map((_, bin) => (bin % 6 === 0 ? String(from + bin * width).padEnd(6) : '')).join('');
  return table([...rows, ['shots', axis]]);
}

function listForfeits(standings: readonly Standing[]): string[] {
  return standings.flatMap(({ name, forfeits }) => [
    ...forfeits.slice(0, 3).map(({ game, reason }) => `${label(name)} forfeited game ${game}: it ${printable(reason)}`),
    ...(forfeits.length > 3 ? [`… and ${t.games(forfeits.length - 3)} more`] : []),
  ]);
}
