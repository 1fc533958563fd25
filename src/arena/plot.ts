import { histogram, type Standing } from './statistics.js';

/** Okabe and Ito's colours, which colour-blind readers can tell apart. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#000000'];
const [WIDTH, LEFT, RIGHT, TOP, BOTTOM] = [760, 60, 740, 44, 320];

/** The distribution of each entrant's shots, as an SVG picture. */
export function plot(title: string, table: readonly Standing[]): string {
  const { from, width, shares } = histogram(table, 50);
  const to = from + shares[0].length * width;
  const peak = Math.ceil(Math.max(...shares.flat()) * 25) / 25;
  const x = (shots: number): string => (LEFT + ((shots - from) / (to - from)) * (RIGHT - LEFT)).toFixed(1);
  const y = (share: number): string => (BOTTOM - (share / peak) * (BOTTOM - TOP)).toFixed(1);
  const text = (left: number | string, top: number | string, anchor: string, words: string): string =>
    `<text x="${left}" y="${top}" text-anchor="${anchor}">${escape(words)}</text>`;

  const parts = [
    text(LEFT, 24, 'start', title),
    text(WIDTH / 2, BOTTOM + 38, 'middle', `shots in a game (share of games, in bins of ${width})`),
  ];
  for (const share of [0, 0.25, 0.5, 0.75, 1].map((part) => part * peak)) {
    parts.push(
      `<path d="M${LEFT} ${y(share)}H${RIGHT}" stroke="#ddd"/>`,
      text(LEFT - 8, y(share), 'end', `${Math.round(share * 100)}%`),
    );
  }
  const tick = to - from > 150 ? 50 : 10;
  for (let shots = Math.ceil(from / tick) * tick; shots <= to; shots += tick)
    parts.push(text(x(shots), BOTTOM + 18, 'middle', String(shots)));
  table.forEach(({ name, shots }, entrant) => {
    const pen = `fill="none" stroke="${COLOURS[entrant % COLOURS.length]}" stroke-width="2.5"`;
    const points = shares[entrant].map((share, bin) => `${x(from + bin * width + (width - 1) / 2)},${y(share)}`);
    const row = BOTTOM + 62 + entrant * 20;
    parts.push(`<polyline points="${points.join(' ')}" ${pen}/>`, `<path d="M${LEFT} ${row - 4}h24" ${pen}/>`);
    parts.push(text(LEFT + 32, row, 'start', `${name}: mean ${shots.mean.toFixed(2)}`));
  });
  const height = BOTTOM + 60 + table.length * 20;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="13">`,
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    ...parts,
    '</svg>\n',
  ].join('\n');
}

function escape(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ').replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
