import { Piscina } from 'piscina';
import type { GameRecord } from '../game/record.js';
import type { Rules } from '../game/rules.js';
import { BotContestant, type BotSettings } from './bot-contestant.js';
import type { Scorecard } from './referee.js';
import { type Entrant, type Batch, playBatch, type PlayedGame } from './batch.js';
import { cut, type Schedule } from './schedule.js';

export interface Tournament extends Schedule {
  readonly rules: Rules;
  readonly seed: string;
  readonly style: Batch['style'];
  readonly entrants: readonly Entrant[];
  readonly headToHead: boolean;
  readonly threads: number;
  /** The built form of `worker.ts`. */
  readonly workerFile: string;
  readonly bots: Omit<BotSettings, 'command'>;
  readonly onGame: (entrant: number, game: number, scorecard: Scorecard) => void;
  readonly onRecord?: (entrant: number, game: number, record: GameRecord) => void;
}

const GAMES_A_BATCH = 10;

/** Each entrant's scorecards, in the order of the games whatever thread played them. */
export async function runTournament(tournament: Tournament): Promise<Scorecard[][]> {
  const { rules, seed, style, entrants, first, threads, onGame, onRecord } = tournament;
  const byEntrant = entrants.map((): Scorecard[] => []);
  const pairings = tournament.headToHead ? [[0, 1]] : entrants.map((_, entrant) => [entrant]);
  let pool: Piscina<Batch, PlayedGame[]> | undefined;

  function runOnThread(batch: Batch): Promise<PlayedGame[]> {
    pool ??= new Piscina({
      filename: tournament.workerFile,
      name: 'runBatch',
      minThreads: 1,
      maxThreads: threads,
      idleTimeout: 5000,
    });
    return pool.run(batch);
  }

  function report(seats: readonly number[], { number: game, scorecards, record }: PlayedGame): void {
    seats.forEach((entrant, seat) => {
      byEntrant[entrant][game - first] = scorecards[seat];
      onGame(entrant, game, scorecards[seat]);
    });
    if (record) onRecord?.(seats[0], game, record);
  }

  /** Takes games off the waiting list until it is empty. Several of these run at once. */
  async function playWaiting(seats: readonly number[], waiting: Schedule[]): Promise<void> {
    const seated = seats.map((entrant) => entrants[entrant]);
    const bots = seated.map((entrant) =>
      'command' in entrant ? new BotContestant({ ...tournament.bots, command: entrant.command }) : undefined,
    );
    try {
      for (let part = waiting.shift(); part; part = waiting.shift()) {
        const batch = { ...part, rules, seed, style, entrants: seated, keepRecords: !!onRecord };
        // Outside programs stay with the main thread, which can end them whatever happens.
        const played = bots.some(Boolean) ? playBatch(batch, (seat) => bots[seat]!) : await runOnThread(batch);
        for await (const game of played) report(seats, game);
      }
    } finally {
      bots.forEach((bot) => bot?.close());
    }
  }

  try {
    for (const seats of pairings) {
      const waiting = cut(tournament, seats.some((entrant) => 'command' in entrants[entrant]) ? 1 : GAMES_A_BATCH);
      await Promise.all(Array.from({ length: threads }, () => playWaiting(seats, waiting)));
    }
  } finally {
    await pool?.destroy();
  }
  return byEntrant;
}
