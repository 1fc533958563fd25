import type { Evidence } from '../knowledge/evidence.js';
import type { Layout } from '../knowledge/list.js';
import { hearStrike } from './search/hearing.js';

/** Sets of layouts are bit masks, so at most 30 would fit. */
export const ENDGAME_LAYOUTS = 24;
/** The likeliest cells tried at each step, until the work runs out; then just one. */
const BRANCHES = 3;
const WORK = 20_000;

/**
 * The cell that leads to the fewest expected misses, by searching the answers that the few layouts left could give.
 * Every layout has the same number of cells to hit, so only misses count, and a sure hit is always worth taking first.
 */
export function searchEndgame(
  evidence: Evidence,
  layouts: readonly Layout[],
  weights: readonly number[],
): number | undefined {
  const shot = [...evidence.struck];
  const holders = new Map<number, number>();
  layouts.forEach((layout, bit) => {
    for (const { berth } of layout) {
      for (const index of berth.indexes) if (!shot[index]) holders.set(index, (holders.get(index) ?? 0) | (1 << bit));
    }
  });
  const cells = [...holders.keys()];
  const masks = [...holders.values()];
  const solved = new Map<number, { misses: number; cell: number }>();
  let work = WORK;

  function weigh(set: number): number {
    let weight = 0;
    for (let rest = set; rest; rest &= rest - 1) weight += weights[31 - Math.clz32(rest & -rest)];
    return weight;
  }

  /** The weighted misses to come after a hit on this cell, over the layouts that hold it. */
  function afterHit(set: number, cell: number): number {
    shot[cell] = true;
    const byAnswer = new Map<number, number>();
    for (let rest = set; rest; rest &= rest - 1) {
      const { group, berth } = layouts[31 - Math.clz32(rest & -rest)].find((ship) =>
        ship.berth.indexes.includes(cell),
      )!;
      const sunk = berth.indexes.every((index) => shot[index]);
      const answer = hearStrike(evidence.rules, group, sunk);
      byAnswer.set(answer, (byAnswer.get(answer) ?? 0) | (rest & -rest));
    }
    let misses = 0;
    for (const part of byAnswer.values()) if (part & (part - 1)) misses += solve(part).misses;
    shot[cell] = false;
    return misses;
  }

  function solve(set: number): { misses: number; cell: number } {
    const sure = cells.find((cell, step) => !shot[cell] && (masks[step] & set) === set);
    if (sure !== undefined) return { misses: afterHit(set, sure), cell: sure };
    let best = solved.get(set);
    if (best) return best;

    const options: { cell: number; hit: number; weight: number }[] = [];
    masks.forEach((mask, step) => {
      const hit = mask & set;
      if (hit && !shot[cells[step]]) options.push({ cell: cells[step], hit, weight: weigh(hit) });
    });
    work -= cells.length;
    best = { misses: options.length > 0 ? Infinity : 0, cell: -1 };
    const whole = weigh(set);
    for (const { cell, hit, weight } of options.sort((a, b) => b.weight - a.weight).slice(0, work > 0 ? BRANCHES : 1)) {
      let misses = whole - weight;
      if (misses < best.misses) misses += afterHit(hit, cell);
      if (misses < best.misses) misses += solve(set & ~hit).misses;
      if (misses < best.misses - 1e-12) best = { misses, cell };
    }
    solved.set(set, best);
    return best;
  }

  const { cell } = solve(2 ** layouts.length - 1);
  return cell < 0 ? undefined : cell;
}

/** Once only ships of one cell are afloat, no answer tells where to fire next, so there is nothing to search. */
export function orderMatters({ groups }: Evidence): boolean {
  return groups.some(({ size, sunk }) => !sunk && size > 1);
}
