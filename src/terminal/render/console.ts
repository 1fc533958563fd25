import { emitKeypressEvents, type Key } from 'node:readline';

const ENTER = '\x1b[?1049h\x1b[?7l';
const LEAVE = '\x1b[?7h\x1b[?25h\x1b[?1049l';
/** The exit status after SIGINT. */
const INTERRUPTED = 130;

/** The terminal taken over: raw keys and a screen of our own, given back on every way out. */
export class Console {
  readonly #onKey: (key: Key) => void;
  readonly #onResize: () => void;
  #held = false;

  constructor(onKey: (key: Key) => void, onResize: () => void) {
    this.#onKey = onKey;
    this.#onResize = onResize;
    emitKeypressEvents(process.stdin);
    process.stdin.on('keypress', this.#press).on('end', this.#hangUp);
    process.stdout.on('resize', onResize);
    // The command line turns fatal signals into an exit, so this covers them too.
    process.prependListener('exit', this.#giveBack).on('SIGCONT', this.#continue);
    this.#take();
  }

  /** Replaces the screen in one write, and leaves the cursor after the line numbered `cursorRow`. */
  paint(lines: readonly string[], cursorRow?: number): void {
    if (!this.#held) return;
    const body = lines.map((line, row) => `\x1b[${row + 1}H\x1b[2K${line}`).join('');
    const below = lines.length < process.stdout.rows ? `\x1b[${lines.length + 1}H\x1b[J` : '';
    const cursor = cursorRow === undefined ? '' : `\x1b[${cursorRow + 1}H${lines[cursorRow]}\x1b[?25h`;
    process.stdout.write(`\x1b[?25l${body}${below}${cursor}`);
  }

  close(): void {
    this.#giveBack();
    process.stdin.off('keypress', this.#press).off('end', this.#hangUp).pause();
    process.stdout.off('resize', this.#onResize);
    process.off('exit', this.#giveBack).off('SIGCONT', this.#continue);
  }

  #take(): void {
    process.stdin.setRawMode(true).resume();
    process.stdout.write(ENTER);
    this.#held = true;
  }

  readonly #giveBack = (): void => {
    if (!this.#held) return;
    this.#held = false;
    leaveSecondScreen();
    process.stdin.setRawMode(false);
  };

  readonly #return = (): void => {
    if (!this.#held) this.#take();
    this.#onResize();
  };

  // After a stop from outside, the shell has reset the terminal, while Node still believes it raw.
  readonly #continue = (): void => {
    this.#giveBack();
    this.#return();
  };

  readonly #hangUp = (): void => this.#onKey({ ctrl: true, name: 'd' });

  // Raw mode turns off the terminal's own Ctrl-C and Ctrl-Z.
  readonly #press = (_text: string, key: Key): void => {
    // On Windows a signal sent to ourselves would end the process before the screen is given back.
    if (key.ctrl && key.name === 'c') process.exit(INTERRUPTED);
    else if (key.ctrl && key.name === 'z') this.#suspend();
    else this.#onKey(key);
  };

  #suspend(): void {
    // Windows has no job control.
    if (process.platform === 'win32') return;
    this.#giveBack();
    process.kill(0, 'SIGTSTP');
    // With no shell to stop us, the signal is dropped and no SIGCONT comes.
    setTimeout(this.#return, 100).unref();
  }
}

/** Erases the terminal's second screen, and goes back to the first. */
export function leaveSecondScreen(): void {
  // A terminal with no second screen would keep the last picture, and a player's ships with it.
  const erased = Array.from({ length: process.stdout.rows }, (_, row) => `\x1b[${row + 1}H\x1b[2K`);
  process.stdout.write(`\x1b[0m${erased.join('')}\x1b[H${LEAVE}`);
}
