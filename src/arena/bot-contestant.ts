import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import type { Cell } from '../game/cell.js';
import type { Rules } from '../game/rules.js';
import { cellSchema, fleetSchema } from '../game/schemas.js';
import type { Placement } from '../game/ship.js';
import type { Answer } from '../game/shot.js';
import type { Contestant, Debrief } from '../play/contestant.js';
import { Forfeit } from '../play/forfeit.js';
import { BotProcess, type Tap } from './bot-process.js';
import type { Bot } from './bot.js';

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

  result({ cell, outcome, ship }: Answer): void {
    this.#process?.tell({ type: 'result', cell, outcome, ship });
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
