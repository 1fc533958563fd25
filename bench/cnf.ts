import { berthsOf, givenMarks, linesOf, type Puzzle } from '../src/puzzle/puzzle.js';
import { SHIP, UNKNOWN } from '../src/puzzle/signs.js';

/**
 * A puzzle as clauses for a SAT solver. Variable `n + 1` says that cell `n` is ship, and each berth has one too.
 * Counts are totalizers in both directions, so that unit propagation draws all that follows from any one of them.
 */
export function clausesOf(puzzle: Puzzle): number[][] {
  const clauses: number[][] = [];
  let variables = puzzle.givens.length;
  const always = ++variables;
  clauses.push([always]);

  /** The sum in unary, held to `most`. Item `n` says that it is at least `n`. */
  function sum(terms: readonly number[], most: number): number[] {
    if (terms.length <= 1) return [always, ...terms];
    const half = terms.length >> 1;
    const [left, right] = [sum(terms.slice(0, half), most), sum(terms.slice(half), most)];
    const total = [always, ...Array.from({ length: Math.min(most, terms.length) }, () => ++variables)];
    const atLeast = (unary: number[], count: number): number => unary[count] ?? -always;
    for (const a of left.keys()) {
      for (const b of right.keys()) {
        clauses.push([-left[a], -right[b], atLeast(total, a + b)]);
        clauses.push([atLeast(left, a + 1), atLeast(right, b + 1), -atLeast(total, a + b + 1)]);
      }
    }
    return total;
  }

  function exactly(count: number, terms: readonly number[]): void {
    if (count === 0) clauses.push(...terms.map((term) => [-term]));
    else clauses.push([sum(terms, count)[count] ?? -always]);
  }

  const ship = (cell: number): number => cell + 1;
  const berths = berthsOf(puzzle).map((berth) => ({ ...berth, taken: ++variables }));
  for (const { indexes, halo, taken } of berths) {
    const looks = [...indexes.map(ship), ...halo.map((cell) => -ship(cell))];
    clauses.push(...looks.map((look) => [-taken, look]), [taken, ...looks.map((look) => -look)]);
  }
  const { width, fleet } = puzzle;
  givenMarks(puzzle).forEach((mark, cell, { length }) => {
    if (mark !== UNKNOWN) clauses.push([mark === SHIP ? ship(cell) : -ship(cell)]);
    clauses.push([-ship(cell), ...berths.filter(({ indexes }) => indexes.includes(cell)).map(({ taken }) => taken)]);
    if (cell + width >= length) return;
    // These follow from the rest, but a solver is quicker for being told.
    if (cell % width > 0) clauses.push([-ship(cell), -ship(cell + width - 1)]);
    if (cell % width < width - 1) clauses.push([-ship(cell), -ship(cell + width + 1)]);
  });
  for (const { count, cells } of linesOf(puzzle)) if (count !== null) exactly(count, cells.map(ship));
  for (const length of new Set(fleet)) {
    const places = berths.filter(({ indexes }) => indexes.length === length).map(({ taken }) => taken);
    exactly(fleet.filter((other) => other === length).length, places);
  }
  return clauses;
}

export function dimacs(clauses: readonly (readonly number[])[]): string {
  const variables = clauses.flat().reduce((most, literal) => Math.max(most, Math.abs(literal)), 0);
  return [`p cnf ${variables} ${clauses.length}`, ...clauses.map((clause) => `${clause.join(' ')} 0`), ''].join('\n');
}
