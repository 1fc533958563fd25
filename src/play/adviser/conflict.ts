import { berthsOf, kindOf } from '../../game/berths.js';
import type { Cell } from '../../game/cell.js';
import { cellsOf, type Heard } from '../../game/shot.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { isPossible } from '../../knowledge/odds.js';

/** Ways to complete the wrecks that one question may try. Past it, the answer in question is kept in the conflict. */
const MOST_TRIALS = 200;

/** False only if no layout of the fleet gives the answers. Those that are too hard to check are believed. */
export function mayFit(targeting: TargetingGrid): boolean {
  return isPossible(targeting) !== false;
}

/**
 * Earlier answers that rule out `refused` together, none of which can be spared. Answers are let go in halves, oldest
 * first, so a few culprits among many take few questions.
 */
export function findConflict(earlier: TargetingGrid, refused: Heard): Heard[] {
  const all = new TargetingGrid(earlier.rules, [...earlier.heard, refused]);
  let doubted: ReadonlySet<Heard> = new Set();

  function letGo(answers: readonly Heard[]): void {
    const wider = new Set([...doubted, ...answers]);
    if (!fitsDoubting(all, wider)) doubted = wider;
    else if (answers.length > 1) {
      letGo(answers.slice(0, answers.length >> 1));
      letGo(answers.slice(answers.length >> 1));
    }
  }

  letGo(earlier.heard);
  return earlier.heard.filter((heard) => !doubted.has(heard));
}

interface Sinking {
  /** The number of the answer or report that told of it. */
  readonly turn: number;
  readonly name: string;
}

/**
 * Whether the answers could be true if the `doubted` ones were misheard. Leaving them out is not enough:
 * a ship sinks only once all its cells are hit, so each sinking may take doubted cells for its hits.
 */
function fitsDoubting(all: TargetingGrid, doubted: ReadonlySet<Heard>): boolean {
  const sinkings = all.reports.flatMap(({ sunk = [] }, turn) =>
    doubted.has(all.heard[turn]) ? [] : sunk.map((name) => ({ turn, name })),
  );
  let trials = 0;

  /** The answers before the first sinking that is not yet explained. */
  function believed(explained: number, hits: readonly Cell[]): TargetingGrid {
    const answers = all.heard.slice(0, sinkings.at(explained)?.turn).flatMap((heard): Heard[] => {
      if (!doubted.has(heard)) return [heard];
      return cellsOf(heard).flatMap((cell) => (hits.includes(cell) ? [{ cell, outcome: 'hit' }] : []));
    });
    return new TargetingGrid(all.rules, answers);
  }

  function fits(explained: number, hits: readonly Cell[]): boolean {
    if (trials++ > MOST_TRIALS) return true;
    if (!mayFit(believed(explained, hits))) return false;
    if (explained === sinkings.length) return true;
    return hitsToBorrow(all, sinkings[explained], doubted).some((more) => fits(explained + 1, [...hits, ...more]));
  }

  return fits(0, []);
}

/** For each place where the sunk ship might lie, the doubted cells in it. */
function hitsToBorrow(all: TargetingGrid, { turn, name }: Sinking, doubted: ReadonlySet<Heard>): Cell[][] {
  const { rules, heard, reports } = all;
  const last = reports[turn].cells;
  const free = heard.slice(0, turn).flatMap((each) => (doubted.has(each) ? cellsOf(each) : []));
  const wounds = reports.slice(0, turn).flatMap(({ cells, hits, sunk = [] }) => (hits > sunk.length ? cells : []));
  const usable = new Set([...last, ...free, ...wounds]);
  const borrowed = berthsOf(rules, kindOf(rules, name)!)
    .filter(({ cells }) => cells.some((cell) => last.includes(cell)) && cells.every((cell) => usable.has(cell)))
    .map(({ cells }) => cells.filter((cell) => free.includes(cell)));
  return [...new Map(borrowed.map((cells) => [cells.join(), cells])).values()];
}
