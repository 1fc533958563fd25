import type { Cell } from '../../game/cell.js';
import type { Answer } from '../../game/shot.js';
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
export function findConflict(earlier: TargetingGrid, refused: Answer): Answer[] {
  const all = new TargetingGrid(earlier.rules, [...earlier.answers, refused]);
  let doubted: ReadonlySet<Cell> = new Set();

  function letGo(answers: readonly Answer[]): void {
    const wider = new Set([...doubted, ...answers.map(({ cell }) => cell)]);
    if (!fitsDoubting(all, wider)) doubted = wider;
    else if (answers.length > 1) {
      letGo(answers.slice(0, answers.length >> 1));
      letGo(answers.slice(answers.length >> 1));
    }
  }

  letGo(earlier.answers);
  return earlier.answers.filter(({ cell }) => !doubted.has(cell));
}

/**
 * Whether the answers could be true if those about the `doubted` cells were misheard. Leaving them out is not enough:
 * a ship sinks only once all its cells are hit, so each sinking may take doubted cells for its hits.
 */
function fitsDoubting(all: TargetingGrid, doubted: ReadonlySet<Cell>): boolean {
  const sinkings = all.answers.filter(({ cell, outcome }) => outcome === 'sunk' && !doubted.has(cell));
  let trials = 0;

  /** The answers before the first sinking that is not yet explained. */
  function heard(explained: number, hits: readonly Cell[]): TargetingGrid {
    const end = explained < sinkings.length ? all.answers.indexOf(sinkings[explained]) : undefined;
    const answers = all.answers.slice(0, end).flatMap((answer): Answer[] => {
      if (!doubted.has(answer.cell)) return [answer];
      return hits.includes(answer.cell) ? [{ cell: answer.cell, outcome: 'hit' }] : [];
    });
    return new TargetingGrid(all.rules, answers);
  }

  function fits(explained: number, hits: readonly Cell[]): boolean {
    if (trials++ > MOST_TRIALS) return true;
    if (!mayFit(heard(explained, hits))) return false;
    if (explained === sinkings.length) return true;
    return hitsToBorrow(all, sinkings[explained], doubted).some((more) => fits(explained + 1, [...hits, ...more]));
  }

  return fits(0, []);
}

/** For each place where the sunk ship might lie, the doubted cells in it. */
function hitsToBorrow(all: TargetingGrid, sinking: Answer, doubted: ReadonlySet<Cell>): Cell[][] {
  const { size } = all.rules.fleet.find(({ name }) => name === sinking.ship)!;
  const before = all.answers.slice(0, all.answers.indexOf(sinking));
  const usable = before.filter(({ cell, outcome }) => outcome === 'hit' || doubted.has(cell));
  const struck = new Set([sinking, ...usable].map(({ cell }) => cell));
  return all.grid
    .berths(size)
    .filter(({ cells }) => cells.includes(sinking.cell) && cells.every((cell) => struck.has(cell)))
    .map(({ cells }) => cells.filter((cell) => doubted.has(cell)));
}
