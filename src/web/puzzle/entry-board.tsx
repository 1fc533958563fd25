import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Cell, columnLetter } from '../../game/cell.js';
import { Grid } from '../../game/grid.js';
import { mayHaveLongCounts, type Typed } from '../../play/puzzle/count-typing.js';
import type { PuzzleEntry } from '../../play/puzzle/entry.js';
import { isCorner, type Line, linesOf } from '../../puzzle/puzzle.js';
import { type Given, GIVENS } from '../../puzzle/signs.js';
import { wordLine } from '../../words/puzzle.js';
import { Board, type CellLook } from '../board/board.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';
import { hasLine, PIECE_LOOKS } from './puzzle-picture.js';

type Piece = Exclude<Given, '.'>;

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
const STEPS: Readonly<Record<string, number>> = {
  Tab: 1,
  Enter: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** The puzzle as it is printed, with a field for each count, and the pieces to put on it. */
export function EntryBoard({ entry }: { entry: PuzzleEntry }): VNode {
  const { puzzle, status, typing } = entry;
  const [pen, setPen] = useState<Piece>('~');
  const sheet = useRef<HTMLDivElement>(null);
  const { width, height, givens } = puzzle;
  const grid = Grid.of(puzzle);
  const lines = linesOf(puzzle);
  const cells = 'cells' in status ? status.cells : [];
  const conflict = status.kind === 'none' ? status.conflict : undefined;

  function show(typed: Typed): void {
    entry.setCounts(typed);
    const fields = sheet.current!.querySelectorAll('input');
    // The fields are filled now, since filling one later would undo its selection.
    typed.counts.forEach((count, number) => (fields[number].value = String(count ?? '')));
    const field = fields.item(Math.max(0, typed.at)) as HTMLInputElement | null;
    // Leaving the fields after the last count puts a phone's keyboard away.
    (field ?? sheet.current!.querySelector<HTMLElement>('[data-cell]')!).focus();
    field?.select();
  }

  function head(line: Line, place: number, name: string | number): VNode {
    function onKeyDown(event: KeyboardEvent): void {
      const goesBack = event.key === 'Backspace' ? line.count === null : event.key === 'Tab' && event.shiftKey;
      const step = goesBack ? -1 : STEPS[event.key];
      if (!step || place + step < 0) return;
      event.preventDefault();
      show(typing.step(entry.puzzle, place, step));
    }
    return (
      <label class="count-field">
        <small>{name}</small>
        <input
          inputMode="decimal"
          enterKeyHint="next"
          autocomplete="off"
          aria-label={t().entry.count(wordLine(t(), line))}
          aria-invalid={conflict && hasLine(conflict, line)}
          value={line.count ?? ''}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => show(typing.type(entry.puzzle, place, currentTarget.value))}
          onPointerDown={() => typing.interrupt()}
          onKeyDown={onKeyDown}
        />
      </label>
    );
  }

  function look(_: Cell, index: number): CellLook {
    const given = givens[index];
    const flag = cells.includes(index) && (status.kind === 'none' ? 'at-fault' : 'forcing');
    const name = given === '.' ? t().puzzle.unknown : t().puzzle.pieces[given];
    return {
      label: flag ? t().entry.flagged(name) : name,
      classes: [given === '.' ? 'unknown' : `given ${lookOf(given)}`, flag],
    };
  }

  function onKey(key: string, cell: Cell): boolean {
    const given = KEYS[key] ?? GIVENS.find((sign) => sign === key);
    if (given) entry.put(cell, given);
    return given !== undefined;
  }

  return (
    <div ref={sheet} class="puzzle-picture entry-sheet">
      <Board
        grid={grid}
        label={t().puzzle.title}
        look={look}
        letterRows={false}
        columnHead={(column) => head(lines[height + column], column, columnLetter(column))}
        rowHead={(row) => head(lines[row], width + row, row + 1)}
        onChoose={(cell) => entry.put(cell, givens[grid.indexOf(cell)] === pen ? '.' : pen)}
        onKey={onKey}
      />
      <div class="entry-pieces" role="group" aria-label={t().puzzle.pen}>
        {PIECES.filter((piece) => puzzle.shapes ?? !isCorner(piece)).map((piece, number) => (
          <button
            aria-label={t().puzzle.pieces[piece]}
            title={t().puzzle.pieces[piece]}
            aria-pressed={piece === pen}
            onClick={() => setPen(piece)}
          >
            <span class={classList('cell given', lookOf(piece))} />
            <kbd>{'WOLRTBMS'[number] ?? piece}</kbd>
          </button>
        ))}
      </div>
      {mayHaveLongCounts(puzzle) && <p class="small">{t().entry.longCounts}</p>}
    </div>
  );
}
