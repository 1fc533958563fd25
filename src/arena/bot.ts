import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import type { Cell } from '../game/cell.js';
import type { Rules } from '../game/rules.js';
import { cellSchema, fleetSchema } from '../game/schemas.js';
import type { Placement } from '../game/berths.js';
import type { Contestant, Debrief, ShotResult } from '../play/contestant.js';
import { Forfeit, type Opponent } from '../play/opponent.js';
import { ProgramOpponent } from '../play/program-opponent.js';
import { BotProcess, Death, type Tap } from './bot-process.js';

export interface BotSettings {
  readonly command: string;
  /** What errors call it, if not by its command. */
  readonly name?: string;
  /** In milliseconds. */
  readonly moveTime: number;
  /** Takes what the bot writes to standard error. */
  readonly log: (text: Buffer) => void;
}

/** A mistake in the command or in the program's set-up, which no game should be scored on. */
export class CannotStart extends Error {}

/** An outside program, across all the processes that run it. Its first question shows whether it can start. */
export class Bot {
  readonly settings: BotSettings;
  /** Settles once it has lived through a question. */
  readonly started: Promise<void>;
  #announceStart: (() => void) | undefined;

  constructor(settings: BotSettings) {
    this.settings = settings;
    this.started = new Promise((resolve) => {
      this.#announceStart = resolve;
    });
  }

  /** Waits for an answer from one of its processes. */
  async hear(answer: Promise<string>): Promise<string> {
    const outcome = await answer.catch((fault: Forfeit) => fault);
    if (outcome instanceof Death && this.#announceStart) {
      const { command, name = command } = this.settings;
      throw new CannotStart(`The bot "${name}" could not start: it ${outcome.message}`);
    }
    this.#announceStart?.();
    this.#announceStart = undefined;
    if (outcome instanceof Error) throw outcome;
    return outcome;
  }
}

const placeSchema = z.object({ ships: fleetSchema });
const shootSchema = z.object({ cells: z.array(cellSchema) });

/** A seed for a bot. It is a one-way hash, so it tells nothing of the other streams of the same run. */
export function botSeed(...names: readonly (string | number)[]): number {
  return createHash('sha256').update(names.join('/')).digest().readUInt32BE() >>> 1;
}

export class BotContestant implements Contestant {
  /** While set, hears every line to and from the bot. */
  tap: Tap | undefined;
  readonly #bot: Bot;
  #process: BotProcess | undefined;

  constructor(bot: Bot) {
    this.#bot = bot;
  }

  start(rules: Rules, seed: number, opponent?: string): void {
    const { command, log } = this.#bot.settings;
    this.#process ??= new BotProcess(command, log, (direction, line) => this.tap?.(direction, line));
    this.#process.tell({ type: 'start', rules, seed, opponent });
  }

  async place(): Promise<Placement[]> {
    return (await this.#ask({ type: 'place' }, placeSchema, '{"ships":[…]}')).ships;
  }

  async shoot(count: number): Promise<Cell[]> {
    return (await this.#ask({ type: 'shoot', count }, shootSchema, '{"cells":[…]}')).cells;
  }

  result({ cell, outcome, ship, report }: ShotResult): void {
    this.#process?.tell({ type: 'result', cell, outcome, ship, report });
  }

  end(debrief: Debrief): void {
    this.#process?.tell({ type: 'end', ...debrief });
  }

  close(): void {
    this.#process?.close();
    this.#process = undefined;
  }

  async #ask<Reply>(message: object, schema: z.ZodMiniType<Reply>, form: string): Promise<Reply> {
    if (!this.#process) throw new Forfeit('is not running');
    const line = await this.#bot.hear(this.#process.ask(message, this.#bot.settings.moveTime));
    try {
      return schema.parse(JSON.parse(line));
    } catch {
      throw new Forfeit(`answered ${line.slice(0, 60)} instead of ${form}`);
    }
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

/** Asks each bot for a fleet in a game that is not played, and names all that can't start, so that one run finds them. */
export async function callRoll(bots: readonly Bot[], rules: Rules): Promise<void> {
  const absences: string[] = [];
  for (const bot of bots) {
    const contestant = new BotContestant(bot);
    try {
      contestant.start(rules, 0);
      await contestant.place();
      contestant.end({});
    } catch (error) {
      if (error instanceof CannotStart) absences.push(error.message);
      // A bot that runs but answers badly takes part, and forfeits its games.
      else if (!(error instanceof Forfeit)) throw error;
    } finally {
      contestant.close();
    }
  }
  if (absences.length > 0) throw new CannotStart(`${absences.join('. ')}. No game was played.`);
}
