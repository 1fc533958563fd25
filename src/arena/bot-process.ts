import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { Forfeit } from '../play/opponent.js';

const MAX_LINE = 64 << 10;
/** A bot that does not read its input must not make the referee hoard it. */
const MAX_UNREAD = 1 << 20;
/** Added to the time for a first answer, so that an interpreter can start. */
const START_UP = 2000;
const GROUPS = process.platform !== 'win32';

export type Direction = 'sent' | 'received';
export type Tap = (direction: Direction, line: string) => void;

/** The program ended by itself, or never ran. */
export class Death extends Forfeit {}

const running = new Set<BotProcess>();
process.on('exit', () => running.forEach((bot) => bot.kill()));

/** An outside program, spoken to in lines. Whatever it does wrong becomes a `Forfeit` at the next question. */
export class BotProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #tap: Tap;
  #unread = '';
  #lastWords = '';
  #grace = START_UP;
  #fault: Forfeit | undefined;
  #wake: (() => void) | undefined;

  constructor(command: string, log: (text: Buffer) => void, tap: Tap) {
    this.#tap = tap;
    // In a process group of its own, so that its children end with it.
    this.#child = spawn(command, { shell: true, detached: GROUPS });
    running.add(this);
    this.#child.stdin.on('error', () => {});
    this.#child.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (!this.#fault) this.#unread += text;
      if (this.#unread.length > MAX_LINE)
        this.#fail(`flooded its output (over ${MAX_LINE >> 10} KiB unasked or on one line)`);
      this.#wake?.();
    });
    this.#child.stderr.on('data', (text: Buffer) => {
      log(text);
      this.#lastWords = (this.#lastWords + text.toString()).slice(-400);
    });
    this.#child.on('error', (error) => this.#fail(`could not be run (${error.message})`, Death));
    this.#child.on('close', (status, signal) => {
      const said = this.#lastWords.trim().split('\n').at(-1)?.slice(0, 160);
      const ending = signal ? `was killed by ${signal}` : `exited with status ${status}`;
      this.#fail(said ? `${ending} after saying "${said}"` : ending, Death);
    });
  }

  tell(message: object): void {
    if (this.#child.stdin.writableLength > MAX_UNREAD) return this.#fail('does not read its input');
    const line = JSON.stringify(message);
    this.#tap('sent', line);
    this.#child.stdin.write(`${line}\n`);
  }

  async ask(message: object, milliseconds: number): Promise<string> {
    if (this.#unread.trim()) this.#fail('wrote a line that was not asked for');
    if (this.#fault) throw this.#withStrayLines(this.#fault);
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
        const line = /^([^\n]+)\n/.exec(this.#unread.trimStart());
        if (line) {
          this.#unread = this.#unread.trimStart().slice(line[0].length);
          this.#tap('received', line[1]);
          return line[1];
        }
        if (late) this.#fail(`gave no answer within ${milliseconds} ms`);
        if (this.#fault) throw this.#withStrayLines(this.#fault);
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      }
    } finally {
      clearTimeout(timer);
    }
  }

  /** Ends its input, and the program itself if it lingers. */
  close(): void {
    this.#child.stdin.end();
    if (running.has(this)) setTimeout(() => this.kill(), 300).unref();
  }

  kill(): void {
    if (!running.delete(this) || this.#child.pid === undefined) return;
    try {
      process.kill(GROUPS ? -this.#child.pid : this.#child.pid, 'SIGKILL');
    } catch {
      // It has already gone.
    }
    // A child that left the group could otherwise hold these open for ever.
    this.#child.stdout.destroy();
    setTimeout(() => this.#child.stderr.destroy(), 100).unref();
  }

  /** What it wrote and was never taken as an answer is often the cause, so a transcript shows that too. */
  #withStrayLines(fault: Forfeit): Forfeit {
    const stray = this.#unread.slice(0, MAX_LINE).split('\n').filter(Boolean);
    for (const line of stray) this.#tap('received', line);
    return fault;
  }

  #fail(reason: string, Fault: typeof Forfeit = Forfeit): void {
    this.#fault ??= new Fault(reason);
    this.kill();
    this.#wake?.();
  }
}
