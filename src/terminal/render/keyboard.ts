import { emitKeypressEvents, type Key } from 'node:readline';
import { PassThrough, type Readable } from 'node:stream';
import { borrowTerminal } from './borrow.js';
import { type Report, sortKeys } from './mouse-reports.js';

export const HIDE_CURSOR = '\x1b[?25l';
export const SHOW_CURSOR = '\x1b[?25h';

interface Listener {
  onKey(key: Key): void;
  onReport?(report: Report): void;
  /** Raw mode is back, after a stop. */
  onReturn(): void;
  /** Raw mode is about to end, for a stop or for good. */
  onLeave(): void;
}

/** The terminal in raw mode: single keys, and the mouse's reports apart from them. The input's end comes as Ctrl-D. */
export class Keyboard {
  readonly #listener: Listener;
  readonly #sort: (key: Key) => void;
  readonly #release = borrowTerminal({ giveBack: () => this.#giveBack(), takeAgain: () => this.#takeAgain() });
  #held = false;

  constructor(listener: Listener) {
    this.#listener = listener;
    this.#sort = sortKeys(
      (key) => (key.ctrl && key.name === 'z' ? this.#suspend() : listener.onKey(key)),
      (report) => listener.onReport?.(report),
    );
    emitKeypressEvents(process.stdin);
    process.stdin.on('keypress', this.#hear).on('end', this.#hangUp);
    this.#take();
  }

  get held(): boolean {
    return this.#held;
  }

  close(): void {
    this.#release();
    process.stdin.off('keypress', this.#hear).off('end', this.#hangUp).pause();
  }

  #take(): void {
    process.stdin.setRawMode(true).resume();
    this.#held = true;
  }

  #takeAgain(): void {
    this.#take();
    this.#listener.onReturn();
  }

  #giveBack(): void {
    if (!this.#held) return;
    this.#held = false;
    this.#listener.onLeave();
    // A terminal that has hung up refuses, and that must not cut short what else is done on the way out.
    const ignore = (): void => undefined;
    process.stdin.on('error', ignore).setRawMode(false).off('error', ignore);
  }

  readonly #hear = (_text: string, key: Key): void => this.#sort(key);

  readonly #hangUp = (): void => this.#listener.onKey({ ctrl: true, name: 'd' });

  /** Raw mode turns off the terminal's own Ctrl-Z. Windows has no job control. */
  #suspend(): void {
    if (process.platform === 'win32') return;
    // First, since the shell is back as soon as a parent such as npm has stopped.
    this.#giveBack();
    process.kill(0, 'SIGTSTP');
  }
}

/** Runs a prompt of `@clack/prompts` on keys alone. Its cursor is shown again however it ends, and Ctrl-D cancels it. */
export async function withKeys<Answer>(prompt: (input: Readable) => Promise<Answer>): Promise<Answer> {
  const input = new PassThrough();
  const keyboard = new Keyboard({
    onKey(pressed) {
      const key = pressed.ctrl && pressed.name === 'd' ? { ctrl: true, name: 'c', sequence: '\x03' } : pressed;
      input.emit('keypress', key.sequence?.startsWith('\x1b') ? undefined : key.sequence, key);
    },
    onReturn: () => process.stdout.write(HIDE_CURSOR),
    onLeave: () => process.stdout.write(SHOW_CURSOR),
  });
  return prompt(input).finally(() => keyboard.close());
}
