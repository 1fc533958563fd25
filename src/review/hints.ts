import type { Cell } from '../game/cell.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import type { Odds } from '../knowledge/odds.js';
import { Counsel } from './advice.js';
import { Clues } from './causes.js';

/** Chances this close look the same on a heat map of whole per cents. */
const AS_LIKELY = 0.005;

/** A cell looks for the same ships as those chosen if they leave it this much less of its score than another. */
const SHARED = 0.9;

/** Why a cell is advised. */
export type Reason =
  | { readonly code: 'likeliest' }
  | { readonly code: 'follows-up'; readonly hits: readonly Cell[] }
  | { readonly code: 'endgame' | 'spread' | 'pattern' | 'habit'; readonly likelier: Cell };

export interface Hint {
  readonly cell: Cell;
  readonly chance: number;
  readonly exact: boolean;
  readonly reason?: Reason;
}

/** The advised cells that complete a call, in the order to choose them, each with its chance and its reason. */
export function hintsFor(known: TargetingGrid, odds: Odds, count: number, chosen: readonly Cell[] = []): Hint[] {
  const counsel = new Counsel(known, count);
  const clues = new Clues(counsel);
  const { scores, chances } = counsel.opinion;
  const at = (cell: Cell): number => known.grid.indexOf(cell);
  const chanceOf = (cell: Cell): number => odds.chances[at(cell)];

  function reasonFor(cell: Cell, earlier: readonly Cell[]): Reason {
    const likelier = counsel.openBeside(earlier).reduce((a, b) => (chanceOf(b) > chanceOf(a) ? b : a));
    const hits = clues.woundsFollowedBy(cell);
    if (chanceOf(likelier) - chanceOf(cell) < AS_LIKELY)
      return hits.length > 0 ? { code: 'follows-up', hits } : { code: 'likeliest' };
    if (cell === counsel.planned) return { code: 'endgame', likelier };
    const scoreOf = counsel.scoresBeside(earlier);
    const kept = (one: Cell): number => scoreOf(one) / scores[at(one)];
    if (kept(likelier) < SHARED * kept(cell)) return { code: 'spread', likelier };
    if (hits.length > 0) return { code: 'follows-up', hits };
    // The odds suppose a random fleet, and `expert` also allows for the ways in which fleets are really placed.
    return { code: chances[at(cell)] >= chances[at(likelier)] ? 'habit' : 'pattern', likelier };
  }

  const cells = counsel.complete(chosen);
  return cells.map((cell, step) => {
    const reason = reasonFor(cell, [...chosen, ...cells.slice(0, step)]);
    return { cell, chance: chanceOf(cell), exact: odds.exact, reason };
  });
}
