// Finds the solutions of a puzzle with shaped ships, by placing them on their berths and taking them back.
//
// Each position keeps the berths that still fit, and looks for the fewest of which one must be taken: those of a kind
// of ship, those over a cell known to be ship, or those over more of a line's cells than it can spare. It tries each
// in turn and leaves it out of the later tries, so no solution comes up twice, however many ships are alike.

import { kindsOf } from './fleet.js';
import { berthsOf, isOfKind, type Puzzle } from './puzzle.js';
import { type Mark, SHIP, WATER } from './signs.js';
import type { SearchResult } from './search.js';

/** A berth, and what it takes from each total. */
interface Option {
  readonly indexes: readonly number[];
  readonly halo: readonly number[];
  readonly kind: number;
  readonly lines: readonly number[];
  readonly amounts: readonly number[];
}

/** Looking at so many berths takes as long as placing a straight ship. `bench/shaped.ts` times both. */
const BERTHS_PER_SHIP = 4;

/** Counts solutions up to `most`. `work` is in straight ships placed. */
export function searchShaped(puzzle: Puzzle, known: readonly Mark[], most: number, work: number): SearchResult {
  const kinds = kindsOf(puzzle);
  const left = kinds.map(({ count }) => count);
  const { needed, linesAt } = totalsOf(puzzle);
  if (needed.some((count) => count < 0)) return { solutions: 0, proved: true };
  const cells = [...known.keys()];
  const cellsIn = needed.map((_, line) => cells.filter((cell) => linesAt[cell].includes(line)));
  const required = cells.filter((cell) => known[cell] === SHIP);
  /** For each cell, how many of the placed ships lie on or beside it, and whether one lies on it. */
  const [blocked, covered] = [new Uint8Array(cells.length), new Uint8Array(cells.length)];
  const over = new Int32Array(cells.length);
  const found: Mark[][] = [];
  let solutions = 0;

  function fits({ indexes, kind, lines, amounts }: Option): boolean {
    if (left[kind] === 0) return false;
    for (let at = 0; at < indexes.length; at++) if (blocked[indexes[at]]) return false;
    for (let at = 0; at < lines.length; at++) if (amounts[at] > needed[lines[at]]) return false;
    return true;
  }

  function tally({ indexes, halo, kind, lines, amounts }: Option, change: number): void {
    left[kind] -= change;
    lines.forEach((line, at) => (needed[line] -= change * amounts[at]));
    for (const cell of halo) blocked[cell] += change;
    for (const cell of indexes) {
      blocked[cell] += change;
      covered[cell] += change;
    }
  }

  /** Berths of which every solution from here has one. */
  function narrowest(open: readonly Option[]): Option[] {
    const spare = left.map((count) => (count > 0 ? 1 - count : Infinity));
    over.fill(0);
    for (const { indexes, kind } of open) {
      spare[kind]++;
      for (let at = 0; at < indexes.length; at++) over[indexes[at]]++;
    }
    let fewest = Math.min(...spare);
    if (fewest <= 0) return [];
    const kind = spare.indexOf(fewest);
    let through: readonly number[] | undefined;
    function consider(some: readonly number[]): void {
      const berths = some.reduce((sum, cell) => sum + over[cell], 0);
      if (berths < fewest) [fewest, through] = [berths, some];
    }
    for (const cell of required) if (!covered[cell]) consider([cell]);
    for (let line = 0; line < needed.length && fewest > 0; line++) {
      if (needed[line] === 0) continue;
      const free = cellsIn[line].filter((cell) => over[cell] > 0);
      if (free.length < needed[line]) return [];
      consider(free.sort((a, b) => over[a] - over[b]).slice(0, free.length - needed[line] + 1));
    }
    if (!through) return open.filter((option) => option.kind === kind).slice(0, fewest);
    return open.filter(({ indexes }) => indexes.some((cell) => through?.includes(cell)));
  }

  function extend(open: Option[], ships: number): void {
    if (ships === 0) {
      // The totals add up to the fleet and none was passed, so all are met.
      if (required.some((cell) => !covered[cell])) return;
      if (found.length < 2) found.push(cells.map((cell) => (covered[cell] ? SHIP : WATER)));
      solutions++;
      return;
    }
    work -= cells.length / BERTHS_PER_SHIP;
    for (const option of narrowest(open)) {
      if (solutions >= most) return;
      work -= 1 + open.length / BERTHS_PER_SHIP;
      if (work < 0) return;
      open.splice(open.indexOf(option), 1);
      tally(option, 1);
      extend(ships > 1 ? open.filter(fits) : [], ships - 1);
      tally(option, -1);
    }
  }

  const options = berthsOf(puzzle)
    .filter(({ indexes, halo }) => indexes.every((at) => known[at] !== WATER) && halo.every((at) => known[at] !== SHIP))
    .map((berth): Option => {
      const { indexes, halo } = berth;
      const all = indexes.flatMap((cell) => linesAt[cell]);
      const lines = [...new Set(all)];
      const amounts = lines.map((line) => all.filter((other) => other === line).length);
      return { indexes, halo, kind: kinds.findIndex((kind) => isOfKind(berth, kind)), lines, amounts };
    });
  extend(options.filter(fits), puzzle.fleet.length);
  return { solutions, solution: found[0], second: found[1], proved: work >= 0 || solutions >= most };
}

/** The rows without a count are taken as one line, which needs the rest of the fleet's cells. So are such columns. */
function totalsOf({ width, fleet, rows, columns, givens }: Puzzle): { needed: number[]; linesAt: number[][] } {
  const needed: number[] = [];
  const [rowLines, columnLines] = [rows, columns].map((counts) => {
    const sum = (numbers: readonly (number | null)[]): number => numbers.reduce<number>((a, b) => a + (b ?? 0), 0);
    const rest = needed.push(sum(fleet) - sum(counts)) - 1;
    return counts.map((count) => (count === null ? rest : needed.push(count) - 1));
  });
  return { needed, linesAt: givens.map((_, cell) => [rowLines[Math.floor(cell / width)], columnLines[cell % width]]) };
}
