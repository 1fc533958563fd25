import type { Cell } from '../../game/cell.js';
import type { Report } from './mouse-reports.js';
import type { Pointing } from './renderer.js';

/** The longest gap in a double click: the default of Windows and macOS, and above GNOME's 400 ms. */
const DOUBLE_CLICK_MS = 500;
/** The click that focuses a window is reported with the focus. This leaves room for a slow link, and for its double. */
const FOCUS_MS = 400;
/** A notch of a wheel, or a stroke on a touchpad, comes as a burst of reports. */
const WHEEL_MS = 150;

/** What the player means by the mouse. A click acts only on the cell that a move, or an earlier click, has aimed at. */
export class Pointer {
  #aimed: Cell | undefined;
  #clicked: { readonly cell: Cell; readonly at: number } | undefined;
  /** Infinite while another window has the focus. */
  #focusedAt = -Infinity;
  #spunAt = -Infinity;

  /** `cell` is the one under the pointer, and `asked` says whether the screen shows a question. */
  read({ type }: Pick<Report, 'type'>, cell: Cell | undefined, asked: boolean, now: number): Pointing | undefined {
    if (type === 'focus' || type === 'blur') return void (this.#focusedAt = type === 'focus' ? now : Infinity);
    if (type === 'right' || type === 'wheel') return this.#spin(type, cell, now);
    if (type === 'left') this.#focusedAt = Math.min(this.#focusedAt, now);
    const aimed = cell === this.#aimed;
    this.#aimed = cell;
    if (!cell) return undefined;
    if (!aimed) return { type: 'point', cell };
    if (type !== 'left') return undefined;
    const double = this.#clicked?.cell === cell && now - this.#clicked.at < DOUBLE_CLICK_MS;
    if (double) return undefined;
    this.#clicked = { cell, at: now };
    return { type: asked && now - this.#focusedAt >= FOCUS_MS ? 'click' : 'point', cell };
  }

  /** An aim does not carry over to another board. */
  forgetAim(): void {
    this.#aimed = undefined;
  }

  #spin(by: 'right' | 'wheel', cell: Cell | undefined, now: number): Pointing | undefined {
    if (by === 'wheel' && now - this.#spunAt < WHEEL_MS) return undefined;
    if (by === 'wheel') this.#spunAt = now;
    this.#aimed = cell;
    return { type: 'spin', cell };
  }
}
