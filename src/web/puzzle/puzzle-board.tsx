import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Cell, columnOf, rowOf } from '../../game/cell.js';
import { Grid } from '../../game/grid.js';
import type { Drawing } from '../../puzzle/deduction/frames.js';
import type { Pencil } from '../../puzzle/pencil.js';
import { type Line, linesOf, type Mark, SHIP, UNKNOWN, WATER } from '../../puzzle/puzzle.js';
import type { Dragging } from '../board/press.js';
import { PuzzlePicture } from './puzzle-picture.js';

interface Props {
  readonly pencil: Pencil;
  readonly live: boolean;
  /** The mark that an unknown cell takes first. */
  readonly pen: Mark;
  /** One stage of a hint. */
  readonly frame?: Drawing;
  readonly onWrite: (marks: readonly Mark[]) => void;
  readonly onFill: (line: Line) => void;
  readonly shortcuts?: Readonly<Record<string, () => void>>;
}

const MARK_KEYS: Readonly<Record<string, Mark>> = { w: WATER, s: SHIP, delete: UNKNOWN, backspace: UNKNOWN };

/** A puzzle that takes marks. A tap goes through the marks, and a drag paints with the pen. */
export function PuzzleBoard({ pencil, live, pen, frame, onWrite, onFill, shortcuts = {} }: Props): VNode {
  // A stroke is only shown until the finger lifts, so one that turns into a pinch leaves nothing behind.
  const stroke = useRef<readonly Cell[]>([]);
  const [wet, setWet] = useState<readonly Mark[]>();
  const { puzzle, marks } = pencil;
  const grid = Grid.of(puzzle);
  const lines = linesOf(puzzle);

  function tapped(cell: Cell): Mark[] {
    const index = grid.indexOf(cell);
    const cycle: Mark[] = [UNKNOWN, pen, pen === SHIP ? WATER : SHIP, UNKNOWN];
    return pencil.marks.with(index, cycle[cycle.indexOf(pencil.marks[index]) + 1]);
  }

  /** A drag leaves the cells that are already marked alone. */
  function painted(): Mark[] {
    const crossed = new Set(stroke.current);
    return pencil.marks.map((mark, index) => (mark === UNKNOWN && crossed.has(grid.cells[index]) ? pen : mark));
  }

  const dragging: Dragging = {
    press(cell) {
      stroke.current = [cell];
      setWet(painted());
    },
    move(cell) {
      stroke.current = extend(grid, stroke.current, cell);
      setWet(painted());
    },
    release(cell, moved) {
      setWet(undefined);
      onWrite(moved ? painted() : tapped(cell));
    },
    cancel: () => setWet(undefined),
  };

  function onKey(key: string, cell: Cell): boolean {
    if (key in MARK_KEYS) onWrite(marks.with(grid.indexOf(cell), MARK_KEYS[key]));
    else if (key === 'r' || key === 'c') onFill(lines[key === 'r' ? rowOf(cell) : puzzle.height + columnOf(cell)]);
    else if (key in shortcuts) shortcuts[key]();
    else return false;
    return true;
  }

  return (
    <PuzzlePicture
      puzzle={puzzle}
      marks={wet ?? marks}
      frame={frame}
      faults={{ cells: pencil.slips.flatMap(({ cell, other }) => [cell, other]) }}
      onCount={onFill}
      controls={{ live, dragging, onKey, onChoose: (cell) => onWrite(tapped(cell)) }}
    />
  );
}

/** A quick drag skips cells, so those between are added too. */
function extend(grid: Grid, stroke: readonly Cell[], goal: Cell): Cell[] {
  const cells = [...stroke];
  let at = cells[cells.length - 1];
  while (at !== goal) {
    at = grid.step(at, Math.sign(columnOf(goal) - columnOf(at)), Math.sign(rowOf(goal) - rowOf(at)));
    cells.push(at);
  }
  return cells;
}
