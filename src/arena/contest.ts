import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Rules } from '../game/rules.js';
import type { Batch, Entrant, PlayedGame } from './batch.js';
import type { Direction, Tap } from './bot-process.js';
import { Bot } from './bot.js';
import type { Scorecard } from './referee.js';
import { cut, type Schedule } from './schedule.js';
import { GAMES_A_SITTING, playSitting, type SeatedGame, tryOut } from './sitting.js';

/** Each entrant shoots at drawn fleets, two play each other, or each plays every other. */
export type Format = 'shooting' | 'versus' | 'league';

/** The entrants at one table, by number: one to shoot at drawn fleets, or two to play each other. */
export type Seats = readonly number[];

export interface Fixture {
  readonly seats: Seats;
  /** For each seat, in the order of the games whatever thread played them. A game that was not played is a hole. */
  readonly scorecards: Scorecard[][];
}

/** All the games of one run of the arena. */
export interface Contest extends Schedule {
  readonly rules: Rules;
  readonly seed: string;
  readonly style: Batch['style'];
  readonly entrants: readonly Entrant[];
  readonly format: Format;
  readonly threads: number;
  /** The built form of `batch.ts`. */
  readonly workerFile: string;
  readonly moveTime: number;
  readonly launcher?: readonly string[];
  /** Gives what takes a bot's standard error. */
  readonly logFor: (entrant: number) => (text: Buffer) => void;
  /** A league's games with a bot have their records in any case, for its report. */
  readonly keepRecords: boolean;
  /** Ends the run early, with the games that are over. */
  readonly stop: AbortSignal;
  readonly onGame: (seats: Seats, game: SeatedGame) => void;
  /** Hears every line between the referee and a bot in the game numbered `first`. */
  readonly onLine?: (entrant: number, direction: Direction, line: string) => void;
}

export interface Outcome {
  readonly fixtures: readonly Fixture[];
  /** In a league, the entrants that could not start. Elsewhere that is an error. */
  readonly nonStarters: readonly number[];
}

/** Enough to outweigh the cost of a message to a thread, and few enough to share out `admiral`'s games evenly. */
const GAMES_A_BATCH = 10;

export function seatingsOf(format: Format, entrants: number): Seats[] {
  const all = Array.from({ length: entrants }, (_, entrant) => entrant);
  if (format === 'shooting') return all.map((entrant) => [entrant]);
  return all.flatMap((one) => all.slice(one + 1).map((two) => [one, two]));
}

export async function playContest(contest: Contest): Promise<Outcome> {
  const { rules, seed, style, entrants, format, first, moveTime, launcher, stop, onLine } = contest;
  const bots = entrants.map((entrant, number) =>
    'level' in entrant ? undefined : new Bot({ ...entrant, moveTime, launcher, log: contest.logFor(number) }),
  );
  const hasBot = ({ seats }: Fixture): boolean => seats.some((entrant) => bots[entrant]);
  // Bots play against the clock, and one that had to wait for a core could be late.
  const threads = bots.some(Boolean) ? Math.min(contest.threads, availableParallelism()) : contest.threads;
  const fixtures = seatingsOf(format, entrants.length).map((seats): Fixture => ({
    seats,
    scorecards: seats.map(() => []),
  }));
  let pool: Piscina<Batch, PlayedGame[]> | undefined;
  // Each thread listens.
  setMaxListeners(0, stop);

  async function play(fixture: Fixture, part: Schedule, onCleared?: () => void): Promise<void> {
    const { seats, scorecards } = fixture;
    const keepRecords = contest.keepRecords || (format === 'league' && hasBot(fixture));
    const batch = { ...part, rules, seed, style, entrants: seats.map((entrant) => entrants[entrant]), keepRecords };
    function onGame(game: SeatedGame): void {
      for (const seat of seats.keys()) scorecards[seat][game.number - first] = game.scorecards[seat];
      contest.onGame(seats, game);
    }
    if (hasBot(fixture)) {
      const tapFor = (seat: number, game: number): Tap | undefined =>
        game === first ? onLine?.bind(undefined, seats[seat]) : undefined;
      return playSitting({ batch, bots: seats.map((entrant) => bots[entrant]), stop, tapFor, onGame, onCleared });
    }
    pool ??= new Piscina({
      filename: contest.workerFile,
      name: 'runBatch',
      minThreads: 1,
      maxThreads: threads,
      idleTimeout: 5000,
    });
    try {
      (await pool.run(batch, { signal: stop })).forEach(onGame);
    } catch (error) {
      if (!stop.aborted) throw error;
    }
  }

  /** For each bot, what its next sitting waits for. */
  const gates = new Map<Bot, Promise<unknown>>();

  /**
   * In a league a bot has one sitting at a time, in a fixed order, so that even files that it keeps give the same
   * marks. Elsewhere its first sitting goes ahead alone, until it is known whether the bot starts and answers.
   */
  async function playInTurn(fixture: Fixture, part: Schedule): Promise<void> {
    const seated = fixture.seats.flatMap((entrant) => bots[entrant] ?? []);
    const earlier = seated.flatMap((bot) => gates.get(bot) ?? []);
    const leads = format !== 'league' && earlier.length === 0;
    let open = (): void => {};
    const gate = new Promise<void>((resolve) => {
      open = resolve;
    });
    if (leads || format === 'league') for (const bot of seated) gates.set(bot, gate);
    await Promise.all(earlier);
    if (!stop.aborted) await play(fixture, part, leads ? open : undefined);
    open();
  }

  if (format === 'league') {
    await shareOut(bots, threads, stop, async (bot) => {
      if (bot) bot.absence = await tryOut(bot, rules, stop);
    });
  }
  // In rounds, within which no entrant is in two pairs. So a run that is stopped has played each about as often.
  const roundOf = ({ seats: [one, two = 0] }: Fixture): number => (one + two) % entrants.length;
  const parts = fixtures
    .flatMap((fixture) =>
      cut(contest, hasBot(fixture) ? GAMES_A_SITTING : GAMES_A_BATCH).map((part) => ({ fixture, part })),
    )
    .sort((a, b) => a.part.first - b.part.first || roundOf(a.fixture) - roundOf(b.fixture));
  try {
    await shareOut(parts, threads, stop, ({ fixture, part }) => playInTurn(fixture, part));
  } finally {
    await pool?.destroy();
  }
  const nonStarters = bots.flatMap((bot, entrant) => (bot?.absence?.forfeit.fault?.code === 'exit' ? entrant : []));
  return { fixtures, nonStarters };
}

/** Begins the tasks in their order, with at most `threads` under way. */
async function shareOut<Task>(
  tasks: readonly Task[],
  threads: number,
  stop: AbortSignal,
  run: (task: Task) => Promise<void>,
): Promise<void> {
  let next = 0;
  async function work(): Promise<void> {
    while (next < tasks.length && !stop.aborted) await run(tasks[next++]);
  }
  await Promise.all(Array.from({ length: threads }, work));
}
