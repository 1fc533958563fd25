import { Forfeit } from '../play/opponent.js';
import { excerpt } from './answers.js';
import type { Launched } from './launch.js';

const MAX_LINE = 64 << 10;
/** A bot that does not read its input must not make the referee hoard it. */
const MAX_UNREAD = 1 << 20;
/** In milliseconds. Added to the time for a first answer, so that an interpreter can start. */
const START_UP = 2000;
/** In milliseconds: the time to exit in, once its input has ended. */
const WIND_DOWN = 300;
/** In bytes of standard error. Room for a traceback. */
const LAST_WORDS = 2000;

export type Direction = 'sent' | 'received';
export type Tap = (direction: Direction, line: string) => void;

const running = new Set<BotProcess>();
process.on('exit', () => running.forEach((bot) => bot.kill()));

/**
 * An outside program, spoken to in lines. Its next line is the answer to the next question, whenever it was written,
 * and a fault counts only once the lines before it are used up. So no race decides a game, except against the clock.
 */
export class BotProcess {
  readonly #launched: Launched;
  readonly #tap: Tap;
  readonly #closed: Promise<unknown>;
  #unread = '';
  #lastWords = Buffer.alloc(0);
  #grace = START_UP;
  #fault: Forfeit | undefined;
  #wake: (() => void) | undefined;

  constructor(launched: Launched, log: (text: Buffer) => void, tap: Tap) {
    this.#launched = launched;
    this.#tap = tap;
    const { child } = launched;
    running.add(this);
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.#unread += text;
      if (this.#unread.length > MAX_LINE) child.stdout.pause();
      this.#wake?.();
    });
    child.stderr.on('data', (text: Buffer) => {
      log(text);
      // A flood is taken a piece at a time, or it would crowd out every game's answers.
      child.stderr.pause();
      setTimeout(() => child.stderr.resume(), 1);
      this.#lastWords = Buffer.concat([this.#lastWords, text.subarray(-LAST_WORDS)]).subarray(-LAST_WORDS);
    });
    child.on('error', (error) => this.#fail(cannotRun(error)));
    // Its children would hold its output open.
    child.on('exit', launched.kill);
    child.on('close', () => this.#fail(this.#death()));
    this.#closed = new Promise((resolve) => child.on('close', resolve));
  }

  /** The end of what it wrote to standard error, without the name of its copy, which differs on each run. */
  get lastWords(): string {
    const { copy } = this.#launched;
    const text = this.#lastWords.toString().trim();
    return copy ? text.replaceAll(copy, '.') : text;
  }

  tell(message: object): void {
    const { stdin } = this.#launched.child;
    if (stdin.writableLength > MAX_UNREAD) return this.#fail(new Forfeit('does not read its input', { code: 'flood' }));
    const line = JSON.stringify(message);
    this.#tap('sent', line);
    stdin.write(`${line}\n`);
  }

  async ask(message: object, milliseconds: number): Promise<string> {
    this.tell(message);
    let late = false;
    const giveUp = (): void => {
      late = true;
      this.#wake?.();
    };
    // If this process was busy when the time ran out, the answer may be waiting: read it first.
    const timer = setTimeout(() => setImmediate(giveUp), milliseconds + this.#grace);
    this.#grace = 0;
    try {
      for (;;) {
        const line = this.#takeLine();
        if (line !== undefined) return line;
        if (this.#unread.length > MAX_LINE) {
          const reason = `flooded its output (over ${MAX_LINE >> 10} KiB without a whole answer)`;
          throw this.#forfeit(new Forfeit(reason, { code: 'flood' }));
        }
        if (this.#fault || late) throw this.#forfeit(this.#fault ?? this.#lateness(milliseconds));
        this.#launched.child.stdout.resume();
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      }
    } finally {
      clearTimeout(timer);
    }
  }

  /** Ends its input, and the program itself if it lingers. Settles once it has gone. */
  async close(): Promise<void> {
    this.#launched.child.stdin.end();
    const timer = setTimeout(() => this.kill(), WIND_DOWN);
    await this.#closed;
    clearTimeout(timer);
  }

  kill(): void {
    if (!running.delete(this)) return;
    const { child, kill } = this.#launched;
    kill();
    // A child that left the group could otherwise hold these open for ever.
    child.stdout.destroy();
    setTimeout(() => child.stderr.destroy(), 100).unref();
  }

  #takeLine(): string | undefined {
    const start = this.#unread.search(/\S/);
    const end = start < 0 ? -1 : this.#unread.indexOf('\n', start);
    if (end < 0 || end > MAX_LINE) return undefined;
    const line = this.#unread.slice(start, end).trimEnd();
    this.#unread = this.#unread.slice(end + 1);
    this.#tap('received', line);
    return line;
  }

  #lateness(milliseconds: number): Forfeit {
    const { exitCode, signalCode } = this.#launched.child;
    if (exitCode !== null || signalCode !== null) return this.#death();
    const hint = this.#unread.trim() ? 'its line has no end' : 'does it flush its output?';
    return new Forfeit(`gave no answer within ${milliseconds} ms (${hint})`, { code: 'late' });
  }

  #death(): Forfeit {
    const { exitCode, signalCode } = this.#launched.child;
    const lines = this.lastWords.split('\n');
    // Node and Java follow an error with its stack.
    const said = lines.findLast((line) => /^\S*(Error|Exception)\b/.test(line)) ?? lines.at(-1);
    const ending = signalCode ? `was killed by ${signalCode}` : `exited with status ${exitCode}`;
    return new Forfeit(said ? `${ending} after saying "${excerpt(said.trim(), 160)}"` : ending, { code: 'exit' });
  }

  /** A line that it never ended is often the cause, so a transcript shows that too. */
  #forfeit(fault: Forfeit): Forfeit {
    const unended = this.#unread.slice(0, MAX_LINE).trim();
    if (unended) this.#tap('received', unended);
    this.#fail(fault);
    return fault;
  }

  #fail(fault: Forfeit): void {
    this.#fault ??= fault;
    this.kill();
    this.#wake?.();
  }
}

export function cannotRun({ message }: Error): Forfeit {
  return new Forfeit(`could not be run (${message})`, { code: 'exit' });
}
