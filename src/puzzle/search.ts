// Finds a puzzle's solutions by placing whole ships, and taking them back.
//
// Ships go first through the cells known to be ship, and after that the longest one left is tried wherever it fits.
// Each row and column keeps the number of ship cells that it still needs, and a bit mask of its free cells. A ship
// takes its cells and their neighbours out of the masks, and so does a line that needs no more. A position is given
// up as soon as some line has fewer free cells than it needs, which is what keeps the search small.
//
// Example: ships of two cells and one, with water given at C3.
//
//       A B C
//     1 . . .  2      No column needs two cells, so the long ship lies in row 1.
//     2 . . .  0      On A1 and B1, it fills columns A and B. Row 3 needs a cell and has none free: give up.
//     3 . . ~  1      On B1 and C1, it leaves A3 for the short ship.
//       1 1 1         So there is one solution, proved by placing three ships.

import { allows, pieceAt, type Puzzle } from './puzzle.js';
import { type Mark, SHIP, WATER } from './signs.js';

export interface SearchResult {
  readonly solutions: number;
  /** The first solution found. */
  readonly solution?: Mark[];
  /** The second, if one was found. */
  readonly second?: Mark[];
  /** False if the work ran out first. Then there may be more solutions, or one where none was found. */
  readonly proved: boolean;
}

/** Rows are lines 0 to 31 and columns 32 to 63, so that one piece of code serves both. */
const COLUMNS = 32;
const LINES = 64;

/** Counts solutions up to `most`. `work` is the number of ships it may place. */
export function search(puzzle: Puzzle, known: readonly Mark[], most: number, work: number): SearchResult {
  const { width, height, fleet, givens } = puzzle;
  const sides = [height, width];
  const needed = new Int32Array(LINES);
  /** A line with a hidden count starts by needing more than it can hold, and is not held to that. */
  const hidden = new Uint8Array(LINES);
  [puzzle.rows, puzzle.columns].forEach((counts, axis) =>
    counts.forEach((count, number) => {
      needed[axis * COLUMNS + number] = count ?? COLUMNS;
      hidden[axis * COLUMNS + number] = Number(count === null);
    }),
  );
  const left = new Int32Array(COLUMNS);
  for (const length of fleet) left[length]++;
  /** The free cells of every line, one copy for each depth. */
  const free = new Int32Array(LINES * (fleet.length + 1));
  const covered = new Int32Array(height);
  const required: number[] = [];
  known.forEach((mark, index) => {
    const [row, column] = [Math.floor(index / width), index % width];
    if (mark === SHIP) required.push(index);
    if (mark === WATER) return;
    free[row] |= 1 << column;
    free[COLUMNS + column] |= 1 << row;
  });
  let solutions = 0;
  const found: Mark[][] = [];

  /** Strikes out the cells of full lines, and says whether every line can still be filled. */
  function narrow(base: number): boolean {
    for (let axis = 0; axis < 2; axis++) {
      const other = COLUMNS - axis * COLUMNS;
      let unfilled = 0;
      for (let line = 0; line < sides[1 - axis]; line++) {
        if (needed[other + line] > 0) unfilled |= 1 << line;
      }
      const end = axis * COLUMNS + sides[axis];
      for (let line = axis * COLUMNS; line < end; line++) {
        let cells = needed[line] > 0 ? free[base + line] & unfilled : 0;
        free[base + line] = cells;
        if (hidden[line]) continue;
        for (let count = needed[line]; count > 0; count--) {
          if (cells === 0) return false;
          cells &= cells - 1;
        }
      }
    }
    return true;
  }

  function tally(line: number, start: number, length: number, change: number): void {
    const across = line < COLUMNS;
    needed[line] += change * length;
    left[length] += change;
    for (let step = start; step < start + length; step++) {
      needed[across ? COLUMNS + step : step] += change;
      covered[across ? line : step] ^= 1 << (across ? step : line - COLUMNS);
    }
  }

  function place(depth: number, line: number, start: number, length: number, from: number): void {
    if (solutions >= most) return;
    work--;
    if (work < 0) return;
    const base = (depth + 1) * LINES;
    const own = line & COLUMNS;
    const number = line - own;
    for (let at = base; at < base + height; at++) free[at] = free[at - LINES];
    for (let at = base + COLUMNS; at < base + COLUMNS + width; at++) free[at] = free[at - LINES];
    const along = ~(span(start, length + 1) | (start > 0 ? 1 << (start - 1) : 0));
    const sideways = ~(span(number, 2) | (number > 0 ? 1 << (number - 1) : 0));
    for (let near = Math.max(0, number - 1); near <= number + 1; near++) free[base + own + near] &= along;
    for (let near = Math.max(0, start - 1); near <= start + length; near++)
      free[base + COLUMNS - own + near] &= sideways;
    tally(line, start, length, -1);
    extend(depth + 1, from);
    tally(line, start, length, 1);
  }

  function coverRequired(depth: number, index: number): void {
    const [row, column] = [Math.floor(index / width), index % width];
    for (let length = 1; length <= fleet[0]; length++) {
      for (let axis = 0; left[length] > 0 && axis < Math.min(2, length); axis++) {
        const [line, at, stride] = axis === 0 ? [row, column, 1] : [COLUMNS + column, row, width];
        for (let start = Math.max(0, at - length + 1); start <= at && start + length <= sides[1 - axis]; start++) {
          let fits = needed[line] >= length && (~free[depth * LINES + line] & span(start, length)) === 0;
          for (let step = 0; fits && step < length; step++) {
            fits = allows(givens[index + (start - at + step) * stride], pieceAt(length, axis === 0, step));
          }
          if (fits) place(depth, line, start, length, 0);
        }
      }
    }
  }

  /** Ships of one length are placed in the order of `line * 32 + start`, from `from` on. */
  function extend(depth: number, from: number): void {
    const base = depth * LINES;
    if (!narrow(base)) return;
    let uncovered = -1;
    for (const index of required) {
      const row = Math.floor(index / width);
      const bit = 1 << (index % width);
      if (covered[row] & bit) continue;
      if (!(free[base + row] & bit)) return;
      uncovered = index;
    }
    if (uncovered >= 0) return coverRequired(depth, uncovered);
    if (depth === fleet.length) {
      if (needed.some((count, line) => count > 0 && !hidden[line])) return;
      if (found.length < 2)
        found.push(
          givens.map((_, index) => (covered[Math.floor(index / width)] & (1 << (index % width)) ? SHIP : WATER)),
        );
      solutions++;
      return;
    }

    let length = fleet[0];
    while (left[length] === 0) length--;
    // A single cell lies in a row as well as a column, and must count once.
    const end = length === 1 ? height : COLUMNS + width;
    for (let line = from >> 5; line < end; line = line === height - 1 ? COLUMNS : line + 1) {
      if (needed[line] < length) continue;
      let starts = line === from >> 5 ? free[base + line] & (-1 << (from & 31)) : free[base + line];
      for (let step = 1; step < length; step++) starts &= free[base + line] >> step;
      for (; starts !== 0; starts &= starts - 1) {
        const start = 31 - Math.clz32(starts & -starts);
        place(depth, line, start, length, left[length] > 1 ? line * 32 + start : 0);
      }
      // Only single cells are left, and the first row that needs one must get the next.
      if (length === 1 && !hidden[line]) return;
    }
  }

  extend(0, 0);
  return { solutions, solution: found[0], second: found[1], proved: work >= 0 };
}

function span(start: number, length: number): number {
  return (-1 >>> (32 - length)) << start;
}
