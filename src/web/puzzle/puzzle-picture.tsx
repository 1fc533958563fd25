import type { VNode } from 'preact';
import { columnLetter } from '../../game/cell.js';
import { Grid } from '../../game/grid.js';
import { fleetOfSizes } from '../../game/rules.js';
import type { PuzzleSession } from '../../play/puzzle/session.js';
import { letterOf } from '../../game/shapes.js';
import { kindsOf, rowsOf } from '../../puzzle/fleet.js';
import { Pencil } from '../../puzzle/pencil.js';
import { isOfKind, type Line, linesOf, type Place, type Puzzle } from '../../puzzle/puzzle.js';
import { type Mark, SHIP, UNKNOWN, WATER } from '../../puzzle/signs.js';
import { wordLine } from '../../words/puzzle.js';
import { Board, type BoardProps, type CellLook } from '../board/board.js';
import { ShipIcon } from '../board/hull.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';
import { hintedLook, PlacesDrawn } from './hint-drawing.js';

/** Cells by their numbers, and lines. */
export interface Places {
  readonly cells?: readonly number[];
  readonly lines?: readonly Line[];
}

interface Props {
  readonly session: PuzzleSession;
  /** The marks of a stroke that is still being drawn. */
  readonly wet?: readonly Mark[];
  /** Where to look, unless a hint is being read. */
  readonly pointed?: Places;
  readonly controls: Pick<BoardProps, 'dragging' | 'onChoose' | 'onKey'>;
}

export const PIECE_LOOKS = {
  o: 'lone-piece',
  '<': 'left-end',
  '>': 'right-end',
  '^': 'top-end',
  v: 'bottom-end',
  m: 'middle',
  '*': 'any-piece',
  '(': 'top-left-corner',
  ')': 'top-right-corner',
  '[': 'bottom-left-corner',
  ']': 'bottom-right-corner',
};

const nameOf = (length: number): string => fleetOfSizes([length])[0].name;

export const hasLine = (places: Places | undefined, line: Line): boolean =>
  places?.lines?.some(({ kind, number }) => kind === line.kind && number === line.number) ?? false;

/** A puzzle with some marks: the game's board, with counts for headers. */
export function PuzzlePicture(props: Props): VNode {
  const { session, wet } = props;
  const { puzzle } = session;
  const { frame } = session.hints;
  const pointed = frame ?? props.pointed;
  const slipped = session.pencil.slips.flatMap(({ cell, other }) => [cell, other]);
  const faults = frame ? { cells: frame.faultCells, lines: frame.faultLines } : { cells: slipped };
  const pencil = wet ? new Pencil(puzzle, wet) : session.pencil;
  const { marks, ships } = pencil;
  const lines = linesOf(puzzle);
  const along = (places?: Places): number[] => lines.flatMap((line) => (hasLine(places, line) ? line.cells : []));
  const [inPointedLine, inFaultyLine] = [along(pointed), along(faults)];

  function look(_: unknown, index: number): CellLook {
    const [given, mark] = [puzzle.givens[index], marks[index]];
    const bare = mark === SHIP && !ships.some(({ indexes }) => indexes.includes(index));
    const own = { [UNKNOWN]: t().puzzle.unknown, [SHIP]: t().puzzle.marked, [WATER]: t().water }[mark];
    const { label, classes = [] } = frame ? hintedLook(frame, index) : {};
    const [isPointed, isFaulty] = [pointed, faults].map((places) => places?.cells?.includes(index));
    const name = given === '.' ? own : t().puzzle.given(t().puzzle.pieces[given]);
    return {
      label: [name, label, isPointed && t().puzzle.lookHere, isFaulty && t().puzzle.conflict]
        .filter(Boolean)
        .join(', '),
      classes: [
        mark === UNKNOWN ? 'unknown' : mark === WATER && 'water',
        bare && 'piece',
        given !== '.' && 'given',
        bare && given !== '.' && given !== '~' && PIECE_LOOKS[given],
        inPointedLine.includes(index) && 'in-line',
        inFaultyLine.includes(index) && 'in-faulty-line',
        isPointed && 'forcing',
        isFaulty && 'at-fault',
        ...classes,
      ],
    };
  }

  function head(line: Line, name: string | number): VNode {
    const { found } = pencil.tally(line);
    const supposed = line.cells.filter((cell) => frame?.ghostShips.includes(cell)).length;
    const classes = classList(
      'count',
      found + supposed === line.count && 'met',
      supposed > 0 && 'supposed',
      pencil.breaks(line) && 'broken',
      hasLine(pointed, line) && 'forcing',
      hasLine(faults, line) && 'at-fault',
    );
    const which = wordLine(t(), line);
    const label = line.count === null ? t().puzzle.noCount(which) : t().puzzle.count(which, found, line.count);
    const face = [<small>{name}</small>, <b>{line.count}</b>];
    if (line.count === null) {
      return (
        <span class={classes} role="img" aria-label={label}>
          {face}
        </span>
      );
    }
    return (
      <button class={classes} tabIndex={-1} aria-label={label} onClick={() => session.fill(line)}>
        {face}
      </button>
    );
  }

  return (
    <div class="puzzle-picture">
      <Board
        grid={Grid.of(puzzle)}
        label={t().puzzle.title}
        live={!session.solved}
        look={look}
        hulls={ships.map((berth) => ({ name: nameOf(berth.cells.length), berth, tone: 'afloat' }))}
        letterRows={false}
        columnHead={(column) => head(lines[puzzle.height + column], columnLetter(column))}
        rowHead={(row) => head(lines[row], row + 1)}
        {...props.controls}
      >
        {frame && <PlacesDrawn size={puzzle} frame={frame} />}
      </Board>
    </div>
  );
}

export function FleetToFind({ puzzle, found = [] }: { puzzle: Puzzle; found?: readonly Place[] }): VNode {
  return (
    <ul class={classList('to-find', puzzle.shapes && 'shaped')}>
      {kindsOf(puzzle).flatMap((kind) => {
        const { length, shape, count } = kind;
        const letter = shape && letterOf(shape);
        return Array.from({ length: count }, (_, number) => {
          const isFound = number < found.filter((ship) => isOfKind(ship, kind)).length;
          return (
            <li>
              <ShipIcon
                name={nameOf(length)}
                size={length}
                shape={shape ? rowsOf(shape) : undefined}
                tone={isFound ? 'wreck' : 'afloat'}
              />
              {shape && <small class={letter ? undefined : 'unseen'}>{letter ?? shape} </small>}
              <span class="unseen">{isFound ? t().puzzle.found(length) : t().puzzle.toFind(length)}</span>
            </li>
          );
        });
      })}
    </ul>
  );
}
