import type { Key } from 'node:readline';
import { HIDE_CURSOR, Keyboard, SHOW_CURSOR } from './keyboard.js';
import { type Report, REPORTS_OFF, REPORTS_ON } from './mouse-reports.js';

const ENTER = '\x1b[?1049h\x1b[?7l';
const LEAVE = `\x1b[?7h${SHOW_CURSOR}\x1b[?1049l`;
/** The exit status after SIGINT. */
const INTERRUPTED = 130;

/** The terminal taken over: raw keys, the mouse and a screen of our own, given back on every way out. */
export class Console {
  readonly #keyboard: Keyboard;
  readonly #onResize: () => void;
  #reporting = false;
  #painted = '';

  constructor(onKey: (key: Key) => void, onResize: () => void, onReport?: (report: Report) => void) {
    this.#onResize = onResize;
    this.#keyboard = new Keyboard({
      // On Windows a signal sent to ourselves would end the process before the screen is given back.
      onKey: (key) => (key.ctrl && key.name === 'c' ? process.exit(INTERRUPTED) : onKey(key)),
      onReport,
      onReturn: () => {
        process.stdout.write(ENTER);
        this.#repaint();
      },
      onLeave: () => {
        this.#report(false);
        leaveSecondScreen();
      },
    });
    process.stdout.on('resize', this.#repaint).write(ENTER);
  }

  /** Replaces the screen in one write, and leaves the cursor after the line numbered `cursorRow`. */
  paint(lines: readonly string[], cursorRow?: number, withMouse: boolean = false): void {
    if (!this.#keyboard.held) return;
    this.#report(withMouse);
    const body = lines.map((line, row) => `\x1b[${row + 1}H\x1b[2K${line}`).join('');
    const below = lines.length < process.stdout.rows ? `\x1b[${lines.length + 1}H\x1b[J` : '';
    const cursor = cursorRow === undefined ? '' : `\x1b[${cursorRow + 1}H${lines[cursorRow]}${SHOW_CURSOR}`;
    const picture = HIDE_CURSOR + body + below + cursor;
    // Many terminals drop a selection when its text is written again.
    if (picture !== this.#painted) process.stdout.write(picture);
    this.#painted = picture;
  }

  close(): void {
    this.#keyboard.close();
    process.stdout.off('resize', this.#repaint);
  }

  #report(wanted: boolean): void {
    if (wanted !== this.#reporting) process.stdout.write(wanted ? REPORTS_ON : REPORTS_OFF);
    this.#reporting = wanted;
  }

  readonly #repaint = (): void => {
    this.#painted = '';
    this.#onResize();
  };
}

/** Erases the terminal's second screen, and goes back to the first. */
export function leaveSecondScreen(): void {
  // A terminal with no second screen would keep the last picture, and a player's ships with it.
  const erased = Array.from({ length: process.stdout.rows }, (_, row) => `\x1b[${row + 1}H\x1b[2K`);
  process.stdout.write(`\x1b[0m${erased.join('')}\x1b[H${LEAVE}`);
}
