import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Cell, columnLetter, columnOf, rowOf } from '../../game/cell.js';
import { type Berth, Grid } from '../../game/grid.js';
import { fleetOfSizes } from '../../game/rules.js';
import type { Hint } from '../../puzzle/deduction/hint.js';
import { Pencil } from '../../puzzle/pencil.js';
import { type Line, linesOf, type Mark, SHIP, UNKNOWN, WATER } from '../../puzzle/puzzle.js';
import { wordLine } from '../../words/puzzle.js';
import { Board, type CellLook } from '../board/board.js';
import { ShipIcon } from '../board/hull.js';
import type { Dragging } from '../board/use-presses.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';

interface Props {
  readonly pencil: Pencil;
  readonly live: boolean;
  /** The mark that an unknown cell takes first. */
  readonly pen: Mark;
  readonly hint: Hint | undefined;
  readonly onWrite: (marks: readonly Mark[]) => void;
  readonly onFill: (line: Line) => void;
  readonly shortcuts: Readonly<Record<string, () => void>>;
}

const PIECE_LOOKS = {
  o: 'lone-piece',
  '<': 'left-end',
  '>': 'right-end',
  '^': 'top-end',
  v: 'bottom-end',
  m: 'middle',
  '*': 'any-piece',
};
const MARK_KEYS: Readonly<Record<string, Mark>> = { w: WATER, s: SHIP, delete: UNKNOWN, backspace: UNKNOWN };

const nameOf = (length: number): string => fleetOfSizes([length])[0].name;

/** The game's board with counts for headers. A tap goes through the marks, and a drag paints with the pen. */
export function PuzzleBoard({ pencil, live, pen, hint, onWrite, onFill, shortcuts }: Props): VNode {
  // A stroke is only shown until the finger lifts, so one that turns into a pinch leaves nothing behind.
  const stroke = useRef<readonly Cell[]>([]);
  const [wet, setWet] = useState<readonly Mark[]>();
  const shown = useMemo(() => (wet ? new Pencil(pencil.puzzle, wet) : pencil), [pencil, wet]);
  const { puzzle, ships, marks } = shown;
  const grid = Grid.of(puzzle);
  const lines = linesOf(puzzle);
  const settled = hint && (hint.type === 'step' ? [...hint.step.ships, ...hint.step.water] : [hint.cell]);
  const rule = hint?.type === 'step' ? hint.step.rule : undefined;
  const forcing = hint?.type === 'step' ? hint.step.because : [];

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

  function look(_: Cell, index: number): CellLook {
    const [given, mark] = [puzzle.givens[index], marks[index]];
    const bare = mark === SHIP && !ships.some(({ indexes }) => indexes.includes(index));
    const own = { [UNKNOWN]: t().puzzle.unknown, [SHIP]: t().puzzle.marked, [WATER]: t().water }[mark];
    return {
      label: given === '.' ? own : t().puzzle.given(t().puzzle.pieces[given]),
      classes: [
        mark === UNKNOWN ? 'unknown' : mark === WATER && 'water',
        bare && 'piece',
        given !== '.' && 'given',
        bare && given !== '.' && given !== '~' && PIECE_LOOKS[given],
        settled?.includes(index) ? 'last' : forcing.includes(index) && 'forcing',
      ],
    };
  }

  function head(line: Line, name: string | number): VNode {
    const { lacking, open } = shown.tally(line);
    const broken = lacking < 0 || lacking > open.length;
    const meant = rule && 'line' in rule && rule.line.kind === line.kind && rule.line.number === line.number;
    return (
      <button
        class={classList('count', lacking === 0 && 'met', broken && 'broken', meant && 'forcing')}
        tabIndex={-1}
        aria-label={t().puzzle.count(wordLine(t(), line), line.count! - lacking, line.count!)}
        onClick={() => onFill(line)}
      >
        <small>{name}</small>
        <b>{line.count}</b>
      </button>
    );
  }

  return (
    <Board
      grid={grid}
      label={t().puzzle.title}
      live={live}
      look={look}
      hulls={ships.map((berth) => ({ name: nameOf(berth.cells.length), berth, tone: 'afloat' }))}
      dragging={dragging}
      onChoose={(cell) => onWrite(tapped(cell))}
      onKey={onKey}
      columnHead={(column) => head(lines[puzzle.height + column], columnLetter(column))}
      rowHead={(row) => head(lines[row], row + 1)}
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

export function FleetToFind({ fleet, found }: { fleet: readonly number[]; found: readonly Berth[] }): VNode {
  return (
    <ul class="to-find">
      {fleet.map((length, slot) => {
        const isFound = slot - fleet.indexOf(length) < found.filter(({ cells }) => cells.length === length).length;
        return (
          <li>
            <ShipIcon name={nameOf(length)} size={length} tone={isFound ? 'wreck' : 'afloat'} />
            <span class="unseen">{isFound ? t().puzzle.found(length) : t().puzzle.toFind(length)}</span>
          </li>
        );
      })}
    </ul>
  );
}
