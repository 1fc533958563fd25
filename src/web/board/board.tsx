import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../game/cell.js';
import type { Grid } from '../../game/grid.js';
import { headsOf, relabel } from '../../game/lettering.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';
import { settings } from '../settings.js';
import { type Hull, HullShape } from './hull.js';
import { isTyping, keyOf, keyWasLast } from './typing.js';
import { type Dragging, usePresses } from './press.js';

export interface CellLook {
  /** What a screen reader says after the cell's name. */
  readonly label: string;
  /** The style sheet gives each a shape. */
  readonly classes?: readonly (string | false | undefined)[];
  /** From 0 to 1. */
  readonly heat?: number;
  readonly text?: string;
  /** The volley that was fired here. */
  readonly number?: number;
  /** Seconds until its animation starts. */
  readonly delay?: number;
}

export interface BoardProps {
  readonly grid: Grid;
  readonly label: string;
  readonly look: (cell: Cell, index: number) => CellLook;
  readonly hulls?: readonly Hull[];
  /** A click, a tap, Enter or Space. With `dragging`, only the keys and assistive clicks. */
  readonly onChoose?: (cell: Cell) => void;
  readonly onStep?: (cell: Cell) => void;
  /** Returns whether it used the key. */
  readonly onKey?: (key: string, cell: Cell) => boolean;
  readonly dragging?: Dragging;
  /** While false, the board takes no move, and a press that begins then is dropped. True by default. */
  readonly live?: boolean;
  /** Takes the keyboard when it appears, unless someone is typing. */
  readonly eager?: boolean;
  /** The player's setting by default. */
  readonly letterRows?: boolean;
  readonly columnHead?: (column: number) => ComponentChildren;
  readonly rowHead?: (row: number) => ComponentChildren;
  /** Drawn over the cells. */
  readonly children?: ComponentChildren;
}

const STEPS = new Map<string, readonly [number, number]>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
  ['Home', [-99, 0]],
  ['End', [99, 0]],
  ['PageUp', [0, -99]],
  ['PageDown', [0, 99]],
]);

/** Draws what it is given and knows no rules. It is one tab stop, with arrow keys inside. */
export function Board(props: BoardProps): VNode {
  const {
    grid,
    label,
    look,
    hulls = [],
    onChoose,
    dragging,
    live = true,
    letterRows = settings.value.letterRows ?? false,
  } = props;
  const { columnHead, rowHead } = { ...headsOf(letterRows), ...props };
  const nameOf = (cell: Cell): Cell => relabel(cell, letterRows);
  const [wanted, setFocus] = useState<Cell>('A1');
  const focus = grid.step(wanted, 0, 0);
  const table = useRef<HTMLDivElement>(null);
  const sea = useRef<SVGSVGElement>(null);
  const presses = usePresses({ live, dragging, onChoose, cellUnder });
  const elementOf = (cell: Cell): HTMLElement => table.current!.querySelector(`[data-cell="${cell}"]`)!;
  /** A key brought the board up, and the player has yet to aim. The next press may be the same key once too often. */
  const unaimed = useRef(false);
  const [passedOver, setPassedOver] = useState(false);
  useEffect(() => {
    if (!props.eager || isTyping()) return;
    elementOf(focus).focus({ preventScroll: true });
    unaimed.current = keyWasLast();
  }, []);

  function stepTo(cell: Cell): void {
    elementOf(cell).focus({ preventScroll: true });
    elementOf(cell).scrollIntoView({ block: 'nearest', inline: 'nearest' });
    props.onStep?.(cell);
  }

  function onKeyDown(event: KeyboardEvent, cell: Cell): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS.get(event.key);
    // A key that repeats may have gone down on a button, before the board was there.
    const fresh = !event.repeat;
    const aimed = !unaimed.current;
    const choosing = event.key === 'Enter' || event.key === ' ';
    if (fresh) {
      unaimed.current = false;
      setPassedOver(choosing && !aimed && live);
    }
    if (step) stepTo(grid.step(cell, ...step));
    else if (choosing) {
      if (fresh && aimed && live) onChoose?.(cell);
    } else if (!fresh || !props.onKey?.(keyOf(event), cell)) return;
    event.preventDefault();
  }

  function onBlur(): void {
    unaimed.current = false;
    setPassedOver(false);
  }

  /** Beyond the edge counts as the nearest cell. */
  function cellUnder({ clientX, clientY }: PointerEvent): Cell {
    const { left, top, width, height } = sea.current!.getBoundingClientRect();
    return grid.step(
      'A1',
      Math.floor(((clientX - left) / width) * grid.width),
      Math.floor(((clientY - top) / height) * grid.height),
    );
  }

  function drawCell(cell: Cell, index: number): VNode {
    const { label, classes = [], heat, text, number, delay } = look(cell, index);
    return (
      <div
        role="gridcell"
        class={classList('cell', ...classes)}
        style={{ '--heat': heat, '--delay': delay ? `${delay}s` : undefined }}
        data-cell={cell}
        aria-label={`${nameOf(cell)}, ${label}`}
        tabIndex={cell === focus ? 0 : -1}
        onFocus={() => setFocus(cell)}
        onBlur={onBlur}
        onKeyDown={(event) => onKeyDown(event, cell)}
      >
        {number && <b>{number}</b>}
        {text && <span>{text}</span>}
      </div>
    );
  }

  const columns = [...Array(grid.width).keys()];
  return (
    <div
      class={classList('board', live && onChoose && 'live', dragging && 'draggable')}
      style={{ '--columns': grid.width, '--rows': grid.height }}
    >
      <svg ref={sea} class="sea" viewBox={`0 0 ${grid.width * 10} ${grid.height * 10}`} aria-hidden="true">
        {hulls.map((hull) => (
          <HullShape key={`${hull.berth.at} ${hull.tone}`} {...hull} />
        ))}
      </svg>
      <div ref={table} role="grid" aria-label={label} {...presses}>
        <div role="row">
          <div role="gridcell" />
          {columns.map((column) => (
            <div role="columnheader">{columnHead(column)}</div>
          ))}
        </div>
        {[...Array(grid.height).keys()].map((row) => (
          <div role="row">
            <div role="rowheader">{rowHead(row)}</div>
            {columns.map((column) => row * grid.width + column).map((index) => drawCell(grid.cells[index], index))}
          </div>
        ))}
      </div>
      {passedOver && (
        <p class="board-note" role="alert">
          {t().pressAgain(nameOf(focus))}
        </p>
      )}
      {props.children}
    </div>
  );
}
