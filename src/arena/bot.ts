import type { Forfeit } from '../play/forfeit.js';
import { Death } from './bot-process.js';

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
