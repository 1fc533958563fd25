import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { applyHint, type Hint } from '../../puzzle/deduction/hint.js';
import { Pencil } from '../../puzzle/pencil.js';
import { type Line, type Mark, type Puzzle, SHIP, UNKNOWN, WATER } from '../../puzzle/puzzle.js';
import { wordLine, wordPuzzleHint } from '../../words/puzzle.js';
import { classList } from '../controls/class-list.js';
import { ConfirmButton } from '../controls/confirm-button.js';
import { t } from '../language.js';
import { changeProgress, type Progress, puzzles, titleOf, UNTOUCHED } from '../storage/puzzles.js';
import { PuzzleBoard } from './puzzle-board.js';
import { FleetToFind } from './puzzle-picture.js';
import { solver } from './solver.js';

interface Props {
  readonly code: string;
  readonly puzzle: Puzzle;
  readonly solution: readonly Mark[];
  /** Shown beside the heading. */
  readonly aside?: ComponentChildren;
  /** Shown once it is solved. */
  readonly afterword?: ComponentChildren;
  /** Called when a move here solves it, after that is stored. */
  readonly onSolved?: () => void;
}

/** What the player last asked about. It holds only for the marks that were then on the board. */
interface Asked {
  readonly marks: readonly Mark[];
  readonly hint?: Hint;
  /** A line that its count could not fill. */
  readonly line?: Line;
}

/** One puzzle being solved: its board, tools and hints. Every change is stored. */
export function PuzzlePlay({ code, puzzle, solution, aside, afterword, onSolved }: Props): VNode {
  const progress = puzzles.get(code) ?? UNTOUCHED;
  const pencil = usePencil(puzzle, progress.marks);
  const [pen, setPen] = useState<Mark>(WATER);
  const [asked, setAsked] = useState<Asked>();
  const [keys, showKeys] = useState(false);
  const { hint, line: unfilled } = asked?.marks === pencil.marks ? asked : {};
  const solved = pencil.solves(solution);
  const { name, facts } = titleOf(puzzle, progress);

  const keep = (change: Partial<Progress>): void => changeProgress(code, { ...change, played: Date.now() });

  function change(work: () => void): void {
    setAsked(undefined);
    work();
    const done = pencil.solves(solution);
    if (done) pencil.write(solution, true);
    keep({ marks: [...pencil.marks], solved: done });
    if (done && !solved) onSolved?.();
  }

  function fill(line: Line): void {
    if (pencil.settles(line)) change(() => pencil.fill(line));
    else if (line.count !== null) setAsked({ marks: pencil.marks, line });
  }

  /** Shows the next hint, or marks the one that is shown. */
  async function takeHint(): Promise<void> {
    if (hint) return change(() => pencil.write(applyHint(pencil.marks, hint)));
    const { marks } = pencil;
    const next = await solver.nextHint(puzzle, marks, solution);
    // The player may have marked on meanwhile.
    if (!next || marks !== pencil.marks) return;
    setAsked({ marks, hint: next });
    keep({ hints: progress.hints + 1 });
  }

  function startOver(): void {
    setAsked(undefined);
    pencil.startFrom([]);
    keep({ ...UNTOUCHED, solved: false });
  }

  const undo = (): void => change(() => pencil.undo());

  function remark(): string {
    if (unfilled) return whyUnfilled(pencil, unfilled);
    if (solved) return `${t().puzzle.solved} ${t().puzzle.hintsTaken(progress.hints)}`;
    if (!pencil.marks.includes(UNKNOWN)) return t().puzzle.notRight;
    return keys ? t().puzzle.keys : t().puzzle.how;
  }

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
          hint={hint}
          onWrite={(marks) => solved || change(() => pencil.write(marks))}
          onFill={fill}
          shortcuts={{ u: undo, h: () => void takeHint() }}
        />
      </div>
      <div class="tools">
        <FleetToFind fleet={puzzle.fleet} found={pencil.ships} />
        <div class="buttons">
          <div class="pens" role="group" aria-label={t().puzzle.pen}>
            {([WATER, SHIP] as const).map((mark) => (
              <button aria-pressed={pen === mark} onClick={() => setPen(mark)}>
                {mark === SHIP ? t().puzzle.ship : t().puzzle.water}
              </button>
            ))}
          </div>
          <button aria-disabled={!pencil.canUndo} onClick={undo}>
            {t().undo}
          </button>
          <ConfirmButton label={t().puzzle.restart} question={t().puzzle.restartQuestion} onConfirm={startOver} />
          <button class="primary" aria-disabled={solved} onClick={() => void takeHint()}>
            {hint ? t().puzzle.apply : t().hint}
          </button>
        </div>
        <div class={classList('remark', solved && 'cheer', !!(hint ?? unfilled) && 'pointed')} role="status">
          {hint ? <Reasoning puzzle={puzzle} hint={hint} /> : <p>{remark()}</p>}
        </div>
        {solved && afterword}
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
  const count = line.count ?? found;
  if (found > count) return t().puzzle.overfull(name, found, count);
  if (found + open.length < count) return t().puzzle.starved(name, found + open.length, count);
  return t().puzzle.unsettled(name, count - found, open.length);
}

function Reasoning({ puzzle, hint }: { puzzle: Puzzle; hint: Hint }): VNode {
  const { suppositions, conclusion } = wordPuzzleHint(t(), puzzle, hint);
  return (
    <>
      {suppositions.map(([guess, ...consequences]) => (
        <>
          <p>{guess}</p>
          <ol>
            {consequences.map((sentence) => (
              <li>{sentence}</li>
            ))}
          </ol>
        </>
      ))}
      <p>{conclusion}</p>
    </>
  );
}
