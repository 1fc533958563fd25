import type { Cell } from '../../game/cell.js';
import type { Size } from '../../game/grid.js';
import { wordRefusal } from '../../words/game.js';
import { t } from '../../words/terminal.js';
import type { EntryLine } from './entry-line.js';
import { GUTTER, shorten, widthOf, wrap } from './layout.js';
import type { Palette } from './palette.js';
import { Panels } from './panels.js';
import type { Scene } from './renderer.js';
import { AROUND_BOARD, Scale, USUAL_ROWS, type Window } from './scale.js';

/** Lines that the screen needs besides the grids. */
const FURNITURE = 10;
/** The prompt, the guide and a line for a message. */
const FOOT = 3;

/** What the screen holds besides the scene. */
export interface Desk {
  readonly notices: readonly string[];
  readonly line: Pick<EntryLine, 'visible'>;
  readonly mouse: boolean;
}

export interface Layout {
  readonly lines: readonly string[];
  /** The cell of the player's board at a character of these lines. Absent if there is nothing for the mouse to do. */
  readonly cellAt?: (x: number, y: number) => Cell | undefined;
}

/** Whether both grids fit the window, side by side or stacked. */
export function fitsWindow(size: Size, { columns, rows }: Window): boolean {
  const across = Scale.SMALL.widthOf(size);
  const abreast = columns >= across * 2 + GUTTER && rows >= size.height + 2 + FURNITURE;
  return abreast || (columns >= across && rows >= (size.height + 5) * 2 + FURNITURE);
}

/** A scene as one screenful. */
export function layOut(scene: Scene, palette: Palette, window: Window, desk: Desk): Layout {
  const { columns, rows } = window;
  const { view, status = [] } = scene;
  const scale = Scale.fitting(view.rules, window);
  const panels = new Panels(scene, palette, columns, scale);
  // The status takes the title's line, since a full screen has none to spare.
  const head = status.length > 0 ? status.flatMap((line) => wrap(line, columns)).map(palette.cyan) : panels.title();
  const news = [...panels.lastShots(), ...panels.standing()];
  const pointable = desk.mouse && (scene.draft ?? scene.aim) !== undefined;
  const foot = footOf(scene, palette, window, { ...desk, mouse: pointable && scale.ruled });

  const body = bodyOf(scene, panels, rows - head.length - FOOT);
  const rules = panels.rules().map(palette.dim);
  const crowded = [head, rules, body, news, foot].flat().length > rows;
  const above = crowded ? head : [...head, ...rules];
  const top = [...above, ...body];

  // The prompt keeps its row whatever the news; on a crowded screen the legend goes first, then the oldest news.
  const legend = scene.cover ? [] : panels.legend();
  const usual = Math.max(USUAL_ROWS, scale.heightOf(view.rules) + AROUND_BOARD);
  const height = Math.min(rows, Math.max(usual, top.length + legend.length + 2 + FOOT));
  const room = Math.max(0, height - top.length - foot.length);
  const told = legend.length + news.length <= room ? [...legend, ...news] : news;
  const shown = room > told.length ? ['', ...told] : told.slice(told.length - room);
  const whole = [...top, ...shown, ...Array<string>(room - shown.length).fill(''), ...foot];
  const cropped = Math.max(0, whole.length - rows);
  return {
    lines: whole.slice(cropped),
    cellAt: pointable ? (x, y) => panels.cellAt(x, y + cropped - above.length) : undefined,
  };
}

/** What stands between the title and the news. */
function bodyOf({ view, cover }: Scene, panels: Panels, rows: number): readonly string[] {
  if (cover) return panels.cover();
  return view.phase === 'placing' ? panels.draft(true, panels.qrCode(rows)) : panels.grids(view.phase === 'playing');
}

/** The messages, the entry line and the guide, which tells of the mouse where it has the room. */
function footOf(scene: Scene, { dim, yellow }: Palette, window: Window, { notices, line, mouse }: Desk): string[] {
  const { columns } = window;
  const { view, draft, prompt, wait = '…', guide, mouseGuide } = scene;
  const objection = draft?.objection && notices.length === 0 ? [wordRefusal(t, draft.objection)] : [];
  const messages = [...notices, ...objection].flatMap((message) => wrap(message, columns));
  const lead = `${prompt ?? wait} `;
  const entry = lead + line.visible(Math.max(8, columns - widthOf([lead]) - 1));
  const longer = `${mouseGuide} · ${guide}`;
  const keys = mouse && mouseGuide && widthOf([longer]) <= columns ? longer : guide;
  const help = fitsWindow(view.rules, window) ? dim(shorten(keys, columns)) : yellow(shorten(t.enlargeWindow, columns));
  return [...messages.map(yellow), entry, help];
}
