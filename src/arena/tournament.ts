import { Piscina } from 'piscina';
import type { Rules } from '../game/rules.js';
import { type Batch, type Entrant, playBatch, type PlayedGame } from './batch.js';
import type { Direction } from './bot-process.js';
import { Bot, BotContestant, type BotSettings, callRoll } from './bot.js';
import type { Scorecard } from './referee.js';
import { cut, type Schedule } from './schedule.js';

/** Each entrant shoots at drawn fleets, two play each other, or each plays every other. */
export type Format = 'shooting' | 'versus' | 'league';

/** The entrants at one table, by number: one to shoot at drawn fleets, or two to play each other. */
export type Seats = readonly number[];

export interface Fixture {
  readonly seats: Seats;
  /** For each seat, in the order of the games whatever thread played them. */
  readonly scorecards: Scorecard[][];
}

export interface Tournament extends Schedule {
  readonly rules: Rules;
  readonly seed: string;
  readonly style: Batch['style'];
  readonly entrants: readonly Entrant[];
  readonly format: Format;
  readonly threads: number;
  /** The built form of `batch.ts`. */
  readonly workerFile: string;
  readonly bots: Pick<BotSettings, 'moveTime' | 'log'>;
  readonly keepRecords: boolean;
  readonly onGame: (seats: Seats, game: PlayedGame) => void;
  /** Hears every line between the referee and a bot in the game numbered `first`. */
  readonly onLine?: (entrant: number, direction: Direction, line: string) => void;
}

/** Enough to outweigh the cost of a message to a thread, and few enough to share out `admiral`'s games evenly. */
const GAMES_A_BATCH = 10;

export function seatingsOf(format: Format, entrants: number): Seats[] {
  const all = Array.from({ length: entrants }, (_, entrant) => entrant);
  if (format === 'shooting') return all.map((entrant) => [entrant]);
  return all.flatMap((one) => all.slice(one + 1).map((two) => [one, two]));
}

export async function runTournament(tournament: Tournament): Promise<Fixture[]> {
  const { rules, seed, style, entrants, format, first, threads, keepRecords, onGame, onLine } = tournament;
  const bots = entrants.map((entrant) =>
    'command' in entrant ? new Bot({ ...tournament.bots, ...entrant }) : undefined,
  );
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

  /** Takes games off the waiting list until it is empty. Several of these run at once. */
  async function playWaiting({ seats, scorecards }: Fixture, waiting: Schedule[]): Promise<void> {
    const seated = seats.map((entrant) => entrants[entrant]);
    const contestants = seats.map((entrant) => bots[entrant] && new BotContestant(bots[entrant]));
    function botFor(seat: number, game: number): BotContestant {
      const contestant = contestants[seat]!;
      contestant.tap = game === first ? onLine?.bind(undefined, seats[seat]) : undefined;
      return contestant;
    }
    try {
      for (let part = waiting.shift(); part; part = waiting.shift()) {
        const batch = { ...part, rules, seed, style, entrants: seated, keepRecords };
        // Outside programs stay with the main thread, which can end them whatever happens.
        const played = contestants.some(Boolean) ? playBatch(batch, botFor) : await runOnThread(batch);
        for await (const game of played) {
          for (const seat of seats.keys()) scorecards[seat][game.number - first] = game.scorecards[seat];
          onGame(seats, game);
        }
      }
    } finally {
      contestants.forEach((contestant) => contestant?.close());
    }
  }

  async function playFixture(seats: Seats): Promise<Fixture> {
    const fixture = { seats, scorecards: seats.map(() => []) };
    const seatedBots = seats.flatMap((entrant) => bots[entrant] ?? []);
    const waiting = cut(tournament, seatedBots.length > 0 ? 1 : GAMES_A_BATCH);
    // One game goes ahead until its bots have started, so that no race decides which question was their first.
    const leader = playWaiting(fixture, waiting);
    await Promise.race([leader, Promise.all(seatedBots.map(({ started }) => started))]);
    await Promise.all([leader, ...Array.from({ length: threads - 1 }, () => playWaiting(fixture, waiting))]);
    return fixture;
  }

  if (format === 'league')
    await callRoll(
      bots.flatMap((bot) => bot ?? []),
      rules,
    );
  const fixtures: Fixture[] = [];
  try {
    for (const seats of seatingsOf(format, entrants.length)) fixtures.push(await playFixture(seats));
  } finally {
    await pool?.destroy();
  }
  return fixtures;
}
