import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../game/cell.js';
import { isMeant, type Press, pressBegunBy, pressEndedBy } from './press.js';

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
  const liveSince = useRef(Infinity);
  const drag = useRef<{ press: Press; at: Cell; moved: boolean } | undefined>(undefined);
  const newestDragging = useRef(dragging);
  newestDragging.current = dragging;
  useLayoutEffect(() => {
    liveSince.current = live ? performance.now() : Infinity;
    if (!live) cancel();
  }, [live]);

  const meant = (press: Press, event: Event): boolean =>
    isMeant(press, event.currentTarget as Element, liveSince.current);

  function cancel(): void {
    if (drag.current) newestDragging.current?.cancel();
    drag.current = undefined;
  }

  function onPointerDown(event: PointerEvent): void {
    const press = pressBegunBy(event);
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
    const press = pressEndedBy(event);
    if (press ? !meant(press, event) : !live) return event.stopPropagation();
    const cell = cellOf(event);
    const handledAsDrag = press && dragging;
    if (cell && !handledAsDrag) onChoose?.(cell);
  }

  return { onPointerDown, onPointerMove, onPointerUp, onTouchMove, onClickCapture };
}
