import { takeTurns } from './crowded/take-turns.js';
import { Position } from './deduction/position.js';
import { reason } from './deduction/reason.js';
import { berthsOf, givenMarks, type Puzzle } from './puzzle.js';
import { type SearchResult, search } from './search.js';
import { searchShaped } from './shaped-search.js';

/** Ships placed before a search stops: several seconds. */
export const DEFAULT_WORK = 20_000_000;
/** Enough for nearly any 10×10. */
const FIRST_TRY = 200_000;
/** A second or two, which settles most boards of pentominoes in `bench/shaped.ts` sooner than the other searches. */
const FIRST_SHAPED_TRY = 4_000_000;
/** What the search of crowded boards may look at in place of one ship, which stops it after ten seconds or so. */
export const LOOKS_PER_SHIP = 10;
/** That search keeps a clause for each solution. Beyond so many, placing ships counts them faster. */
const MOST_KEPT = 1000;
/** It also keeps a clause for each cell on or beside a shaped berth. So many take a few hundred megabytes. */
const MOST_CLAUSES = 1_000_000;

/**
 * Counts a puzzle's solutions up to `most`. Two are enough to tell whether it is unique. Up to three searches are
 * tried, and each may do the `work` of placing so many ships.
 */
export function solve(puzzle: Puzzle, most: number = 2, work: number = DEFAULT_WORK): SearchResult {
  const [place, firstTry] = puzzle.shapes ? [searchShaped, FIRST_SHAPED_TRY] : [search, FIRST_TRY];
  const quick = place(puzzle, givenMarks(puzzle), most, Math.min(work, firstTry));
  if (quick.proved || work <= firstTry) return quick;

  const kept = Math.min(most, MOST_KEPT);
  const crowded = quick.solutions >= kept || isVast(puzzle) ? quick : takeTurns(puzzle, kept, work * LOOKS_PER_SHIP);
  if (crowded.solutions === most || (crowded.proved && crowded.solutions < kept)) return crowded;

  // On a large board, what can be deduced first spares the search most of its work.
  const position = Position.of(puzzle);
  // Supposing every cell would look through a shaped fleet's berths too often.
  if (reason(position, puzzle.shapes ? 'easy' : 'expert') === 'clash') return { solutions: 0, proved: true };
  const long = place(puzzle, position.marks, most, work);
  return long.proved || long.solutions >= crowded.solutions ? long : { ...crowded, proved: false };
}

function isVast(puzzle: Puzzle): boolean {
  if (!puzzle.shapes) return false;
  return berthsOf(puzzle).reduce((sum, { indexes, halo }) => sum + indexes.length + halo.length, 0) > MOST_CLAUSES;
}
