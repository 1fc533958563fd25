import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { cellAt } from '../../game/cell.js';
import { Pencil } from '../../puzzle/pencil.js';
import { type Line, type Mark, type Puzzle, UNKNOWN, WATER } from '../../puzzle/puzzle.js';
import { wordFrame, wordLine } from '../../words/puzzle.js';
import { classList } from '../controls/class-list.js';
import { ConfirmButton } from '../controls/confirm-button.js';
import { t } from '../language.js';
import { changeProgress, type Progress, puzzles, titleOf, UNTOUCHED } from '../storage/puzzles.js';
import { HintKey } from './hint-drawing.js';
import { PuzzleBoard } from './puzzle-board.js';
import { FleetToFind } from './puzzle-picture.js';
import { PuzzleToolbar } from './puzzle-toolbar.js';
import { type Reading, useHint } from './use-hint.js';
import { useUndoKeys } from './use-undo-keys.js';

interface Props {
  readonly code: string;
  readonly puzzle: Puzzle;
  readonly solution: readonly Mark[];
  /** Shown beside the heading. */
  readonly aside?: ComponentChildren;
  /** Shown once it is solved. */
  readonly afterword?: ComponentChildren;
}

/** One puzzle being solved: its board, tools and hints. Every change is stored. */
export function PuzzlePlay({ code, puzzle, solution, aside, afterword }: Props): VNode {
  const progress = puzzles.get(code) ?? UNTOUCHED;
  const pencil = usePencil(puzzle, progress.marks);
  const [pen, setPen] = useState<Mark>(WATER);
  /** A line that its count could not fill. */
  const [unfilled, setUnfilled] = useState<Line>();
  const [keys, showKeys] = useState(false);
  const solved = pencil.solves(solution);
  const { name, facts } = titleOf(puzzle, progress);

  const keep = (change: Partial<Progress>): void => changeProgress(code, { ...change, played: Date.now() });

  const write = (marks: readonly Mark[]): void => change(() => pencil.write(marks));
  const hinting = useHint(pencil, solution, { onWrite: write, onGiven: () => keep({ hints: progress.hints + 1 }) });
  const { reading } = hinting;

  function change(work: () => void): void {
    setUnfilled(undefined);
    hinting.close();
    work();
    const done = pencil.solves(solution);
    if (done) pencil.write(solution, true);
    keep({ marks: [...pencil.marks], solved: done });
  }

  function fill(line: Line): void {
    if (solved) return;
    if (pencil.settles(line)) return change(() => pencil.fill(line));
    hinting.close();
    setUnfilled(line);
  }

  function startOver(): void {
    setUnfilled(undefined);
    pencil.startFrom([]);
    keep({ ...UNTOUCHED, solved: false });
  }

  const undo = (): void => {
    if (pencil.canUndo) change(() => pencil.undo());
  };
  const redo = (): void => {
    if (pencil.canRedo) change(() => pencil.redo());
  };
  useUndoKeys(undo, redo);

  function remark(): { text: string; tone?: string } {
    if (reading) return { text: wordFrame(t(), puzzle, reading.frames[reading.at]), tone: toneOf(reading) };
    if (solved) return { text: `${t().puzzle.solved} ${t().puzzle.hintsTaken(progress.hints)}`, tone: 'cheer' };
    if (unfilled) return { text: whyUnfilled(pencil, unfilled), tone: pencil.breaks(unfilled) ? 'warning' : 'pointed' };
    const [slip] = pencil.slips;
    if (slip)
      return { text: t().puzzle[slip.code](cellAt(puzzle, slip.cell), cellAt(puzzle, slip.other)), tone: 'warning' };
    if (!pencil.marks.includes(UNKNOWN)) return { text: t().puzzle.notRight, tone: 'warning' };
    return { text: keys ? t().puzzle.keys : t().puzzle.how };
  }

  const { text, tone } = remark();
  const frame = reading?.frames[reading.at];
  return (
    <>
      <div class="puzzle-heading">
        <h1>
          {name} <span class="small">{facts}</span>
        </h1>
        {aside}
      </div>
      <div
        class={`sheet${solved ? ' solved' : ''}`}
        onKeyUp={() => showKeys(true)}
        onPointerDown={() => showKeys(false)}
      >
        <PuzzleBoard
          pencil={pencil}
          live={!solved}
          pen={pen}
          frame={frame}
          onWrite={(marks) => solved || write(marks)}
          onFill={fill}
          shortcuts={{ u: undo, h: hinting.forward, b: hinting.back, escape: hinting.close }}
        />
      </div>
      <div class="tools">
        <FleetToFind fleet={puzzle.fleet} found={pencil.ships} />
        <PuzzleToolbar {...{ pencil, solved, pen, hinting }} onPen={setPen} onUndo={undo} onRedo={redo} />
        <div class={classList('remark', tone)} role="status">
          {reading && <span class="unseen">{t().puzzle.stage(reading.at + 1, reading.frames.length)}</span>}
          <p>{text}</p>
          {frame && <HintKey size={puzzle} frame={frame} />}
        </div>
        {solved && afterword}
        <div class="start-over">
          <ConfirmButton label={t().puzzle.restart} question={t().puzzle.restartQuestion} onConfirm={startOver} />
        </div>
      </div>
    </>
  );
}

/** A pencil that follows the stored marks. Another tab's changes leave nothing to undo here. */
function usePencil(puzzle: Puzzle, marks: readonly Mark[]): Pencil {
  const kept = useRef<Pencil | undefined>(undefined);
  kept.current ??= new Pencil(puzzle, marks);
  if (!kept.current.shows(marks)) kept.current.startFrom(marks);
  return kept.current;
}

function whyUnfilled(pencil: Pencil, line: Line): string {
  const { found, open } = pencil.tally(line);
  const name = wordLine(t(), line);
  const { count } = line;
  if (count === null) return t().puzzle.noCount(name);
  if (found > count) return t().puzzle.overfull(name, found, count);
  if (found + open.length < count) return t().puzzle.starved(name, found + open.length, count);
  return t().puzzle.unsettled(name, count - found, open.length);
}

/** The sentence takes the colour of what it speaks of on the board. */
function toneOf({ frames, at }: Reading): string {
  const { stage, fresh } = frames[at];
  if (stage === 'contradiction' || stage === 'clear') return 'warning';
  if (at === frames.length - 1) return 'settled';
  return fresh.length > 0 ? 'supposing' : 'pointed';
}
