import { Piscina } from 'piscina';
import type { GameRecord } from '../game/record.js';
import type { Rules } from '../game/rules.js';
import { BotContestant, type BotSettings } from './bot-contestant.js';
import type { Scorecard } from './referee.js';
import { type Entrant, type Batch, type PlayedGame, runBatch } from './batch.js';
import type { StyleName } from './style-names.js';

export interface Tournament {
  readonly rules: Rules;
  readonly seed: string;
  readonly style: StyleName;
  readonly entrants: readonly Entrant[];
  readonly headToHead: boolean;
  /** The number of the first game, from 1. */
  readonly first: number;
  readonly games: number;
  readonly threads: number;
  /** The built form of `worker.ts`. */
  readonly workerFile: string;
  readonly bots: Omit<BotSettings, 'command'>;
  readonly onGame: (entrant: number, game: number, scorecard: Scorecard) => void;
  readonly onRecord?: (entrant: number, game: number, record: GameRecord) => void;
}

const GAMES_A_BATCH = 25;

/** Each entrant's scorecards, in the order of the games whatever thread played them. */
export async function runTournament(tournament: Tournament): Promise<Scorecard[][]> {
  const { rules, seed, style, entrants, first, games, threads, onGame, onRecord } = tournament;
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

  function report(seats: readonly number[], game: number, { scorecards, record }: PlayedGame): void {
    seats.forEach((entrant, seat) => {
      byEntrant[entrant][game - first] = scorecards[seat];
      onGame(entrant, game, scorecards[seat]);
    });
    if (record) onRecord?.(seats[0], game, record);
  }

  /** Takes games off the waiting list until it is empty. Several of these run at once. */
  async function playWaiting(seats: readonly number[], waiting: number[]): Promise<void> {
    const seated = seats.map((entrant) => entrants[entrant]);
    // Outside programs stay with the main thread, which can end them whatever happens.
    const outside = seated.some((entrant) => 'command' in entrant);
    const bots: BotContestant[] = [];
    function botFor(command: string, seat: number): BotContestant {
      bots[seat] ??= new BotContestant({ ...tournament.bots, command });
      return bots[seat];
    }
    try {
      while (waiting.length > 0) {
        const numbers = waiting.splice(0, outside ? 1 : GAMES_A_BATCH);
        const batch = { rules, seed, style, entrants: seated, games: numbers, keepRecords: !!onRecord };
        const played = await (outside ? runBatch(batch, botFor) : runOnThread(batch));
        played.forEach((game, step) => report(seats, numbers[step], game));
      }
    } finally {
      bots.forEach((bot) => bot.close());
    }
  }

  try {
    for (const seats of pairings) {
      const waiting = Array.from({ length: games }, (_, game) => first + game);
      await Promise.all(Array.from({ length: threads }, () => playWaiting(seats, waiting)));
    }
  } finally {
    await pool?.destroy();
  }
  return byEntrant;
}
