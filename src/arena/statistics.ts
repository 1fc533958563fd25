import jStat from 'jstat';
import { pointsOf } from '../game/score.js';
import type { Scorecard } from './referee.js';
import { isLater, matchOf, type Schedule } from './schedule.js';

/** A mean, and half the width of its 95% confidence interval (Student's; `null` for one game or match). */
export interface Estimate {
  readonly mean: number;
  readonly margin: number | null;
}

/** A share, with Wilson's 95% interval. That is lopsided, and `margin` is its longer side. */
export interface Share extends Estimate {
  readonly low: number;
  readonly high: number;
}

/** The normal distribution's 97.5th percentile. */
const Z = 1.959964;

type Measure = 'shots' | 'turns';

export interface Figures {
  readonly shots: Estimate;
  /** Head to head: the share of games won, with a draw as a half. */
  readonly wins?: Share;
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

/** The games of a match are not independent, so a mean's variance is over matches: a ratio estimate, as they may differ in size. */
function spreadOf(
  samples: readonly Sample[],
  matchLength?: number,
): { mean: number; variance: number; matches: number } {
  const mean = samples.reduce((sum, { value }) => sum + value, 0) / (samples.length || 1);
  const excess = new Map<number, number>();
  for (const { game, value } of samples) {
    const match = matchOf(game, matchLength);
    excess.set(match, (excess.get(match) ?? 0) + value - mean);
  }
  const squares = [...excess.values()].reduce((sum, value) => sum + value ** 2, 0);
  return { mean, variance: squares / samples.length ** 2, matches: excess.size };
}

export function estimate(samples: readonly Sample[], matchLength?: number): Estimate {
  const { mean, variance, matches } = spreadOf(samples, matchLength);
  if (matches < 2) return { mean, margin: null };
  return { mean, margin: jStat.studentt.inv(0.975, matches - 1) * Math.sqrt((variance * matches) / (matches - 1)) };
}

/** For values from 0 to 1. Games in matches count as the number of independent ones that would vary as much. */
export function estimateShare(samples: readonly Sample[], matchLength?: number): Share {
  const { mean, variance, matches } = spreadOf(samples, matchLength);
  if (matches === 0) return { mean, margin: null, low: 0, high: 1 };
  // Matches that all went alike, but for rounding, say nothing of how games vary, so each counts as one.
  const worth = variance > 1e-20 ? (mean * (1 - mean)) / variance : samples.length / (matchLength ?? 1);
  const games = Math.min(samples.length, Math.max(matches, worth));
  const centre = (games * mean + Z ** 2 / 2) / (games + Z ** 2);
  const half = (Z * Math.sqrt(games * mean * (1 - mean) + Z ** 2 / 4)) / (games + Z ** 2);
  const low = mean === 0 ? 0 : centre - half;
  const high = mean === 1 ? 1 : centre + half;
  return { mean, margin: Math.max(mean - low, high - mean), low, high };
}

/** A run that was stopped leaves holes in `results`. Those games are left out, as is an entrant that played none. */
export function standings(
  names: readonly string[],
  results: readonly Scorecard[][],
  { first, match }: Schedule,
  headToHead: boolean,
  inTurns: boolean = false,
): Standing[] {
  function figures(entrant: number, games: readonly number[]): Figures {
    const own = results[entrant];
    const sample = (valueAt: (step: number) => number, among = games): Sample[] =>
      among.map((game) => ({ game, value: valueAt(game - first) }));
    const mean = (measure: Measure): Estimate =>
      estimate(
        sample((step) => own[step][measure]),
        match,
      );
    const means = { shots: mean('shots'), ...(inTurns && { turns: mean('turns') }) };
    if (headToHead)
      return {
        ...means,
        wins: estimateShare(
          sample((step) => pointsOf(own[step])),
          match,
        ),
      };
    const shared = games.filter((game) => results[0][game - first]);
    if (entrant === 0 || shared.length === 0) return means;
    const gap = (measure: Measure): Estimate =>
      estimate(
        sample((step) => own[step][measure] - results[0][step][measure], shared),
        match,
      );
    return { ...means, difference: gap('shots'), ...(inTurns && { turnsDifference: gap('turns') }) };
  }

  return results.flatMap((scorecards, entrant) => {
    const played = scorecards.flatMap((_, step) => first + step);
    if (played.length === 0) return [];
    const laterGames = played.filter((game) => isLater(game, match));
    const games = scorecards.flatMap(({ shots }) => shots);
    const times = Float64Array.from(scorecards.flatMap((scorecard) => scorecard.times)).sort();
    return {
      name: names[entrant],
      ...figures(entrant, played),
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
