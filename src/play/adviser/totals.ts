// A volley's totals while they are being entered.

import type { Cell } from '../../game/cell.js';
import type { Rules } from '../../game/rules.js';
import type { Report } from '../../game/shot.js';
import { timesIn } from '../../knowledge/fates.js';

export interface Totals {
  /** Missing until the player says, so that a stray press records nothing. */
  readonly hits?: number;
  readonly struck: readonly string[];
  readonly sunk: readonly string[];
}

export const NO_TOTALS: Totals = { struck: [], sunk: [] };

export function withHits({ struck, sunk }: Totals, hits: number): Totals {
  return struck.length > hits || sunk.length > hits ? { ...NO_TOTALS, hits } : { hits, struck, sunk };
}

/** Names a ship once more in a list, or not at all once that would pass `most` times, or the hits. */
export function withShip(totals: Totals, list: 'struck' | 'sunk', name: string, most: number): Totals {
  const names = totals[list];
  const room = timesIn(names, name) < most && names.length < (totals.hits ?? 0);
  const next = room ? [...names, name] : names.filter((other) => other !== name);
  return { ...totals, [list]: next };
}

/** Missing until the totals are whole. The ships struck may go unnamed, but not only some of them. */
export function reportOf(
  { reveal }: Rules,
  cells: readonly Cell[],
  { hits, struck, sunk }: Totals,
): Report | undefined {
  if (hits === undefined || cells.length === 0 || hits > cells.length) return undefined;
  if (struck.length > 0 && struck.length !== hits) return undefined;
  return {
    cells,
    hits,
    ...(reveal === 'hit' && struck.length === hits && { struck: struck.toSorted() }),
    ...(reveal !== 'never' && { sunk: sunk.toSorted() }),
  };
}
