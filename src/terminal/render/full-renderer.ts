import type { Key } from 'node:readline';
import type { Size } from '../../game/grid.js';
import { t } from '../../words/terminal.js';
import { wordRefusal } from '../../words/game.js';
import { printable } from '../text.js';
import { Console } from './console.js';
import { EntryLine } from './entry-line.js';
import { shorten, widthOf, wrap } from './layout.js';
import { Notices } from './notices.js';
import type { Palette } from './palette.js';
import { Panels } from './panels.js';
import type { Entry, Renderer, Scene } from './renderer.js';

const ARROWS: Record<string, readonly [number, number]> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
/** Lines that the screen needs besides the grids. */
const FURNITURE = 10;
/** The prompt, the guide and a line for a message. */
const FOOT = 3;
/** More lines than any page has. */
const FAR = 1e6;

/** One steady screen, aimed with the arrow keys or by typing. */
export class FullRenderer implements Renderer {
  readonly steerable = true;
  readonly #palette: Palette;
  readonly #console = new Console(
    (key) => this.#receive(key),
    () => this.#paint(),
  );
  readonly #entries: Entry[] = [];
  readonly #notices = new Notices();
  readonly #line = new EntryLine();
  /** Keys that came hard on the heels of an Enter. */
  #typedAhead: Key[] | undefined;
  #wake: (() => void) | undefined;
  #scene: Scene | undefined;
  #page: readonly string[] | undefined;
  #scrolled = 0;

  constructor(palette: Palette) {
    this.#palette = palette;
  }

  /** Whether both grids fit the window, side by side or stacked. */
  static fits({ width, height }: Size): boolean {
    const { columns, rows } = process.stdout;
    const across = width * 3 + 2;
    const abreast = columns >= across * 2 + 4 && rows >= height + 2 + FURNITURE;
    return abreast || (columns >= across && rows >= (height + 5) * 2 + FURNITURE);
  }

  show(scene: Scene): void {
    if (scene.cover && !this.#scene?.cover) {
      this.#line.clear();
      this.#page = undefined;
    }
    this.#scene = scene;
    this.#paint();
  }

  tell(message: string): void {
    this.#notices.add(printable(message), this.#scene);
    this.#paint();
  }

  relay(message: string): void {
    this.#notices.add(printable(message));
    this.#paint();
  }

  handBack(text: string): void {
    this.#line.handBack(text, this.#scene?.topic);
  }

  page(lines: readonly string[], openAt: 'start' | 'end' = 'start'): void {
    this.#page = lines;
    this.#scrolled = openAt === 'end' ? FAR : 0;
    this.#paint();
  }

  async read(): Promise<Entry> {
    while (this.#entries.length === 0) await new Promise<void>((resolve) => (this.#wake = resolve));
    this.#notices.clear();
    return this.#entries.splice(0, 1)[0];
  }

  /** A finished game stays in the scrollback. */
  close(): void {
    this.#console.close();
    if (this.#scene?.view.phase !== 'over') return;
    const panels = new Panels(this.#scene, this.#palette, process.stdout.columns);
    process.stdout.write([...panels.grids(false), '', ...panels.result(), ''].join('\n'));
  }

  #receive(key: Key): void {
    if (this.#typedAhead) this.#typedAhead.push(key);
    else this.#press(key);
  }

  /** What follows a line is meant for the scene that the line leads to, so it waits until that is shown. */
  #submit(): void {
    const ahead: Key[] = [];
    this.#typedAhead = ahead;
    this.#send({ type: 'line', ...this.#line.take(this.#scene?.topic) });
    setImmediate(() => {
      this.#typedAhead = undefined;
      for (const key of ahead) this.#receive(key);
    });
  }

  #press({ name = '', sequence = '', ctrl, meta, shift }: Key): void {
    const arrow = Object.hasOwn(ARROWS, name) ? ARROWS[name] : undefined;
    const character = !ctrl && !meta && /^\P{C}+$/u.test(sequence) ? sequence : '';
    const blank = name === 'space' || name === 'tab';
    // A letter would not do, as any may begin a cell.
    const mirrors = character === '/' || (name === 'tab' && shift);
    if (ctrl && name === 'd') return this.#send({ type: 'end' });
    if (this.#page) {
      const scroll = arrow?.[1] ?? leapOf(name);
      if (scroll === undefined) this.#page = undefined;
      else this.#scrolled += scroll;
      // A letter both closes the page and starts the next entry.
      if (scroll !== undefined || !character.trim()) return this.#paint();
    }
    if (arrow) this.#send({ type: 'arrow', columns: arrow[0], rows: arrow[1] });
    else if (mirrors && this.#line.empty) this.#send({ type: 'mirror' });
    else if (blank && this.#line.empty) this.#send({ type: 'turn' });
    else if (name === 'return' || name === 'enter') this.#submit();
    else if (name === 'backspace') this.#line.backspace();
    else if (name === 'escape' || (ctrl && name === 'u')) this.#line.clear();
    else if (blank || character) this.#line.add(character || ' ', this.#scene?.topic);
    this.#paint();
  }

  #send(entry: Entry): void {
    this.#entries.push(entry);
    this.#wake?.();
  }

  #paint(): void {
    if (this.#page) this.#paintPage(this.#page);
    else if (this.#scene) this.#paintScene(this.#scene);
  }

  #paintPage(page: readonly string[]): void {
    const lines = page.flatMap((line) => wrap(line, process.stdout.columns));
    const room = process.stdout.rows - 1;
    this.#scrolled = Math.max(0, Math.min(this.#scrolled, lines.length - room));
    const foot =
      lines.length > room ? t.scrollFoot(this.#scrolled + 1, this.#scrolled + room, lines.length) : t.pageFoot;
    this.#console.paint([...lines.slice(this.#scrolled, this.#scrolled + room), this.#palette.dim(foot)]);
  }

  #paintScene(scene: Scene): void {
    const { columns, rows } = process.stdout;
    const { view, draft, prompt, wait = '…', guide, status = [] } = scene;
    const { dim, yellow, cyan } = this.#palette;
    const panels = new Panels(scene, this.#palette, columns);
    // The status takes the title's line, since a full screen has none to spare.
    const head = status.length > 0 ? status.flatMap((line) => wrap(line, columns)).map(cyan) : panels.title();
    const news = [...panels.lastShots(), ...panels.standing()];
    const notices = this.#notices.shownIn(scene);
    const objection = draft?.objection && notices.length === 0 ? [wordRefusal(t, draft.objection)] : [];
    const messages = [...notices, ...objection].flatMap((message) => wrap(message, columns));
    const lead = `${prompt ?? wait} `;
    const entry = lead + this.#line.visible(Math.max(8, columns - widthOf([lead]) - 1));
    const help = FullRenderer.fits(view.rules)
      ? dim(shorten(guide, columns))
      : yellow(shorten(t.enlargeWindow, columns));
    const foot = [...messages.map(yellow), entry, help];

    const body = bodyOf(scene, panels, rows - head.length - FOOT);
    const rules = panels.rules().map(dim);
    const crowded = [head, rules, body, news, foot].flat().length > rows;
    const top = [...head, ...(crowded ? [] : rules), ...body];

    // The prompt keeps its row whatever the news; on a crowded screen the legend goes first, then the oldest news.
    const legend = scene.cover ? [] : panels.legend();
    const height = Math.min(rows, Math.max(24, view.rules.height + 14, top.length + legend.length + 2 + FOOT));
    const room = Math.max(0, height - top.length - foot.length);
    const told = legend.length + news.length <= room ? [...legend, ...news] : news;
    const shown = room > told.length ? ['', ...told] : told.slice(told.length - room);
    const lines = [...top, ...shown, ...Array<string>(room - shown.length).fill(''), ...foot].slice(-rows);
    this.#console.paint(lines, Math.max(0, lines.length - 2));
  }
}

/** What stands between the title and the news. */
function bodyOf({ view, cover }: Scene, panels: Panels, rows: number): readonly string[] {
  if (cover) return panels.cover();
  return view.phase === 'placing' ? panels.draft(true, panels.qrCode(rows)) : panels.grids(view.phase === 'playing');
}

/** How many lines a key moves a page by, if it is one that does. */
function leapOf(key: string): number | undefined {
  const screenful = process.stdout.rows - 2;
  const leaps: Record<string, number> = { pageup: -screenful, pagedown: screenful, home: -FAR, end: FAR };
  return Object.hasOwn(leaps, key) ? leaps[key] : undefined;
}
