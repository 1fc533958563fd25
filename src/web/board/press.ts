import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../game/cell.js';

// Decides what a press is. The whole page is watched, since what spoils a press often happens off the board:
// a second finger, or the first half of a double click on a button that the board then replaced.

/** The default double-click time of Windows, which is longer than a phone's for a double tap. */
const DOUBLE_MS = 500;
/** How far apart the halves of a double press may land. A finger's is WCAG's smallest target; a mouse barely moves. */
const FINGER_PX = 24;
const MOUSE_PX = 6;

const CONTROLS = 'button, a, label, input, select, summary';

interface Press {
  readonly down: PointerEvent;
  /** The first part, if this is a later part of a double or triple press. */
  readonly first?: Press;
  /** The control that it began on, or else its target, and the words that this then showed. */
  readonly aim: Element;
  readonly words: string | null;
  /** Cancelled, taken over by a scroll, joined by another pointer, or made with another button. */
  spoiled: boolean;
  liftedAt?: number;
  /** A press makes one click, wherever it lands. Any other came from a key or a screen reader. */
  click?: MouseEvent;
  /** For a board that has begun to act on the press. */
  onSpoil?: () => void;
}

let latest: Press | undefined;

addEventListener('pointerdown', begin, true);
addEventListener('pointerup', lift, true);
addEventListener('pointercancel', cancel, true);
addEventListener('click', end, true);
// A held Enter would go on to the button that it has just brought up.
addEventListener('keydown', (key) => key.key === 'Enter' && key.repeat && drop(key), true);

function begin(down: PointerEvent): void {
  spoil();
  if (!down.isPrimary) return;
  const first = latest && repeats(latest, down) ? (latest.first ?? latest) : undefined;
  const aim = controlOf(down) ?? (down.target as Element);
  // On a Mac, Ctrl makes the main button the other one.
  const spoiled = down.button !== 0 || down.ctrlKey;
  latest = { down, first, aim, words: aim.textContent, spoiled };
}

function lift(event: PointerEvent): void {
  if (latest?.down.pointerId === event.pointerId) latest.liftedAt = event.timeStamp;
}

function cancel(event: PointerEvent): void {
  spoil();
  lift(event);
}

function end(click: MouseEvent): void {
  if (!latest || click.detail === 0) return;
  if (click.timeStamp - (latest.liftedAt ?? click.timeStamp) > DOUBLE_MS) return;
  latest.click ??= click;
  if (latest.first && spillsOver(latest.first, click)) drop(click);
}

/** One press works one control: a double press does not go on to a control that took the place of the first. */
function spillsOver({ down, aim, words }: Press, click: MouseEvent): boolean {
  const control = controlOf(click);
  if (!control) return false;
  if (control === aim) return control.textContent !== words;
  return !aim.contains(document.elementFromPoint(down.clientX, down.clientY));
}

function controlOf({ target }: Event): Element | null {
  return (target as Element).closest(CONTROLS);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function spoil(): void {
  if (!latest || latest.spoiled || latest.liftedAt !== undefined) return;
  latest.spoiled = true;
  latest.onSpoil?.();
}

function repeats(earlier: Press, down: PointerEvent): boolean {
  const distance = Math.hypot(down.clientX - earlier.down.clientX, down.clientY - earlier.down.clientY);
  const reach = down.pointerType === 'mouse' ? MOUSE_PX : FINGER_PX;
  return distance <= reach && down.timeStamp - (earlier.liftedAt ?? earlier.down.timeStamp) < DOUBLE_MS;
}

/** For boards that are drawn on. Every `press` is followed by one `release` or one `cancel`. */
export interface Dragging {
  press(cell: Cell): void;
  move(cell: Cell): void;
  /** A press that never left its cell ends with `moved` false. */
  release(cell: Cell, moved: boolean): void;
  /** It was a scroll or a pinch after all: all must be as before the press. */
  cancel(): void;
}

interface Surface {
  readonly live: boolean;
  readonly dragging: Dragging | undefined;
  readonly onChoose: ((cell: Cell) => void) | undefined;
  readonly cellUnder: (event: PointerEvent) => Cell;
}

interface Handlers extends Record<'onPointerDown' | 'onPointerMove' | 'onPointerUp', (event: PointerEvent) => void> {
  readonly onTouchMove: (event: TouchEvent) => void;
  readonly onClickCapture: (event: MouseEvent) => void;
}

const cellOf = ({ target }: Event): Cell | undefined =>
  (target as Element).closest<HTMLElement>('[data-cell]')?.dataset.cell as Cell | undefined;

/** The handlers for a board's grid. They pass on only the presses that were meant. */
export function usePresses(surface: Surface): Handlers {
  const { live, dragging, onChoose, cellUnder } = surface;
  /** The last press that began before the board was live. */
  const tooEarly = useRef(latest);
  const drag = useRef<{ press: Press; at: Cell; moved: boolean } | undefined>(undefined);
  const newestDragging = useRef(dragging);
  newestDragging.current = dragging;
  useLayoutEffect(() => {
    tooEarly.current = latest;
    if (!live) cancel();
  }, [live]);

  function meant(press: Press, { currentTarget }: Event): boolean {
    const { aim, first = press, spoiled } = press;
    const board = currentTarget as Element;
    return live && press !== tooEarly.current && !spoiled && board.contains(first.aim) && board.contains(aim);
  }

  function cancel(): void {
    if (drag.current) newestDragging.current?.cancel();
    drag.current = undefined;
  }

  function onPointerDown(event: PointerEvent): void {
    // A second finger begins no press.
    const press = latest?.down === event ? latest : undefined;
    const cell = cellOf(event);
    if (!dragging || !cell || !press || !meant(press, event)) return;
    // A pointer that a screen reader made up can't be captured.
    if (event.isTrusted) (event.target as Element).setPointerCapture(event.pointerId);
    press.onSpoil = cancel;
    drag.current = { press, at: cell, moved: false };
    dragging.press(cell);
  }

  function onPointerMove(event: PointerEvent): void {
    if (drag.current?.press.down.pointerId !== event.pointerId) return;
    const at = cellUnder(event);
    if (at === drag.current.at) return;
    drag.current = { ...drag.current, at, moved: true };
    dragging?.move(at);
  }

  function onPointerUp(event: PointerEvent): void {
    if (drag.current?.press.down.pointerId !== event.pointerId) return;
    const { at, moved } = drag.current;
    drag.current = undefined;
    dragging?.release(at, moved);
  }

  /** Chromium flings after a quick stroke even where nothing may scroll, and spends the next tap on stopping it. */
  function onTouchMove(event: TouchEvent): void {
    if (drag.current && getComputedStyle(event.target as Element).touchAction === 'pinch-zoom') event.preventDefault();
  }

  /** Runs before the buttons in the headers hear of the click, so it guards them too. */
  function onClickCapture(event: MouseEvent): void {
    // A click that a key or a screen reader made ends no press.
    const press = latest?.click === event ? latest : undefined;
    if (press ? !meant(press, event) : !live) return event.stopPropagation();
    const cell = cellOf(event);
    const handledAsDrag = press && dragging;
    if (cell && !handledAsDrag) onChoose?.(cell);
  }

  return { onPointerDown, onPointerMove, onPointerUp, onTouchMove, onClickCapture };
}
