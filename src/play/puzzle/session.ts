import { batch, signal } from '@preact/signals-core';
import type { Frame } from '../../puzzle/deduction/frames.js';
import type { nextHint } from '../../puzzle/deduction/hint.js';
import { makeCode } from '../../puzzle/formats/code.js';
import type { generate } from '../../puzzle/generate.js';
import type { Slip } from '../../puzzle/pencil-slips.js';
import { Pencil } from '../../puzzle/pencil.js';
import type { Line, Puzzle } from '../../puzzle/puzzle.js';
import { type Mark, SHIP, UNKNOWN, WATER } from '../../puzzle/signs.js';
import type { solve } from '../../puzzle/solve.js';
import { type Progress, progressFormat, type Solving, solvingFormat } from '../../storage/puzzles.js';
import type { Saved, Store } from '../../storage/store.js';
import type { Worked } from '../thinking.js';
import { dayOf } from './days.js';
import { HintReader } from './hint-reader.js';
import { isTouched, solvingInMarks } from './records.js';
import { Stopwatch } from './stopwatch.js';

/** What a puzzle is handed. */
export interface PuzzleContext {
  readonly store: Store;
  readonly now: () => number;
  readonly solver: Worked<{ generate: typeof generate; solve: typeof solve; nextHint: typeof nextHint }>;
}

/** What there is to say about the board. */
export type Remark =
  | { readonly code: 'hint'; readonly frame: Frame }
  | { readonly code: 'solved'; readonly hints: number | undefined }
  // A line that its count could not fill.
  | { readonly code: 'unfilled'; readonly line: Line; readonly found: number; readonly open: number }
  | { readonly code: 'notRight' }
  | Slip;

const UNTOUCHED: Progress = { marks: [], hints: 0 };

export function changeProgress(store: Store, code: string, change: Partial<Progress>): Promise<Saved> {
  return store.of(progressFormat).update(code, (progress = UNTOUCHED) => ({ ...progress, ...change }));
}

/** One puzzle being solved. Every change is stored. Its first solving is its result: time and hints stop there. */
export class PuzzleSession {
  readonly code: string;
  readonly puzzle: Puzzle;
  readonly solution: readonly Mark[];
  /** The mark that a tap gives first, and that a drag paints. */
  readonly pen = signal<Mark>(WATER);
  readonly hints: HintReader;
  readonly #context: PuzzleContext;
  readonly #pencil: Pencil;
  readonly #stopwatch: Stopwatch;
  readonly #unfilled = signal<Line | undefined>(undefined);

  constructor(context: PuzzleContext, puzzle: Puzzle, solution: readonly Mark[]) {
    this.code = makeCode(puzzle);
    this.puzzle = puzzle;
    this.solution = solution;
    this.#context = context;
    this.#pencil = new Pencil(puzzle);
    this.#stopwatch = new Stopwatch(context.store, this.code);
    this.hints = new HintReader({
      pencil: () => this.pencil,
      find: async () => (this.solved ? undefined : context.solver.nextHint(puzzle, this.pencil.marks, solution)),
      onGiven: () => this.#countHint(),
      write: (marks) => this.write(marks),
    });
    const earlier = this.#solving ?? solvingInMarks(puzzle, this.progress);
    if (earlier) this.#keepSolving(earlier);
    else this.#stopwatch.begin(isTouched(puzzle, this.progress));
  }

  get progress(): Progress {
    return this.#context.store.of(progressFormat).get(this.code) ?? UNTOUCHED;
  }

  /** For reading. It follows the stored marks, and another tab's changes leave nothing to undo here. */
  get pencil(): Pencil {
    const { marks } = this.progress;
    if (!this.#pencil.shows(marks)) this.#pencil.startFrom(marks);
    return this.#pencil;
  }

  /** Whether the board shows the solution. */
  get solved(): boolean {
    return this.pencil.solves(this.solution);
  }

  get time(): number {
    return this.#solving?.time ?? this.#stopwatch.timing.spent;
  }

  get remark(): Remark | undefined {
    const { pencil } = this;
    const { frame } = this.hints;
    const line = this.#unfilled.value;
    if (frame) return { code: 'hint', frame };
    if (this.solved) return { code: 'solved', hints: this.#hintsTaken };
    if (!line) return pencil.slips.at(0) ?? (pencil.marks.includes(UNKNOWN) ? undefined : { code: 'notRight' });
    const { found, open } = pencil.tally(line);
    return { code: 'unfilled', line, found, open: open.length };
  }

  /** Goes through the marks, starting with the pen's. */
  tap(cell: number): void {
    const pen = this.pen.value;
    const cycle: Mark[] = [UNKNOWN, pen, pen === SHIP ? WATER : SHIP, UNKNOWN];
    this.mark(cell, cycle[cycle.indexOf(this.pencil.marks[cell]) + 1]);
  }

  mark(cell: number, mark: Mark): void {
    this.write(this.pencil.marks.with(cell, mark));
  }

  /** The marks that a drag over these cells would leave. It passes over those that are marked. */
  painted(cells: readonly number[]): Mark[] {
    return this.pencil.marks.map((mark, cell) => (mark === UNKNOWN && cells.includes(cell) ? this.pen.value : mark));
  }

  write(marks: readonly Mark[]): void {
    if (!this.solved) this.#change((pencil) => pencil.write(marks));
  }

  fill(line: Line): void {
    if (this.solved) return;
    if (this.pencil.settles(line)) return this.#change((pencil) => pencil.fill(line));
    this.hints.close();
    this.#unfilled.value = line;
  }

  undo(): void {
    if (this.pencil.canUndo) this.#change((pencil) => pencil.undo());
  }

  redo(): void {
    if (this.pencil.canRedo) this.#change((pencil) => pencil.redo());
  }

  /** The time and the hints stay, since the player keeps what they learnt. */
  startOver(): void {
    this.#change((pencil) => pencil.startFrom([]));
  }

  /** The screen calls this every `TICK`, and whenever the puzzle comes into view or leaves it. */
  tick(inView: boolean): void {
    if (!this.#solving) this.#stopwatch.tick(this.#context.now(), inView);
  }

  get #solving(): Solving | undefined {
    return this.#context.store.of(solvingFormat).get(this.code);
  }

  /** Unknown for a puzzle that is unranked with no hint on its count. */
  get #hintsTaken(): number | undefined {
    if (this.#solving?.time !== undefined) return 0;
    return this.progress.hints || (this.#stopwatch.timing.unranked ? undefined : 0);
  }

  #change(edit: (pencil: Pencil) => void): void {
    const { pencil } = this;
    edit(pencil);
    const solved = pencil.solves(this.solution);
    if (solved) pencil.write(this.solution, true);
    batch(() => {
      this.#keep({ marks: [...pencil.marks], solved });
      this.#unfilled.value = undefined;
      this.hints.close();
      if (solved) this.#finish();
    });
  }

  #finish(): void {
    this.tick(false);
    const { spent, unranked } = this.#stopwatch.timing;
    const isRanked = !unranked && this.progress.hints === 0;
    this.#keepSolving({ day: dayOf(this.#context.now()), time: isRanked ? spent : undefined });
  }

  #keepSolving(solving: Solving): void {
    void this.#context.store.of(solvingFormat).update(this.code, (first) => first ?? solving);
  }

  #countHint(): void {
    const hintedAt = this.pencil.marks.join('');
    if (!this.#solving && hintedAt !== this.progress.hintedAt) this.#keep({ hints: this.progress.hints + 1, hintedAt });
  }

  #keep(change: Partial<Progress>): void {
    void changeProgress(this.#context.store, this.code, { ...change, played: this.#context.now() });
  }
}
