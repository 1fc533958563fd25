import type { Berth } from '../game/grid.js';
import { kindsOf } from './fleet.js';
import { type Slip, slipsIn } from './pencil-slips.js';
import { berthsOf, givenMarks, isOfKind, type Line, linesOf, type Place, type Puzzle } from './puzzle.js';
import { type Mark, SHIP, UNKNOWN, WATER } from './signs.js';

/** A player's marks on a puzzle, with undo and redo. The given cells never change. */
export class Pencil {
  readonly puzzle: Puzzle;
  readonly #berths: readonly Place[];
  readonly #earlier: (readonly Mark[])[] = [];
  readonly #undone: (readonly Mark[])[] = [];
  #marks: readonly Mark[];

  constructor(puzzle: Puzzle, marks: readonly Mark[] = []) {
    this.puzzle = puzzle;
    this.#berths = berthsOf(puzzle);
    this.#marks = this.#withGivens(marks);
  }

  get marks(): readonly Mark[] {
    return this.#marks;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  get slips(): Slip[] {
    return slipsIn(this.puzzle, this.#marks);
  }

  /** The ships that the marks close off, longest first. Whether they are right is another matter. */
  get ships(): Place[] {
    const { width, height, givens, fleet, shapes } = this.puzzle;
    const marks = this.#marks;
    const isEnd = (index: number, step: number, atEdge: boolean): boolean =>
      atEdge || !'.*'.includes(givens[index]) || marks[index + step] === WATER;
    function isClosed({ indexes, direction, left, right, top, bottom }: Berth): boolean {
      const [first, last] = [indexes[0], indexes[indexes.length - 1]];
      const across = isEnd(first, -1, left === 0) && isEnd(last, 1, right === width - 1);
      const down = isEnd(first, -width, top === 0) && isEnd(last, width, bottom === height - 1);
      if (indexes.length === fleet[0]) return true;
      if (first === last) return across && down;
      return direction === 'right' ? across : down;
    }
    // A shaped ship may go on at any side.
    const mayGrow = ({ indexes }: Berth): boolean =>
      this.#berths.some(
        (larger) =>
          larger.indexes.length > indexes.length &&
          indexes.every((index) => larger.indexes.includes(index)) &&
          larger.indexes.every((index) => marks[index] !== WATER),
      );
    return this.#berths.filter(
      (berth) =>
        berth.indexes.every((index) => marks[index] === SHIP) &&
        berth.halo.every((index) => marks[index] !== SHIP) &&
        (shapes ? !mayGrow(berth) : isClosed(berth)),
    );
  }

  /** Whether the marks meet every count and close off exactly the fleet. It needs no solution to tell. */
  get finished(): boolean {
    const { ships } = this;
    const countsMet = linesOf(this.puzzle).every(
      (line) => line.count === null || this.tally(line).found === line.count,
    );
    return (
      countsMet &&
      kindsOf(this.puzzle).every((kind) => ships.filter((ship) => isOfKind(ship, kind)).length === kind.count)
    );
  }

  /** Whether these are the marks on the board, the given cells aside. */
  shows(marks: readonly Mark[]): boolean {
    return this.#withGivens(marks).every((mark, index) => mark === this.#marks[index]);
  }

  /** How many ship cells a line has, and its unknown cells. */
  tally({ cells }: Line): { found: number; open: number[] } {
    return {
      found: cells.filter((index) => this.#marks[index] === SHIP).length,
      open: cells.filter((index) => this.#marks[index] === UNKNOWN),
    };
  }

  /** Whether a line's count leaves just one way to mark its open cells. A hidden count never does. */
  settles(line: Line): boolean {
    const { found, open } = this.tally(line);
    return line.count === found || line.count === found + open.length;
  }

  /** Whether a line has too many ship cells for its count, or too much water. */
  breaks(line: Line): boolean {
    const { found, open } = this.tally(line);
    return line.count !== null && (found > line.count || found + open.length < line.count);
  }

  /** Replaces the marks, and leaves nothing to undo or redo. */
  startFrom(marks: readonly Mark[]): void {
    this.#earlier.length = 0;
    this.#undone.length = 0;
    this.#marks = this.#withGivens(marks);
  }

  /** Replaces the marks as one step, or with `sameStroke` as more of the last. */
  write(marks: readonly Mark[], sameStroke: boolean = false): void {
    if (this.shows(marks)) return;
    if (!sameStroke) this.#earlier.push(this.#marks);
    this.#undone.length = 0;
    this.#marks = this.#withGivens(marks);
  }

  /** Fills a line's open cells if its count settles them, and says whether it did. */
  fill(line: Line): boolean {
    if (!this.settles(line)) return false;
    const { found, open } = this.tally(line);
    const filling = found === line.count ? WATER : SHIP;
    this.write(this.#marks.map((mark, index) => (open.includes(index) ? filling : mark)));
    return true;
  }

  undo(): void {
    this.#travel(this.#earlier, this.#undone);
  }

  redo(): void {
    this.#travel(this.#undone, this.#earlier);
  }

  /** Every ship cell is marked, and no other. The water may be left out. */
  solves(solution: readonly Mark[]): boolean {
    return solution.every((mark, index) => (mark === SHIP) === (this.#marks[index] === SHIP));
  }

  #travel(from: (readonly Mark[])[], to: (readonly Mark[])[]): void {
    const marks = from.pop();
    if (!marks) return;
    to.push(this.#marks);
    this.#marks = marks;
  }

  #withGivens(marks: readonly Mark[]): Mark[] {
    return givenMarks(this.puzzle).map((given, index) => (given === UNKNOWN ? (marks[index] ?? UNKNOWN) : given));
  }
}
