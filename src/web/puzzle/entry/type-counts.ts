import type { Count, Puzzle } from '../../../puzzle/puzzle.js';

/** The columns' counts and then the rows', as they are typed, and the one that is next. */
export interface Typing {
  readonly counts: readonly Count[];
  readonly at: number;
  /** Whether that count has a first digit and may take a second. */
  readonly waiting: boolean;
}

/** Takes digits from one count onwards. A count is over once no further digit could fit. `?` leaves one out. */
export function typeCounts(puzzle: Puzzle, first: number, text: string): Typing {
  const counts = [...puzzle.columns, ...puzzle.rows];
  const most = (place: number): number => fullest(puzzle.fleet, place < puzzle.width ? puzzle.height : puzzle.width);
  let at = first;
  let waiting = false;
  if (!text) counts[at] = null;
  for (const sign of text.normalize('NFKC')) {
    const digit = /\d/.test(sign) ? Number(sign) : null;
    if (waiting) {
      const longer = counts[at]! * 10 + (digit ?? Infinity);
      const fits = longer <= most(at);
      if (fits) counts[at] = longer;
      waiting = false;
      at++;
      if (fits) continue;
    }
    if (at === counts.length) break;
    if (digit === null && sign !== '?') continue;
    counts[at] = digit;
    waiting = digit !== null && digit > 0 && digit * 10 <= most(at);
    if (!waiting) at++;
  }
  return { counts, at, waiting };
}

/** No line of this length holds more ship cells: the longest ships, with a gap after each. */
function fullest(fleet: readonly number[], length: number): number {
  let cells = 0;
  for (const [gaps, ship] of fleet.entries()) cells = Math.max(cells, Math.min(cells + ship, length - gaps));
  return cells;
}
