import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { applyHint, type Hint } from '../../puzzle/deduction/hint.js';
import { Pencil } from '../../puzzle/pencil.js';
import { type Line, type Mark, type Puzzle, SHIP, UNKNOWN, WATER } from '../../puzzle/puzzle.js';
import { wordLine, wordPuzzleHint } from '../../words/puzzle.js';
import { background } from '../background.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';
import { type Progress, storedProgress, UNTOUCHED } from '../storage/puzzles.js';
import { changeSettings } from '../storage/settings.js';
import { FleetToFind, PuzzleBoard } from './puzzle-board.js';

interface Props {
  readonly code: string;
  readonly puzzle: Puzzle;
  readonly solution: readonly Mark[];
}

/** One puzzle being solved: its board, tools and hints. Every change is stored. */
export function PuzzlePlay({ code, puzzle, solution }: Props): VNode {
  const [progress, setProgress] = useState<Progress>(() => storedProgress(code).read() ?? UNTOUCHED);
  const pencil = useMemo(() => new Pencil(puzzle, progress.marks), []);
  const [pen, setPen] = useState<Mark>(WATER);
  const [advice, setAdvice] = useState<Hint | string>('');
  const [keys, showKeys] = useState(false);
  const hint = typeof advice === 'string' ? undefined : advice;
  const solved = pencil.solves(solution);

  function keep(change: Partial<Progress>): void {
    const next = { ...progress, ...change };
    storedProgress(code).write(next);
    setProgress(next);
  }

  function change(work: () => void): void {
    setAdvice('');
    work();
    const done = pencil.solves(solution);
    if (done) pencil.write(solution, true);
    keep({ marks: [...pencil.marks] });
    changeSettings({ puzzle: done ? undefined : code });
  }

  function fill(line: Line): void {
    const { lacking, open } = pencil.tally(line);
    change(() => pencil.fill(line) || setAdvice(t().puzzle.unsettled(wordLine(t(), line), lacking, open.length)));
  }

  /** Shows the next hint, or marks the one that is shown. */
  async function takeHint(): Promise<void> {
    if (hint) return change(() => pencil.write(applyHint(pencil.marks, hint)));
    const { marks } = pencil;
    const next = await background.nextHint(puzzle, marks, solution);
    // The player may have marked on meanwhile.
    if (!next || marks !== pencil.marks) return;
    setAdvice(next);
    keep({ hints: progress.hints + 1 });
  }

  const undo = (): void => change(() => pencil.undo());

  function remark(): string {
    if (solved) return `${t().puzzle.solved} ${t().puzzle.hintsTaken(progress.hints)}`;
    if (!pencil.marks.includes(UNKNOWN)) return t().puzzle.notRight;
    return keys ? t().puzzle.keys : t().puzzle.how;
  }

  return (
    <>
      <Heading {...progress} puzzle={puzzle} />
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
          onWrite={(marks) => change(() => pencil.write(marks))}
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
          <button onClick={() => change(() => pencil.write([]))}>{t().puzzle.restart}</button>
          <button class="primary" aria-disabled={solved} onClick={() => void takeHint()}>
            {hint ? t().puzzle.apply : t().hint}
          </button>
        </div>
        <div class={classList('remark', solved && 'cheer', !!advice && 'pointed')} role="status">
          {typeof advice === 'string' ? <p>{advice || remark()}</p> : <Reasoning puzzle={puzzle} hint={advice} />}
        </div>
      </div>
    </>
  );
}

function Heading({ puzzle, level, day }: Progress & { puzzle: Puzzle }): VNode {
  const date = day && t().format.date(new Date(`${day}T12:00`), { month: 'short', day: 'numeric' });
  const facts = [date, `${puzzle.width}×${puzzle.height}`, level && t().puzzle.levels[level]];
  return (
    <h1>
      {day ? t().puzzle.daily : t().puzzle.title} <span class="small">{facts.filter(Boolean).join(' · ')}</span>
    </h1>
  );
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
