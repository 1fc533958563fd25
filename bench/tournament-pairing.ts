import { Random } from '../src/game/random.js';
import type { Round, TournamentFormat } from '../src/protocol/tournaments.js';
import type { Progress } from '../src/server/tournaments/field.js';
import { nextStep, roundsPlanned } from '../src/server/tournaments/pairing.js';
import { milliseconds, quantile, report } from './measure.js';

/** Players, rounds, and how many such events are played. */
const SWISS_EVENTS = [
  [256, 8, 5],
  [255, 30, 1],
  [6, 5, 100],
  [12, 11, 50],
  [24, 23, 10],
];

/** Swiss pairing alone, with no server. */
export function timePairing(): void {
  const rows = SWISS_EVENTS.map(([size, rounds, count]) => {
    const ids = Array.from({ length: size }, (_, seed) => String(seed));
    const events = Array.from({ length: count }, (_, seed) => playOut('swiss', ids, rounds, new Random(seed)));
    const times = events.flatMap(({ times }) => times);
    const short = events.filter(({ progress }) => progress.rounds.length < roundsPlanned(progress)).length;
    return [
      `${size} players, ${rounds} rounds`,
      ...[0.5, 1].map((share) => quantile(times, share).toFixed(1)),
      `${short} of ${count}`,
    ];
  });
  report([['Swiss pairing alone', 'median ms', 'worst ms', 'cut short'], ...rows]);
}

/** The first rounds of an event in which chance picks the winners, and how long each took to pair. */
export function playOut(
  format: TournamentFormat,
  ids: string[],
  count: number,
  random: Random,
): { progress: Progress; times: number[] } {
  const rounds: Round[] = [];
  const progress = { format, entrants: ids.map((id) => ({ id, name: id })), roundsWanted: count, rounds };
  const times = Array.from({ length: count }, () =>
    milliseconds(() => {
      const step = nextStep(progress);
      if (step.type !== 'round') return;
      const games = step.pairs.map((players) => ({ id: '', players, over: true, winner: random.pick(players) }));
      rounds.push({ games, byes: step.byes });
    }),
  );
  return { progress, times };
}
