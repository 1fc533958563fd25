import type { Cell } from '../game/cell.js';
import type { Random } from '../game/random.js';
import { TargetingGrid } from '../game/targeting-grid.js';

/** For each cell, how much a shot there is wanted, and roughly how likely it is to hit. */
export interface Appraisal {
  readonly scores: ArrayLike<number>;
  readonly chances: ArrayLike<number>;
}

/** On a large board, looking again after every cell of a long volley would take too long. */
const CELLS_APPRAISED = 5000;

/**
 * Builds a volley as a whole. Each cell that will probably miss is taken to have missed before the next is chosen,
 * so that the shots don't all chase the same few berths.
 */
export function chooseVolley(
  targeting: TargetingGrid,
  count: number,
  random: Random,
  appraise: (targeting: TargetingGrid) => Appraisal,
): Cell[] {
  const { grid, rules } = targeting;
  const open = targeting.openCells;
  const volley: Cell[] = [];
  const supposed = [...targeting.answers];
  let appraisal = appraise(targeting);
  let looks = CELLS_APPRAISED / grid.cells.length;
  while (volley.length < count && open.length > 0) {
    const scores = open.map((cell) => appraisal.scores[grid.indexOf(cell)]);
    const top = Math.max(...scores);
    const cell = random.pick(open.filter((_, step) => scores[step] >= top * (1 - 1e-9)));
    volley.push(...open.splice(open.indexOf(cell), 1));
    if (volley.length === count || appraisal.chances[grid.indexOf(cell)] >= 0.5) continue;
    supposed.push({ cell, outcome: 'miss' });
    looks--;
    if (looks > 0) appraisal = appraise(new TargetingGrid(rules, supposed));
  }
  return volley;
}
