import { type Berth, Grid } from '../../game/grid.js';
import { berthOn, berthsOf, givenMarks, type Line, linesOf, type Puzzle } from '../puzzle.js';
import { type Mark, SHIP, UNKNOWN, WATER } from '../signs.js';
import type { CountedLine, Refutation, Step } from './step.js';

/** What stays the same while a puzzle is worked on. */
interface FixedParts {
  readonly puzzle: Puzzle;
  /** The lines whose counts are given. */
  readonly counted: readonly CountedLine[];
  /** For each cell, the corners that are water if it is ship. Among shaped ships there are none: a ship may bend there. */
  readonly corners: readonly (readonly number[])[];
}

/** A puzzle being worked on, with running counts for each line. */
export class Position implements FixedParts {
  readonly puzzle: Puzzle;
  readonly counted: readonly CountedLine[];
  readonly corners: readonly (readonly number[])[];
  readonly marks: Mark[];
  /** For each line: the ship cells that it still lacks (`Infinity` if its count is hidden), and its unknown cells. */
  readonly lacking: number[];
  readonly open: number[];
  /** The berths that were open at the last survey. It only saves the next one time. */
  berths: readonly Berth[];

  private constructor(
    { puzzle, counted, corners }: FixedParts,
    marks: Mark[],
    lacking: number[],
    open: number[],
    berths: readonly Berth[],
  ) {
    this.puzzle = puzzle;
    this.counted = counted;
    this.corners = corners;
    this.marks = marks;
    this.lacking = lacking;
    this.open = open;
    this.berths = berths;
  }

  static of(puzzle: Puzzle, marks: readonly Mark[] = givenMarks(puzzle)): Position {
    const { width } = puzzle;
    const lines = linesOf(puzzle);
    const corners = Grid.of(puzzle)
      .berths(1)
      .map(({ halo, left, top }) =>
        puzzle.shapes ? [] : halo.filter((near) => near % width !== left && Math.floor(near / width) !== top),
      );
    const count = ({ cells }: Line, mark: Mark): number => cells.filter((index) => marks[index] === mark).length;
    const lacking = lines.map((line) => (line.count === null ? Infinity : line.count - count(line, SHIP)));
    return new Position(
      { puzzle, counted: lines.filter((line): line is CountedLine => line.count !== null), corners },
      [...marks],
      lacking,
      lines.map((line) => count(line, UNKNOWN)),
      berthsOf(puzzle),
    );
  }

  get unknown(): number[] {
    const cells: number[] = [];
    for (let index = 0; index < this.marks.length; index++) if (this.marks[index] === UNKNOWN) cells.push(index);
    return cells;
  }

  copy(): Position {
    return new Position(this, this.marks.slice(), this.lacking.slice(), this.open.slice(), this.berths);
  }

  /** A copy with a whole ship in this berth, and water around it. */
  withShip({ indexes, halo }: Berth): Position {
    const trial = this.copy();
    trial.apply({ ships: indexes, water: halo });
    return trial;
  }

  /** A copy with a guess marked on it. */
  supposing({ guess, cells }: Pick<Refutation, 'guess' | 'cells'>): Position {
    if (guess === 'berth') return this.withShip(berthOn(this.puzzle, cells));
    const trial = this.copy();
    trial.mark(cells, guess === 'ship' ? SHIP : WATER);
    return trial;
  }

  /** The cells of a line that have this mark. */
  marked({ cells }: Line, mark: Mark): number[] {
    return cells.filter((index) => this.marks[index] === mark);
  }

  /** A line's number among the lines. */
  numberOf({ kind, number }: Line): number {
    return kind === 'row' ? number : this.puzzle.height + number;
  }

  /** The number of a cell's row among the lines. */
  rowOf(index: number): number {
    return Math.floor(index / this.puzzle.width);
  }

  columnOf(index: number): number {
    return this.puzzle.height + (index % this.puzzle.width);
  }

  apply({ ships, water }: Pick<Step, 'ships' | 'water'>): void {
    this.mark(ships, SHIP);
    this.mark(water, WATER);
  }

  /** Marks those of the cells that are unknown. */
  mark(cells: readonly number[], mark: Mark): void {
    for (const index of cells) {
      if (this.marks[index] !== UNKNOWN) continue;
      this.marks[index] = mark;
      this.open[this.rowOf(index)]--;
      this.open[this.columnOf(index)]--;
      if (mark !== SHIP) continue;
      this.lacking[this.rowOf(index)]--;
      this.lacking[this.columnOf(index)]--;
    }
  }
}
