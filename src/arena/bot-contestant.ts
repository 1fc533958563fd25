import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import type { Cell } from '../game/cell.js';
import type { Rules } from '../game/rules.js';
import { cellSchema, fleetSchema } from '../game/schemas.js';
import type { Placement } from '../game/ship.js';
import type { Answer } from '../game/shot.js';
import type { Contestant, Debrief } from '../match/contestant.js';
import { Forfeit } from '../match/forfeit.js';
import { BotProcess } from './bot-process.js';

export interface BotSettings {
  readonly command: string;
  /** In milliseconds. */
  readonly moveTime: number;
  /** Takes what the bot writes to standard error. */
  readonly log: (text: Buffer) => void;
}

const placeSchema = z.object({ ships: fleetSchema });
const shootSchema = z.object({ cells: z.array(cellSchema) });

/** A seed for a bot. It is a one-way hash, so it tells nothing of the other streams of the same run. */
export function botSeed(...names: readonly (string | number)[]): number {
  return createHash('sha256').update(names.join('/')).digest().readUInt32BE() >>> 1;
}

export class BotContestant implements Contestant {
  readonly #settings: BotSettings;
  #process: BotProcess | undefined;

  constructor(settings: BotSettings) {
    this.#settings = settings;
  }

  start(rules: Rules, seed: number, opponent?: string): void {
    this.#process ??= new BotProcess(this.#settings.command, this.#settings.log);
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
    const line = await this.#process.ask(message, this.#settings.moveTime);
    try {
      return schema.parse(JSON.parse(line));
    } catch {
      throw new Forfeit(`answered ${line.slice(0, 60)} instead of ${form}`);
    }
  }
}
