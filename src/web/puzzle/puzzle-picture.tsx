import type { VNode } from 'preact';
import { columnLetter } from '../../game/cell.js';
import { type Berth, Grid } from '../../game/grid.js';
import { fleetOfSizes } from '../../game/rules.js';
import { Pencil } from '../../puzzle/pencil.js';
import { type Line, linesOf, type Mark, type Puzzle, SHIP, UNKNOWN, WATER } from '../../puzzle/puzzle.js';
import { wordLine } from '../../words/puzzle.js';
import { Board, type BoardProps, type CellLook } from '../board/board.js';
import { type Hull, ShipIcon } from '../board/hull.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';

type LineName = Pick<Line, 'kind' | 'number'>;

/** Cells by their numbers, and lines. */
export interface Places {
  readonly cells?: readonly number[];
  readonly lines?: readonly LineName[];
}

interface Props {
  readonly puzzle: Puzzle;
  readonly marks?: readonly Mark[];
  readonly label?: string;
  /** What is wrong. */
  readonly faults?: Places;
  /** Where to look. */
  readonly pointed?: Places;
  /** Adds to the look of a cell. */
  readonly overlay?: (index: number) => Partial<CellLook>;
  /** Drawn beside the ships that the marks close off. */
  readonly hulls?: readonly Hull[];
  /** Makes the counts buttons. */
  readonly onCount?: (line: Line) => void;
  /** Without these the board takes no move. */
  readonly controls?: Pick<BoardProps, 'live' | 'dragging' | 'onChoose' | 'onKey'>;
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

const nameOf = (length: number): string => fleetOfSizes([length])[0].name;

export const hullAt = (berth: Berth, tone: Hull['tone']): Hull => ({ name: nameOf(berth.cells.length), berth, tone });

const hasLine = (places: Places | undefined, line: Line): boolean =>
  places?.lines?.some(({ kind, number }) => kind === line.kind && number === line.number) ?? false;

/** A puzzle with some marks: the game's board, with counts for headers. */
export function PuzzlePicture(props: Props): VNode {
  const { puzzle, faults, pointed, overlay, hulls = [], onCount } = props;
  const pencil = new Pencil(puzzle, props.marks);
  const { marks, ships } = pencil;
  const lines = linesOf(puzzle);

  function look(_: unknown, index: number): CellLook {
    const [given, mark] = [puzzle.givens[index], marks[index]];
    const bare = mark === SHIP && !ships.some(({ indexes }) => indexes.includes(index));
    const own = { [UNKNOWN]: t().puzzle.unknown, [SHIP]: t().puzzle.marked, [WATER]: t().water }[mark];
    const { label, classes = [], text } = overlay?.(index) ?? {};
    const name = given === '.' ? own : t().puzzle.given(t().puzzle.pieces[given]);
    return {
      label: label ? `${name}, ${label}` : name,
      text,
      classes: [
        mark === UNKNOWN ? 'unknown' : mark === WATER && 'water',
        bare && 'piece',
        given !== '.' && 'given',
        bare && given !== '.' && given !== '~' && PIECE_LOOKS[given],
        pointed?.cells?.includes(index) && 'forcing',
        faults?.cells?.includes(index) && 'at-fault',
        ...classes,
      ],
    };
  }

  function head(line: Line, name: string | number): VNode {
    const { found } = pencil.tally(line);
    const classes = classList(
      'count',
      found === line.count && 'met',
      pencil.breaks(line) && 'broken',
      hasLine(pointed, line) && 'forcing',
      hasLine(faults, line) && 'at-fault',
    );
    const label = line.count === null ? wordLine(t(), line) : t().puzzle.count(wordLine(t(), line), found, line.count);
    const face = [<small>{name}</small>, <b>{line.count}</b>];
    if (!onCount || line.count === null) {
      return (
        <span class={classes} role="img" aria-label={label}>
          {face}
        </span>
      );
    }
    return (
      <button class={classes} tabIndex={-1} aria-label={label} onClick={() => onCount(line)}>
        {face}
      </button>
    );
  }

  return (
    <div class="puzzle-picture">
      <Board
        grid={Grid.of(puzzle)}
        label={props.label ?? t().puzzle.title}
        look={look}
        hulls={[...ships.map((berth) => hullAt(berth, 'afloat')), ...hulls]}
        columnHead={(column) => head(lines[puzzle.height + column], columnLetter(column))}
        rowHead={(row) => head(lines[row], row + 1)}
        {...props.controls}
      />
    </div>
  );
}

export function FleetToFind({ fleet, found = [] }: { fleet: readonly number[]; found?: readonly Berth[] }): VNode {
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
