import { type Cell, columnOf, rowOf } from '../../game/cell.js';
import { randomFleet } from '../../game/random-fleet.js';
import type { TargetingGrid } from '../../game/targeting-grid.js';
import { gatherEvidence } from '../../knowledge/evidence.js';
import { wreckedCells } from '../../knowledge/wrecks.js';
import type { Level } from './level.js';
import { suspicionOf } from './suspicion.js';

/** Searches on a checkerboard and finishes what it hits. */
export const hunter: Level = {
  place: randomFleet,
  aim(targeting, count, random) {
    const urgency = rateCells(targeting);
    const rate = (cell: Cell): number => urgency[targeting.grid.indexOf(cell)];
    return random
      .shuffled(targeting.openCells)
      .sort((a, b) => rate(b) - rate(a))
      .slice(0, count);
  },
};

const COULD_HIDE_A_SHIP = 1;
const ON_THE_CHECKERBOARD = 2;

/** Cells next to a wounded ship come first, the more hits in one berth the sooner; then the checkerboard. */
function rateCells(targeting: TargetingGrid): number[] {
  const evidence = gatherEvidence(targeting);
  const { grid, groups } = evidence;
  const wrecked = wreckedCells(evidence);
  const suspicion = suspicionOf(targeting);
  const urgency = grid.cells.map(() => 0);
  const black = grid.cells.map((cell) => (columnOf(cell) + rowOf(cell)) % 2 === 0);
  for (const { indexes } of groups.flatMap(({ sunk, berths }) => (sunk ? [] : berths))) {
    if (indexes.some((index) => wrecked.has(index))) continue;
    const wounds = indexes.filter((index) => suspicion[index] > 0);
    const hits = wounds.reduce((sum, index) => sum + suspicion[index], 0);
    for (const index of indexes) {
      const searching = indexes.length > 1 && black[index] ? ON_THE_CHECKERBOARD : COULD_HIDE_A_SHIP;
      const beside = wounds.some((wound) => touch(grid.cells[wound], grid.cells[index]));
      urgency[index] = Math.max(urgency[index], beside ? ON_THE_CHECKERBOARD + hits : searching);
    }
  }
  return urgency;
}

function touch(a: Cell, b: Cell): boolean {
  return Math.abs(columnOf(a) - columnOf(b)) <= 1 && Math.abs(rowOf(a) - rowOf(b)) <= 1;
}
