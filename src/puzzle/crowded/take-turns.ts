// Solves a board on which placing ships in order gets lost.
//
// A crowded board is hard in one of two ways. It may have many solutions among vastly more near misses, and then what
// helps is a good guess at where the ships are: the diver's. Or it has few or none, and then what helps is never to
// make the same mistake twice: the learner's way. Nobody can tell which beforehand, so they take turns with equal work.
// Each is complete alone, so either may end the search with a proof. Nothing is left to chance or to the clock.

import type { Puzzle } from '../puzzle.js';
import { type Mark, SHIP, WATER } from '../signs.js';
import type { SearchResult } from '../search.js';
import { Diver } from './diver.js';
import { encode } from './encode.js';
import { not } from './formula.js';
import { Learner } from './learner.js';

/** Counts solutions up to `most`. `work` is in rules and weights looked at; the turn that uses it up is finished. */
export function takeTurns(puzzle: Puzzle, most: number, work: number): SearchResult & { looks: number } {
  const { formula, cells } = encode(puzzle);
  const [diver, learner] = [new Diver(puzzle), new Learner(formula)];
  /** By their marks, since the diver may come upon one that the learner has found. */
  const found = new Map<string, Mark[]>();
  const looks = (): number => formula.looks + diver.weights.looks;
  const proved = (): boolean => found.size >= most || formula.impossible || diver.branches.length === 0;

  function learn(): number[] | undefined {
    return learner.attempt() ? [...cells.keys()].filter((cell) => formula.values[cells[cell]] > 0) : undefined;
  }

  while (!proved() && looks() < work) {
    const ships = diver.weights.looks < formula.looks ? diver.attempt() : learn();
    if (!ships) continue;
    const marks = cells.map((_, cell): Mark => (ships.includes(cell) ? SHIP : WATER));
    found.set(marks.join(''), marks);
    formula.require(ships.map((cell) => not(cells[cell])));
  }
  const [solution, second] = found.values();
  return { solutions: found.size, solution, second, proved: proved(), looks: looks() };
}
