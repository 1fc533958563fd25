import type { Berth } from '../game/grid.js';
import type { Rules } from '../game/rules.js';
import type { Evidence, ShipInBerth } from './evidence.js';

/** One ship in one berth, as numbers. */
export interface Choice extends ShipInBerth {
  readonly id: number;
  /** Two ships clash just when they share a slot. */
  readonly slots: readonly number[];
  /** The sums that it adds to, and how much to each. */
  readonly sums: readonly number[];
  readonly amounts: readonly number[];
  /** How many hits it explains. */
  readonly hits: number;
}

/** The evidence as a puzzle: take so many choices from each group, no two sharing a slot, so as to meet every total. */
export interface Choices {
  readonly all: readonly Choice[];
  readonly counts: readonly number[];
  readonly totals: readonly number[];
  readonly slots: number;
  /** How many hits there are to explain. */
  readonly hits: number;
}

export function choicesOf(evidence: Evidence): Choices {
  const { rules, grid, groups } = evidence;
  const sums = [...evidence.sums];
  // A known hit is a sum over one cell.
  for (const hit of evidence.hits) sums.push({ indexes: [hit], total: 1 });
  const sumsAt = grid.cells.map((): number[] => []);
  sums.forEach(({ indexes }, sum) => {
    for (const index of indexes) sumsAt[index].push(sum);
  });

  function choice(id: number, group: number, berth: Berth): Choice {
    const own: number[] = [];
    const amounts: number[] = [];
    let hits = 0;
    for (const index of berth.indexes) {
      for (const sum of sumsAt[index]) {
        const { name } = sums[sum];
        if (name === undefined) hits++;
        else if (!groups[group].names.includes(name)) continue;
        if (own.includes(sum)) amounts[own.indexOf(sum)]++;
        else amounts[own.push(sum) - 1] = 1;
      }
    }
    return { group, berth, id, slots: slotsOf(rules, berth), sums: own, amounts, hits };
  }

  const all: Choice[] = [];
  groups.forEach(({ berths }, group) => {
    for (const berth of berths) all.push(choice(all.length, group, berth));
  });
  return {
    all,
    counts: groups.map(({ count }) => count),
    totals: sums.map(({ total }) => total),
    slots: (grid.width + 1) * (grid.height + 1),
    hits: sums.reduce((hits, { name, total }) => hits + (name === undefined ? total : 0), 0),
  };
}

/** Its cells; or, where ships keep apart, the corners of its cells. */
function slotsOf({ width, touching }: Rules, { indexes }: Berth): readonly number[] {
  if (touching) return indexes;
  const corners = new Set<number>();
  for (const index of indexes) {
    const first = index + Math.floor(index / width);
    for (const step of [0, 1, width + 1, width + 2]) corners.add(first + step);
  }
  return [...corners];
}
