import { Piscina } from 'piscina';
import type { GameRecord } from '../game/record.js';
import type { Rules } from '../game/rules.js';
import { BotContestant, type BotSettings } from './bot-contestant.js';
import type { Showing } from './referee.js';
import { type Entrant, type Heat, type Played, runHeat } from './batch.js';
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
  readonly onGame: (entrant: number, game: number, showing: Showing) => void;
  readonly onRecord?: (entrant: number, game: number, record: GameRecord) => void;
}

const GAMES_A_BATCH = 25;

/** Each entrant's showings, in the order of the games whatever thread played them. */
export async function runTournament(tournament: Tournament): Promise<Showing[][]> {
  const { rules, seed, style, entrants, first, games, threads, onGame, onRecord } = tournament;
  const byEntrant = entrants.map((): Showing[] => []);
  const pairings = tournament.headToHead ? [[0, 1]] : entrants.map((_, entrant) => [entrant]);
  let pool: Piscina<Heat, Played[]> | undefined;

  function runOnThread(heat: Heat): Promise<Played[]> {
    pool ??= new Piscina({
      filename: tournament.workerFile,
      name: 'runHeat',
      minThreads: 1,
      maxThreads: threads,
      idleTimeout: 5000,
    });
    return pool.run(heat);
  }

  function report(seats: readonly number[], game: number, { showings, record }: Played): void {
    seats.forEach((entrant, seat) => {
      byEntrant[entrant][game - first] = showings[seat];
      onGame(entrant, game, showings[seat]);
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
        const heat = { rules, seed, style, entrants: seated, games: numbers, keepRecords: !!onRecord };
        const played = await (outside ? runHeat(heat, botFor) : runOnThread(heat));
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
