import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Cell, columnLetter } from '../../../game/cell.js';
import { Grid } from '../../../game/grid.js';
import { type Count, type Given, GIVENS, type Line, linesOf, type Puzzle } from '../../../puzzle/puzzle.js';
import { wordLine } from '../../../words/puzzle.js';
import { Board, type CellLook } from '../../board/board.js';
import { classList } from '../../controls/class-list.js';
import { t } from '../../language.js';
import { PIECE_LOOKS } from '../puzzle-picture.js';
import type { Verdict } from './examine.js';
import { typeCounts } from './type-counts.js';

type Piece = Exclude<Given, '.'>;

interface Props {
  readonly puzzle: Puzzle;
  readonly verdict: Verdict | undefined;
  readonly onCounts: (columns: Count[], rows: Count[]) => void;
  readonly onPiece: (cell: Cell, given: Given) => void;
}

const lookOf = (piece: Piece): string => (piece === '~' ? 'water' : `piece ${PIECE_LOOKS[piece]}`);
const PIECES = GIVENS.filter((given) => given !== '.');

/** Beside the signs themselves, some of which are dead keys on some keyboards. */
const KEYS: Readonly<Record<string, Given>> = {
  w: '~',
  l: '<',
  r: '>',
  t: '^',
  b: 'v',
  s: '*',
  delete: '.',
  backspace: '.',
};
const STEPS: Readonly<Record<string, number>> = { Enter: 1, ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** The puzzle as it is printed, with a field for each count, and the pieces to put on it. */
export function EntryBoard({ puzzle, verdict, onCounts, onPiece }: Props): VNode {
  const [pen, setPen] = useState<Piece>('~');
  const sheet = useRef<HTMLDivElement>(null);
  const { width, height, givens } = puzzle;
  const grid = Grid.of(puzzle);
  const lines = linesOf(puzzle);
  const cells = verdict && 'cells' in verdict ? verdict.cells : [];
  const faultyLines = verdict?.kind === 'none' ? verdict.conflict?.lines : undefined;

  function goTo(place: number): void {
    const fields = sheet.current!.querySelectorAll('input');
    const field = fields[Math.max(0, Math.min(place, fields.length - 1))];
    field.focus();
    field.select();
  }

  function onInput(field: HTMLInputElement, place: number): void {
    const { counts, at, waiting } = typeCounts(puzzle, place, field.value);
    const fields = sheet.current!.querySelectorAll('input');
    // The fields are filled now, since filling one later would undo its selection.
    counts.forEach((count, number) => (fields[number].value = String(count ?? '')));
    onCounts(counts.slice(0, width), counts.slice(width));
    if (waiting) {
      fields[at].focus();
      fields[at].setSelectionRange(1, 1);
    } else if (at < fields.length) goTo(at);
    // A digit too many must not replace the last count. Leaving the fields also puts a phone's keyboard away.
    else sheet.current!.querySelector<HTMLElement>('[data-cell]')!.focus();
  }

  function head(line: Line, place: number, name: string | number): VNode {
    function onKeyDown(event: KeyboardEvent): void {
      const step = event.key === 'Backspace' && line.count === null ? -1 : STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      goTo(place + step);
    }
    return (
      <label class="count-field">
        <small>{name}</small>
        <input
          inputMode="numeric"
          enterKeyHint="next"
          autocomplete="off"
          aria-label={t().entry.count(wordLine(t(), line))}
          aria-invalid={faultyLines?.some(({ kind, number }) => kind === line.kind && number === line.number)}
          value={line.count ?? ''}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => onInput(currentTarget, place)}
          onKeyDown={onKeyDown}
        />
      </label>
    );
  }

  function look(_: Cell, index: number): CellLook {
    const given = givens[index];
    const flag = cells.includes(index) && (verdict?.kind === 'none' ? 'at-fault' : 'forcing');
    const name = given === '.' ? t().puzzle.unknown : t().puzzle.pieces[given];
    return {
      label: flag ? t().entry.flagged(name) : name,
      classes: [given === '.' ? 'unknown' : `given ${lookOf(given)}`, flag],
    };
  }

  function onKey(key: string, cell: Cell): boolean {
    const given = KEYS[key] ?? GIVENS.find((sign) => sign === key);
    if (given) onPiece(cell, given);
    return given !== undefined;
  }

  return (
    <div ref={sheet} class="puzzle-picture entry-sheet">
      <Board
        grid={grid}
        label={t().puzzle.title}
        look={look}
        columnHead={(column) => head(lines[height + column], column, columnLetter(column))}
        rowHead={(row) => head(lines[row], width + row, row + 1)}
        onChoose={(cell) => onPiece(cell, givens[grid.indexOf(cell)] === pen ? '.' : pen)}
        onKey={onKey}
      />
      <div class="entry-pieces" role="group" aria-label={t().puzzle.pen}>
        {PIECES.map((piece, number) => (
          <button
            aria-label={t().puzzle.pieces[piece]}
            title={t().puzzle.pieces[piece]}
            aria-pressed={piece === pen}
            onClick={() => setPen(piece)}
          >
            <span class={classList('cell given', lookOf(piece))} />
            <kbd>{'WOLRTBMS'[number]}</kbd>
          </button>
        ))}
      </div>
    </div>
  );
}
