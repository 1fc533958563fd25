import { pointsOf, type Scorecard } from './referee.js';
import { isLater, matchOf, type Schedule } from './schedule.js';

/** A mean, and half the width of its 95% confidence interval (normal approximation; `null` for one game or match). */
export interface Estimate {
  readonly mean: number;
  readonly margin: number | null;
}

type Measure = 'shots' | 'turns';

export interface Figures {
  readonly shots: Estimate;
  /** Head to head: the share of games won, with a draw as a half. */
  readonly wins?: Estimate;
  /** On drawn fleets: its shots less the first entrant's, game by game. */
  readonly difference?: Estimate;
  /** In a salvo, where a game is won in fewer turns and not in fewer shots: the same two figures in turns. */
  readonly turns?: Estimate;
  readonly turnsDifference?: Estimate;
}

export interface Standing extends Figures {
  readonly name: string;
  readonly median: number;
  /** In matches: the same figures without each match's first game, in which there is nothing to remember. */
  readonly later?: Figures;
  readonly moveMilliseconds: { readonly mean: number; readonly p99: number; readonly max: number };
  readonly forfeits: readonly { readonly game: number; readonly reason: string }[];
  /** The shots of each game, in order. */
  readonly games: readonly number[];
}

/** A value from the game of that number. */
export interface Sample {
  readonly game: number;
  readonly value: number;
}

/** The games of a match are not independent, so the interval is over matches: a ratio estimate, as they may differ in size. */
export function estimate(samples: readonly Sample[], matchLength?: number): Estimate {
  const mean = samples.reduce((sum, { value }) => sum + value, 0) / (samples.length || 1);
  const excess = new Map<number, number>();
  for (const { game, value } of samples) {
    const match = matchOf(game, matchLength);
    excess.set(match, (excess.get(match) ?? 0) + value - mean);
  }
  if (excess.size < 2) return { mean, margin: null };
  const squares = [...excess.values()].reduce((sum, value) => sum + value ** 2, 0);
  return { mean, margin: (1.96 * Math.sqrt((squares * excess.size) / (excess.size - 1))) / samples.length };
}

export function standings(
  names: readonly string[],
  results: readonly Scorecard[][],
  { first, match }: Schedule,
  headToHead: boolean,
  inTurns: boolean = false,
): Standing[] {
  const allGames = results[0].map((_, step) => first + step);
  const laterGames = allGames.filter((game) => isLater(game, match));

  function figures(entrant: number, games: readonly number[]): Figures {
    const own = results[entrant];
    function over(valueAt: (step: number) => number): Estimate {
      const samples = games.map((game) => ({ game, value: valueAt(game - first) }));
      return estimate(samples, match);
    }
    const mean = (measure: Measure): Estimate => over((step) => own[step][measure]);
    const gap = (measure: Measure): Estimate => over((step) => own[step][measure] - results[0][step][measure]);
    const means = { shots: mean('shots'), ...(inTurns && { turns: mean('turns') }) };
    if (headToHead) return { ...means, wins: over((step) => pointsOf(own[step])) };
    if (entrant === 0) return means;
    return { ...means, difference: gap('shots'), ...(inTurns && { turnsDifference: gap('turns') }) };
  }

  return results.map((scorecards, entrant) => {
    const games = scorecards.map(({ shots }) => shots);
    const times = Float64Array.from(scorecards.flatMap((scorecard) => scorecard.times)).sort();
    return {
      name: names[entrant],
      ...figures(entrant, allGames),
      median: games.toSorted((a, b) => a - b)[games.length >> 1],
      ...(laterGames.length > 0 && { later: figures(entrant, laterGames) }),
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
