import { type Interface } from 'node:readline';
import { t } from '../../words/terminal.js';
import { openInputLines } from '../input-lines.js';
import { tellingsOf } from '../reports/shot-log.js';
import { printable, wordsFor } from '../text.js';
import { borrowTerminal } from './borrow.js';
import { leaveSecondScreen } from './console.js';
import type { Palette } from './palette.js';
import { Panels } from './panels.js';
import type { Entry, Renderer, Scene } from './renderer.js';

/** Secrets go on the terminal's second screen, which has no scrollback and leaves the first as it was. */
const SECOND_SCREEN = '\x1b[?1049h\x1b[H';
/** Rows that the legend, the news and the question take. */
const BELOW_BOARD = 6;

/** Line by line, for pipes, screen readers and boards too big for the window. It erases nothing but a player's secrets. */
export class PlainRenderer implements Renderer {
  readonly steerable = false;
  readonly #palette: Palette;
  readonly #wipes: boolean;
  readonly #reader: Interface = openInputLines();
  readonly #lines = this.#reader[Symbol.asyncIterator]();
  readonly #release: (() => void) | undefined;
  #upcoming: Promise<IteratorResult<string>> | undefined;
  #scene: Scene | undefined;
  #round = 0;
  #told = 0;
  #picture = '';
  #guide = '';
  #status = '';
  #prompt = '';
  #reading = false;
  /** Whether the second screen is in use, for what the other of two players must not see. */
  #secretShown = false;
  #hidesEntry = false;
  /** The rest of what is too tall for the second screen, where nobody can scroll back. */
  #unread: string[] = [];

  /** `wipes` says whether the output is a terminal that can be cleared. */
  constructor(palette: Palette, wipes: boolean = false) {
    this.#palette = palette;
    this.#wipes = wipes;
    if (wipes) this.#release = borrowTerminal({ giveBack: this.#wipeSecrets, takeAgain: this.#showSecrets });
  }

  show(scene: Scene): void {
    const { view, names, prompt, guide, status = [] } = scene;
    const panels = new Panels(scene, this.#palette, process.stdout.columns || 80);
    const lines: string[] = [];
    let height = 0;
    // The cover is on the second screen too, since what is typed ahead shows beneath it.
    const secret = scene.secret || scene.cover;
    if (!secret || (scene.cover && !this.#scene?.cover)) this.#wipeSecrets();
    if (secret && this.#wipes) this.#beginSecrets();
    this.#scene = scene;
    this.#hidesEntry = scene.secret === true && view.phase === 'placing';
    const tellings = tellingsOf(wordsFor(scene), view);
    if (view.round !== this.#round) {
      this.#round = view.round;
      this.#told = tellings.length;
      lines.push(...panels.title(), ...(scene.cover ? [] : panels.lastShots()));
    }
    lines.push(...tellings.slice(this.#told).map(({ by, text }) => `${names[by]}: ${text}`));
    this.#told = tellings.length;

    if (scene.cover) {
      const picture = [...panels.cover(), '', ...panels.lastShots()];
      if (picture.join() !== this.#picture) lines.push(...picture);
      this.#picture = picture.join();
    } else if (prompt !== undefined || view.phase === 'over' || view.you === null) {
      const board = view.phase === 'placing' ? panels.draft(false) : panels.grids();
      const picture = ['', ...panels.rules(), ...board, ...panels.legend(), '', ...panels.standing()];
      // The news above a picture taller than the window has scrolled away.
      if (picture.length >= process.stdout.rows - 4) picture.push(...panels.lastShots());
      if (picture.join() !== this.#picture) {
        lines.push(...picture);
        height = board.length;
      }
      this.#picture = picture.join();
    }
    if (status.join() !== this.#status)
      lines.push(...panels.qrCode(process.stdout.rows - status.length - 2), ...status);
    this.#status = status.join();
    if (guide && guide !== this.#guide) lines.push(guide);
    this.#guide = guide || this.#guide;
    this.#prompt = prompt === undefined ? '' : `${prompt} `;
    this.#print(lines, height);
  }

  tell(message: string): void {
    this.page([printable(message)]);
  }

  relay(message: string): void {
    this.tell(message);
  }

  page(lines: readonly string[]): void {
    this.#print(lines, lines.length);
  }

  /** `height` is that of the part which must be seen whole. */
  #print(lines: readonly string[], height: number): void {
    const waiting = this.#unread.length > 0;
    const paged = this.#secretShown && height > process.stdout.rows - BELOW_BOARD;
    this.#unread.push(...lines);
    if (!waiting) this.#printUnread(paged ? process.stdout.rows - 1 : Infinity);
  }

  #printUnread(most: number): void {
    const lines = this.#unread.splice(0, most);
    if (lines.length === 0) return;
    const text = lines.map((line) => `${line.trimEnd()}\n`).join('');
    // News that arrives during a question goes above a fresh copy of it.
    process.stdout.write(this.#reading ? `\n${text}${this.#prompt}` : text);
  }

  /** While a page is unread, Enter turns it, and anything else is the answer. */
  async read(): Promise<Entry> {
    while (this.#unread.length > 0) {
      const entry = await this.#ask(`${t.morePage} `);
      if (entry.type !== 'line' || entry.text.trim() !== '') {
        this.#unread = [];
        return entry;
      }
      this.#printUnread(process.stdout.rows - 1);
    }
    return this.#ask(this.#prompt);
  }

  async #ask(prompt: string): Promise<Entry> {
    process.stdout.write(prompt);
    this.#reading = true;
    const next = await this.#peek();
    this.#upcoming = undefined;
    this.#reading = false;
    if (next.done) process.stdout.write('\n');
    else if (!process.stdin.isTTY) process.stdout.write(`${this.#echo(next.value)}\n`);
    return next.done ? { type: 'end' } : { type: 'line', text: next.value };
  }

  exhausted(): Promise<void> {
    return new Promise((resolve, reject) => void this.#peek().then(({ done }) => done && resolve(), reject));
  }

  close(): void {
    this.#release?.();
    this.#reader.close();
    // A pipe that stays open would keep the process alive. A terminal may be wanted for another game.
    if (!process.stdin.isTTY) process.stdin.destroy();
  }

  #beginSecrets(): void {
    if (this.#secretShown) return;
    this.#secretShown = true;
    this.#picture = '';
    process.stdout.write(SECOND_SCREEN);
  }

  readonly #showSecrets = (): void => {
    if (this.#scene?.cover || this.#scene?.secret) this.show(this.#scene);
  };

  readonly #wipeSecrets = (): void => {
    if (!this.#secretShown) return;
    this.#secretShown = false;
    this.#guide = '';
    this.#unread = [];
    leaveSecondScreen();
  };

  #echo(entry: string): string {
    return this.#hidesEntry ? '' : printable(entry.trim().slice(0, 80));
  }

  #peek(): Promise<IteratorResult<string>> {
    this.#upcoming ??= this.#nextEntry();
    return this.#upcoming;
  }

  async #nextEntry(): Promise<IteratorResult<string>> {
    let next = await this.#lines.next();
    while (!process.stdin.isTTY && !next.done && next.value.trim() === '') next = await this.#lines.next();
    return next;
  }
}
