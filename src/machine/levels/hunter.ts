import { type Cell, columnOf, rowOf } from '../../game/cell.js';
import { randomFleet } from '../../game/random-fleet.js';
import { countKinds } from '../../game/rules.js';
import type { TargetingGrid } from '../../game/targeting-grid.js';
import { findWrecks, sureCells } from '../../game/wrecks.js';
import type { Level } from './level.js';

/** Searches on a checkerboard and finishes what it hits. */
export const hunter: Level = {
  place: randomFleet,
  aim(targeting, count, random) {
    const urgency = rateCells(targeting);
    const rate = (cell: Cell): number => urgency.get(cell) ?? 0;
    return random
      .shuffled(targeting.openCells)
      .sort((a, b) => rate(b) - rate(a))
      .slice(0, count);
  },
};

const COULD_HIDE_A_SHIP = 1;
const ON_THE_CHECKERBOARD = 2;

/** Cells next to a wounded ship come first, the more hits in line the sooner; then the checkerboard. */
function rateCells(targeting: TargetingGrid): Map<Cell, number> {
  const wrecked = new Set(findWrecks(targeting).flatMap(sureCells));
  const urgency = new Map<Cell, number>();
  for (const ship of countKinds(targeting.enemyAfloat)) {
    for (const { cells } of targeting.berthsFor(ship)) {
      if (cells.some((cell) => wrecked.has(cell))) continue;
      const hits = cells.map((cell) => targeting.answerAt(cell) !== undefined);
      for (const [step, cell] of cells.entries()) {
        const black = ship.size > 1 && (columnOf(cell) + rowOf(cell)) % 2 === 0;
        const searching = black ? ON_THE_CHECKERBOARD : COULD_HIDE_A_SHIP;
        const finishing = hits[step - 1] || hits[step + 1] ? ON_THE_CHECKERBOARD + hits.filter(Boolean).length : 0;
        urgency.set(cell, Math.max(urgency.get(cell) ?? 0, searching, finishing));
      }
    }
  }
  return urgency;
}
