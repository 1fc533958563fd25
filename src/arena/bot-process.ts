import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { Forfeit } from '../match/forfeit.js';

const MAX_LINE = 64 << 10;
/** A bot that does not read its input must not make the referee hoard it. */
const MAX_UNREAD = 1 << 20;
/** Added to the time for a first answer, so that an interpreter can start. */
const START_UP = 2000;
const GROUPS = process.platform !== 'win32';

const running = new Set<BotProcess>();
process.on('exit', () => running.forEach((bot) => bot.kill()));

/** An outside program, spoken to in lines. Whatever it does wrong becomes a `Forfeit` at the next question. */
export class BotProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  #unread = '';
  #lastWords = '';
  #grace = START_UP;
  #fault: Forfeit | undefined;
  #wake: (() => void) | undefined;

  constructor(command: string, log: (text: Buffer) => void) {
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
    this.#child.on('error', (error) => this.#fail(`could not be started (${error.message})`));
    this.#child.on('close', (status, signal) => {
      const said = this.#lastWords.trim().split('\n').at(-1)?.slice(0, 160);
      const ending = signal ? `was killed by ${signal}` : `exited with status ${status}`;
      this.#fail(said ? `${ending} after saying "${said}"` : ending);
    });
  }

  tell(message: object): void {
    if (this.#child.stdin.writableLength > MAX_UNREAD) this.#fail('does not read its input');
    else this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  async ask(message: object, milliseconds: number): Promise<string> {
    if (this.#unread.trim()) this.#fail('wrote a line that was not asked for');
    if (this.#fault) throw this.#fault;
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
          return line[1];
        }
        if (late) this.#fail(`gave no answer within ${milliseconds} ms`);
        if (this.#fault) throw this.#fault as Forfeit;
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

  #fail(reason: string): void {
    this.#fault ??= new Forfeit(reason);
    this.kill();
    this.#wake?.();
  }
}
