import { createHash } from 'node:crypto';
import type { Cell } from '../game/cell.js';
import type { Rules } from '../game/rules.js';
import type { Placement } from '../game/berths.js';
import type { Contestant, Debrief, ShotResult } from '../play/contestant.js';
import { Forfeit, type Opponent } from '../play/opponent.js';
import { ProgramOpponent } from '../play/program-opponent.js';
import { readCells, readFleet } from './answers.js';
import { BotProcess, cannotRun, type Direction, type Tap } from './bot-process.js';
import { type BotProgram, launch } from './launch.js';

export type BotSettings = BotProgram & {
  /** What errors call it, if not by its command. */
  readonly name?: string;
  /** The words of a program that starts it. */
  readonly launcher?: readonly string[];
  /** In milliseconds. */
  readonly moveTime: number;
  /** Takes what the bot writes to standard error. */
  readonly log: (text: Buffer) => void;
};

/** How a bot's game ended, for its author. */
export interface Trace {
  /** The last lines to and from it. */
  readonly lines: readonly (readonly [Direction, string])[];
  /** The end of its standard error. */
  readonly lastWords: string;
}

/** Why a bot is no longer run, and forfeits its games at once. */
export interface Absence {
  readonly forfeit: Forfeit;
  readonly trace: Trace;
}

/** Enough to show a question, its answer and what led to them. */
const LINES_TRACED = 6;

/** A mistake in the command or in the program's set-up. */
export class CannotStart extends Error {
  readonly forfeit: Forfeit;

  constructor(settings: BotSettings, { message, fault }: Forfeit) {
    const name = settings.name ?? ('command' in settings ? settings.command : settings.file);
    super(`The bot "${name}" could not start: it ${message}`);
    this.forfeit = new Forfeit(`could not start: it ${message}`, fault);
  }
}

/** An outside program, across all the processes that run it. Its first question shows whether it can start. */
export class Bot {
  readonly settings: BotSettings;
  absence: Absence | undefined;
  #started = false;

  constructor(settings: BotSettings) {
    this.settings = settings;
  }

  /** Waits for an answer from one of its processes. */
  async hear(answer: Promise<string>): Promise<string> {
    const outcome = await answer.catch((fault: Forfeit) => fault);
    if (outcome instanceof Forfeit && outcome.fault?.code === 'exit' && !this.#started)
      throw new CannotStart(this.settings, outcome);
    this.#started = true;
    if (outcome instanceof Error) throw outcome;
    return outcome;
  }
}

/** A seed for a bot. It is a one-way hash, so it tells nothing of the other streams of the same run. */
export function botSeed(...names: readonly (string | number)[]): number {
  return createHash('sha256').update(names.join('/')).digest().readUInt32BE() >>> 1;
}

export class BotContestant implements Contestant {
  /** While set, hears every line to and from the bot. */
  tap: Tap | undefined;
  absence: Absence | undefined;
  /** Settles once the process that was last closed has gone. */
  closed: Promise<void> | undefined;
  readonly #bot: Bot;
  #process: BotProcess | undefined;
  /** Outlasts `close`, for the trace. */
  #latest: BotProcess | undefined;
  #lines: (readonly [Direction, string])[] = [];
  #notRunning = new Forfeit('is not running');

  constructor(bot: Bot) {
    this.#bot = bot;
    this.absence = bot.absence;
  }

  /** Of its latest game, up to its last answer or the question that it left open. */
  get trace(): Trace {
    return this.absence?.trace ?? { lines: [...this.#lines], lastWords: this.#latest?.lastWords ?? '' };
  }

  start(rules: Rules, seed: number, opponent?: string): void {
    if (this.absence) return;
    this.#lines = [];
    this.#process ??= this.#launch(seed);
    this.#latest = this.#process;
    this.#process?.tell({ type: 'start', rules, seed, opponent });
  }

  async place(): Promise<Placement[]> {
    return readFleet(await this.#ask({ type: 'place' }));
  }

  async shoot(count: number): Promise<Cell[]> {
    return readCells(await this.#ask({ type: 'shoot', count }));
  }

  result({ cell, outcome, ship, report }: ShotResult): void {
    this.#process?.tell({ type: 'result', cell, outcome, ship, report });
  }

  end(debrief: Debrief): void {
    const lines = [...this.#lines];
    this.#process?.tell({ type: 'end', ...debrief });
    this.#lines = lines;
  }

  close(): void {
    this.closed = this.#process?.close() ?? this.closed;
    this.#process = undefined;
  }

  #launch(seed: number): BotProcess | undefined {
    const { settings } = this.#bot;
    try {
      return new BotProcess(launch(settings, seed, settings.launcher), settings.log, (direction, line) => {
        if (this.#lines.push([direction, line]) > LINES_TRACED) this.#lines.shift();
        this.tap?.(direction, line);
      });
    } catch (error) {
      this.#notRunning = cannotRun(error as Error);
      return undefined;
    }
  }

  #ask(message: object): Promise<string> {
    if (this.absence) return Promise.reject(this.absence.forfeit);
    return this.#bot.hear(this.#process?.ask(message, this.#bot.settings.moveTime) ?? Promise.reject(this.#notRunning));
  }
}

/** An outside program as the opponent of each game of a match, given that game's seed. Each game has its own process. */
export function botOpponents(settings: BotSettings): (seed: string) => Opponent {
  const bot = new Bot(settings);
  return (seed) => {
    const contestant = new BotContestant(bot);
    const opponent = new ProgramOpponent({ contestant, participant: { kind: 'bot' }, seed: botSeed(seed) });
    return {
      participant: opponent.participant,
      move: (view) => opponent.move(view),
      leave(view) {
        opponent.leave(view);
        contestant.close();
      },
    };
  };
}

/** Asks each bot for a fleet in a game that is not played, and throws if one can't start. */
export async function callRoll(bots: readonly Bot[], rules: Rules): Promise<void> {
  for (const bot of bots) {
    const contestant = new BotContestant(bot);
    try {
      contestant.start(rules, 0);
      await contestant.place();
      contestant.end({});
    } catch (error) {
      // A bot that runs but answers badly takes part, and forfeits its games.
      if (!(error instanceof Forfeit)) throw error;
    } finally {
      contestant.close();
    }
  }
}
