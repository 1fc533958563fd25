import { berthsOf, type Board } from './berths.js';
import type { Berth } from './grid.js';
import { type Outline, outlineKey, poseOfShape } from './poses.js';
import type { Random } from './random.js';
import type { RoomRefusal } from './refusal.js';
import { accept, refuse, type Result } from './result.js';

/** All of the rules that bears on where ships can lie. */
export type PlacingRules = Board & { readonly touching: boolean };

/** Counts, for each cell, the ships that deny it to others. */
export class Crowding {
  readonly #claims: number[];
  readonly #touching: boolean;

  constructor(rules: PlacingRules, taken: readonly Berth[] = []) {
    this.#claims = Array<number>(rules.width * rules.height).fill(0);
    this.#touching = rules.touching;
    for (const berth of taken) this.take(berth);
  }

  allows(berth: Berth): boolean {
    const { indexes } = berth;
    for (let step = 0; step < indexes.length; step++) if (this.#claims[indexes[step]]) return false;
    return true;
  }

  claims(index: number): boolean {
    return this.#claims[index] > 0;
  }

  take(berth: Berth): void {
    this.#add(berth, 1);
  }

  release(berth: Berth): void {
    this.#add(berth, -1);
  }

  #add({ indexes, halo }: Berth, step: number): void {
    const claims = this.#claims;
    for (let part = 0; part < indexes.length; part++) claims[indexes[part]] += step;
    if (!this.#touching) for (let part = 0; part < halo.length; part++) claims[halo[part]] += step;
  }
}

/** Berths looked at before a search gives up: a few hundredths of a second. */
const SEARCH_WORK = 3_000_000;

/**
 * Searches for berths for some ships beside those already taken, and returns them in that order.
 * Without `random` it packs from the top left, which finds the tightest fits.
 */
export function pack(
  rules: PlacingRules,
  ships: readonly Outline[],
  { taken = [], random, work = SEARCH_WORK }: { taken?: readonly Berth[]; random?: Random; work?: number },
): Result<Berth[], RoomRefusal> {
  const outlines = ships.map(outlineKey);
  const choices = new Map(ships.map((ship, index) => [outlines[index], berthsOf(rules, ship)]));
  const homeless = [...choices.values()].some((berths) => berths.length === 0);
  if (homeless || exceedsArea(rules, ships, taken)) return refuse({ code: 'no-room' });
  if (random) for (const [outline, berths] of choices) choices.set(outline, random.shuffled(berths));
  const largestFirst = [...ships.keys()].sort(
    (a, b) => ships[b].size - ships[a].size || outlines.indexOf(outlines[a]) - outlines.indexOf(outlines[b]),
  );
  const crowding = new Crowding(rules, taken);
  const found: Berth[] = [];

  function place(depth: number, from: number): boolean {
    if (depth === ships.length) return true;
    const ship = largestFirst[depth];
    const berths = choices.get(outlines[ship]) ?? [];
    // Ships of one outline take berths in order, so that no arrangement is tried twice.
    const twinNext = outlines[largestFirst[depth + 1]] === outlines[ship];
    for (let choice = from; choice < berths.length && work > 0; choice++) {
      work--;
      if (!crowding.allows(berths[choice])) continue;
      found[ship] = berths[choice];
      crowding.take(berths[choice]);
      if (place(depth + 1, twinNext ? choice + 1 : 0)) return true;
      crowding.release(berths[choice]);
    }
    return false;
  }

  return place(0, 0) ? accept(found) : refuse({ code: work > 0 ? 'no-room' : 'too-crowded' });
}

/** Ships that keep apart each own a strip below and to the right, on a grid one cell larger. */
function exceedsArea(rules: PlacingRules, ships: readonly Outline[], taken: readonly Berth[]): boolean {
  const gap = rules.touching ? 0 : 1;
  const areas = [
    ...ships.map((ship) => (gap ? areaWithStrip(ship) : ship.size)),
    ...taken.map(({ cells, direction }) => (gap && direction ? areaWithStrip({ size: cells.length }) : cells.length)),
  ];
  return areas.reduce((sum, area) => sum + area, 0) > (rules.width + gap) * (rules.height + gap);
}

function areaWithStrip({ size, shape }: Outline): number {
  if (!shape) return (size + 1) * 2;
  const blocks = poseOfShape(shape).flatMap(([x, y]) => [
    `${x} ${y}`,
    `${x + 1} ${y}`,
    `${x} ${y + 1}`,
    `${x + 1} ${y + 1}`,
  ]);
  return new Set(blocks).size;
}
