import type { Count, Puzzle } from '../../puzzle/puzzle.js';

/** The columns' counts and then the rows', and the one to type next. Past the last, the typing is over. */
export interface Typed {
  readonly counts: readonly Count[];
  readonly at: number;
}

/** Signs typed with nothing between them, and the counts as they were before. */
interface Run {
  readonly start: number;
  readonly signs: string;
  readonly before: readonly Count[];
}

/**
 * Each digit is a count and moves on, and `?` leaves one out. So a Tab or a space after a digit has no moving left to do.
 * Two digits that stand alone between such keys are one count, if the line could hold so many.
 */
export class CountTyping {
  #run: Run | undefined;

  /** Takes what was typed or pasted into the field of one count. Nothing clears it. */
  type(puzzle: Puzzle, place: number, text: string): Typed {
    let typed = this.#resume(puzzle, place);
    if (!text) {
      this.#run = undefined;
      return { counts: typed.counts.with(place, null), at: place };
    }
    for (const sign of text.normalize('NFKC'))
      typed = /[\d?]/.test(sign) ? this.#add(typed, sign) : this.#endRun(puzzle, typed);
    // A short run waits in the last field for what may end it.
    const waits = this.#run !== undefined && this.#run.signs.length <= 2;
    if (typed.at < typed.counts.length) return typed;
    if (waits) return { ...typed, at: typed.counts.length - 1 };
    this.#run = undefined;
    return typed;
  }

  /** Tab, Enter or an arrow key. */
  step(puzzle: Puzzle, place: number, by: number): Typed {
    const typed = this.#resume(puzzle, place);
    if (this.#run && by > 0) return this.#endRun(puzzle, typed);
    this.#run = undefined;
    return { ...typed, at: place + by };
  }

  /** The player chose a field by pointing. */
  interrupt(): void {
    this.#run = undefined;
  }

  #resume({ columns, rows }: Puzzle, place: number): Typed {
    const counts = [...columns, ...rows];
    const next = this.#run ? this.#run.start + this.#run.signs.length : place;
    if (Math.min(next, counts.length - 1) === place) return { counts, at: next };
    this.#run = undefined;
    return { counts, at: place };
  }

  #add({ counts, at }: Typed, sign: string): Typed {
    const run = this.#run ?? { start: at, signs: '', before: counts };
    this.#run = { ...run, signs: run.signs + sign };
    return { counts: at < counts.length ? counts.with(at, sign === '?' ? null : Number(sign)) : counts, at: at + 1 };
  }

  #endRun(puzzle: Puzzle, typed: Typed): Typed {
    const run = this.#run;
    this.#run = undefined;
    if (!run || run.start >= typed.counts.length || !/^[1-9]\d$/.test(run.signs)) return typed;
    const count = Number(run.signs);
    const most = fullest(puzzle.fleet, run.start < puzzle.width ? puzzle.height : puzzle.width);
    return count > most ? typed : { counts: run.before.with(run.start, count), at: run.start + 1 };
  }
}

export function mayHaveLongCounts({ fleet, width, height }: Puzzle): boolean {
  return fullest(fleet, Math.max(width, height)) >= 10;
}

/** No line of this length holds more ship cells: the longest ships, with a gap after each. */
function fullest(fleet: readonly number[], length: number): number {
  let cells = 0;
  for (const [gaps, ship] of fleet.entries()) cells = Math.max(cells, Math.min(cells + ship, length - gaps));
  return cells;
}
