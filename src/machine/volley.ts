import type { Cell } from '../game/cell.js';
import type { Random } from '../game/random.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { gatherEvidence } from '../knowledge/evidence.js';

/** For each cell, how much a shot there is wanted, and roughly how likely it is to hit. */
export interface Appraisal {
  readonly scores: ArrayLike<number>;
  readonly chances: ArrayLike<number>;
  /** Whether a whole volley is chosen from it, with no miss supposed. */
  readonly final?: boolean;
}

/** On a large board, looking again after every cell of a long volley would take too long. */
export const CELLS_APPRAISED = 5000;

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
  const supposed = [...targeting.heard];
  const first = appraise(targeting);
  let appraisal = first;
  let looks = CELLS_APPRAISED / grid.cells.length;
  while (volley.length < count && open.length > 0) {
    // Supposed misses may be hits, so they only rank the cells that were wanted before them.
    const wanted = appraisal === first ? open : open.filter((cell) => first.scores[grid.indexOf(cell)] > 0);
    const best = bestOf(targeting, wanted, appraisal) ?? bestOf(targeting, wanted, first);
    const cell = random.pick(best ?? spareCells(targeting, open));
    volley.push(...open.splice(open.indexOf(cell), 1));
    if (volley.length === count || appraisal.final || appraisal.chances[grid.indexOf(cell)] >= 0.5) continue;
    supposed.push({ cell, outcome: 'miss' });
    looks--;
    if (looks > 0) appraisal = appraise(new TargetingGrid(rules, supposed));
  }
  return volley;
}

/** The cells that tie for the top score, unless none is wanted at all. */
function bestOf({ grid }: TargetingGrid, open: readonly Cell[], appraisal: Appraisal): Cell[] | undefined {
  const scores = open.map((cell) => appraisal.scores[grid.indexOf(cell)]);
  const top = Math.max(...scores);
  return top > 0 ? open.filter((_, step) => scores[step] >= top * (1 - 1e-9)) : undefined;
}

/** A sample leaves layouts out, so a spare shot goes where a ship could still lie. */
function spareCells(targeting: TargetingGrid, open: readonly Cell[]): readonly Cell[] {
  const berths = gatherEvidence(targeting).groups.flatMap((group) => group.berths);
  const possible = new Set(berths.flatMap(({ cells }) => cells));
  const spare = open.filter((cell) => possible.has(cell));
  return spare.length > 0 ? spare : open;
}
