import type { Scorecard } from './referee.js';

/** A mean, and half the width of its 95% confidence interval (normal approximation; `null` for one game). */
export interface Estimate {
  readonly mean: number;
  readonly margin: number | null;
}

export interface Standing {
  readonly name: string;
  readonly shots: Estimate;
  readonly median: number;
  /** Head to head: the share of games won. */
  readonly wins?: Estimate;
  /** On drawn fleets: its shots less the first entrant's, game by game. */
  readonly difference?: Estimate;
  readonly moveMilliseconds: { readonly mean: number; readonly p99: number; readonly max: number };
  readonly forfeits: readonly { readonly game: number; readonly reason: string }[];
  /** The shots of each game, in order. */
  readonly games: readonly number[];
}

export function estimate(values: readonly number[]): Estimate {
  const mean = values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return { mean, margin: values.length > 1 ? 1.96 * Math.sqrt(variance / values.length) : null };
}

export function standings(
  names: readonly string[],
  results: readonly Scorecard[][],
  first: number,
  headToHead: boolean,
): Standing[] {
  return results.map((scorecards, entrant) => {
    const games = scorecards.map(({ shots }) => shots);
    const times = Float64Array.from(scorecards.flatMap((scorecard) => scorecard.times)).sort();
    return {
      name: names[entrant],
      shots: estimate(games),
      median: games.toSorted((a, b) => a - b)[games.length >> 1],
      ...(headToHead && { wins: estimate(scorecards.map(({ won }) => Number(won))) }),
      ...(!headToHead &&
        entrant > 0 && { difference: estimate(games.map((shots, game) => shots - results[0][game].shots)) }),
      moveMilliseconds: {
        mean: times.reduce((sum, time) => sum + time, 0) / (times.length || 1),
        p99: times[Math.floor(times.length * 0.99)] ?? 0,
        max: times.at(-1) ?? 0,
      },
      forfeits: scorecards.flatMap(({ forfeit }, game) => (forfeit ? [{ game: first + game, reason: forfeit }] : [])),
      games,
    };
  });
}

/** For each entrant, the share of its games in each of at most `most` bins. Bin i starts at `from + i * width`. */
export function histogram(
  table: readonly Standing[],
  most: number,
): { from: number; width: number; shares: number[][] } {
  const all = table.flatMap(({ games }) => games);
  const [from, to] = [all.reduce((a, b) => Math.min(a, b)), all.reduce((a, b) => Math.max(a, b))];
  const width = Math.ceil((to - from + 1) / most);
  const shares = table.map(({ games }) => {
    const bins = Array<number>(Math.floor((to - from) / width) + 1).fill(0);
    for (const shots of games) bins[Math.floor((shots - from) / width)] += 1 / games.length;
    return bins;
  });
  return { from, width, shares };
}
