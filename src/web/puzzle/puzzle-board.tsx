import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Cell, columnOf, rowOf } from '../../game/cell.js';
import { Grid } from '../../game/grid.js';
import type { PuzzleSession } from '../../play/puzzle/session.js';
import { linesOf } from '../../puzzle/puzzle.js';
import { type Mark, SHIP, UNKNOWN, WATER } from '../../puzzle/signs.js';
import type { Dragging } from '../board/press.js';
import { type Places, PuzzlePicture } from './puzzle-picture.js';

const MARK_KEYS: Readonly<Record<string, Mark>> = { w: WATER, s: SHIP, delete: UNKNOWN, backspace: UNKNOWN };

/** A puzzle that takes marks. A tap goes through the marks, and a drag paints with the pen. */
export function PuzzleBoard({ session, pointed }: { session: PuzzleSession; pointed?: Places }): VNode {
  // A stroke is only shown until the finger lifts, so one that turns into a pinch leaves nothing behind.
  const stroke = useRef<readonly Cell[]>([]);
  const [wet, setWet] = useState<readonly Mark[]>();
  const { puzzle, hints } = session;
  const grid = Grid.of(puzzle);
  const lines = linesOf(puzzle);
  const painted = (): Mark[] => session.painted(stroke.current.map((cell) => grid.indexOf(cell)));
  const tap = (cell: Cell): void => session.tap(grid.indexOf(cell));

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
      if (moved) session.write(painted());
      else tap(cell);
    },
    cancel: () => setWet(undefined),
  };

  function onKey(key: string, cell: Cell): boolean {
    if (key in MARK_KEYS) session.mark(grid.indexOf(cell), MARK_KEYS[key]);
    else if (key === 'r') session.fill(lines[rowOf(cell)]);
    else if (key === 'c') session.fill(lines[puzzle.height + columnOf(cell)]);
    else if (key === 'u') session.undo();
    else if (key === 'h') void hints.forward();
    else if (key === 'b') hints.back();
    else if (key === 'escape') hints.close();
    else return false;
    return true;
  }

  return <PuzzlePicture {...{ session, wet, pointed }} controls={{ dragging, onKey, onChoose: tap }} />;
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
