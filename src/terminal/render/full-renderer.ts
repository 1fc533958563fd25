import type { Key } from 'node:readline';
import { t } from '../../words/terminal.js';
import { printable } from '../text.js';
import { Console } from './console.js';
import { EntryLine } from './entry-line.js';
import { wrap } from './layout.js';
import type { Report } from './mouse-reports.js';
import { Notices } from './notices.js';
import type { Palette } from './palette.js';
import { Panels } from './panels.js';
import { Pointer } from './pointer.js';
import type { Entry, Renderer, Scene } from './renderer.js';
import { type Layout, layOut } from './scene-layout.js';

const ARROWS: Record<string, readonly [number, number]> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
/** More lines than any page has. */
const FAR = 1e6;

/** One steady screen, aimed with the mouse, the arrow keys or by typing. */
export class FullRenderer implements Renderer {
  readonly steerable = true;
  readonly #palette: Palette;
  readonly #console = new Console(
    (key) => this.#receive(() => this.#press(key)),
    () => this.#paint(),
    (report) => this.#receive(() => this.#point(report)),
  );
  readonly #entries: Entry[] = [];
  readonly #notices = new Notices();
  readonly #line = new EntryLine();
  readonly #pointer = new Pointer();
  #mouse: boolean;
  #cellAt: Layout['cellAt'];
  /** What came hard on the heels of an Enter or a click. */
  #ahead: (() => void)[] | undefined;
  #wake: (() => void) | undefined;
  #scene: Scene | undefined;
  #page: readonly string[] | undefined;
  #scrolled = 0;

  constructor(palette: Palette, mouse: boolean) {
    this.#palette = palette;
    this.#mouse = mouse;
  }

  show(scene: Scene): void {
    if (scene.cover && !this.#scene?.cover) {
      this.#line.clear();
      this.#page = undefined;
    }
    if (scene.topic !== this.#scene?.topic) this.#pointer.forgetAim();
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
    const [entry] = this.#entries.splice(0, 1);
    // A nudge of the mouse must not take away what is still being read.
    if (entry.type !== 'point') this.#notices.clear();
    return entry;
  }

  switchMouse(): boolean {
    return (this.#mouse = !this.#mouse);
  }

  /** A finished game stays in the scrollback. */
  close(): void {
    this.#console.close();
    if (this.#scene?.view.phase !== 'over') return;
    const panels = new Panels(this.#scene, this.#palette, process.stdout.columns);
    process.stdout.write([...panels.grids(false), '', ...panels.result(), ''].join('\n'));
  }

  #receive(handle: () => void): void {
    if (this.#ahead) this.#ahead.push(handle);
    else handle();
  }

  /** What follows a line or a click is meant for the scene that it leads to, so it waits until that is shown. */
  #submit(entry: Entry): void {
    const ahead: (() => void)[] = [];
    this.#ahead = ahead;
    this.#send(entry);
    setImmediate(() => {
      this.#ahead = undefined;
      for (const handle of ahead) this.#receive(handle);
    });
  }

  #point(report: Report): void {
    if (!this.#cellAt || !this.#scene) return;
    const cell = 'x' in report ? this.#cellAt(report.x, report.y) : undefined;
    // Whoever drags outside the board is trying to select.
    if (report.type === 'drag' && !cell && !this.#notices.shownIn(this.#scene).includes(t.mouse.selectHow))
      this.tell(t.mouse.selectHow);
    const pointing = this.#pointer.read(report, cell, this.#scene.prompt !== undefined, performance.now());
    if (!pointing) return;
    // Only the end of a sweep is worth drawing.
    if (pointing.type === 'point' && this.#entries.at(-1)?.type === 'point') this.#entries.pop();
    if (pointing.type === 'click') this.#submit(pointing);
    else this.#send(pointing);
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
    else if (name === 'return' || name === 'enter')
      this.#submit({ type: 'line', ...this.#line.take(this.#scene?.topic) });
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
    this.#cellAt = undefined;
    const lines = page.flatMap((line) => wrap(line, process.stdout.columns));
    const room = process.stdout.rows - 1;
    this.#scrolled = Math.max(0, Math.min(this.#scrolled, lines.length - room));
    const foot =
      lines.length > room ? t.scrollFoot(this.#scrolled + 1, this.#scrolled + room, lines.length) : t.pageFoot;
    this.#console.paint([...lines.slice(this.#scrolled, this.#scrolled + room), this.#palette.dim(foot)]);
  }

  #paintScene(scene: Scene): void {
    const desk = { notices: this.#notices.shownIn(scene), line: this.#line, mouse: this.#mouse };
    const { lines, cellAt } = layOut(scene, this.#palette, process.stdout, desk);
    this.#cellAt = cellAt;
    this.#console.paint(lines, Math.max(0, lines.length - 2), cellAt !== undefined);
  }
}

/** How many lines a key moves a page by, if it is one that does. */
function leapOf(key: string): number | undefined {
  const screenful = process.stdout.rows - 2;
  const leaps: Record<string, number> = { pageup: -screenful, pagedown: screenful, home: -FAR, end: FAR };
  return Object.hasOwn(leaps, key) ? leaps[key] : undefined;
}
