import type { Pair } from '../../game/view.js';
import { gamesInPlay } from '../../protocol/tournament-games.js';
import type { Pairings, Progress } from './field.js';
import { knockoutRound, replaysDue } from './knockout.js';
import { roundRobinRound } from './round-robin.js';
import { swissRound } from './swiss.js';

export type Step =
  | { readonly type: 'wait' | 'over' }
  | ({ readonly type: 'round' } & Pairings)
  /** Further games for the latest round. */
  | { readonly type: 'replay'; readonly pairs: readonly Pair<string>[] };

const NEXT_ROUND = { swiss: swissRound, 'round-robin': roundRobinRound, knockout: knockoutRound };

/** An event ends sooner if too few players are left in it. */
export function roundsPlanned({ format, entrants: { length: size }, roundsWanted }: Omit<Progress, 'rounds'>): number {
  if (size < 2) return 0;
  const toMeetAll = size % 2 === 0 ? size - 1 : size;
  const toFindWinner = Math.ceil(Math.log2(size));
  if (format === 'swiss') return Math.min(roundsWanted ?? toFindWinner, toMeetAll);
  return format === 'knockout' ? toFindWinner : toMeetAll;
}

/** What a tournament that has begun does now. The same progress always gives the same step. */
export function nextStep(progress: Progress): Step {
  const { format, entrants, rounds } = progress;
  const pairs = format === 'knockout' ? replaysDue(progress) : [];
  if (pairs.length > 0) return { type: 'replay', pairs };
  if (gamesInPlay(progress).length > 0) return { type: 'wait' };

  const roundsLeft = roundsPlanned(progress) - rounds.length;
  if (roundsLeft <= 0 || entrants.filter(({ out }) => !out).length < 2) return { type: 'over' };
  const round = NEXT_ROUND[format](progress, roundsLeft);
  return round ? { type: 'round', ...round } : { type: 'over' };
}
