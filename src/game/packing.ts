import { type Berth, Grid, type Size } from './grid.js';
import type { Random } from './random.js';
import type { RoomRefusal } from './refusal.js';
import { accept, refuse, type Result } from './result.js';

/** All of the rules that bears on where ships can lie. */
export type PlacingRules = Size & { readonly touching: boolean };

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
    for (const index of indexes) this.#claims[index] += step;
    if (!this.#touching) for (const index of halo) this.#claims[index] += step;
  }
}

/** Berths looked at before a search gives up: a few hundredths of a second. */
const SEARCH_WORK = 3_000_000;

/**
 * Searches for berths of the given lengths beside those already taken, and returns them in that order.
 * Without `random` it packs from the top left, which finds the tightest fits.
 */
export function pack(
  rules: PlacingRules,
  lengths: readonly number[],
  { taken = [], random, work = SEARCH_WORK }: { taken?: readonly Berth[]; random?: Random; work?: number },
): Result<Berth[], RoomRefusal> {
  if (exceedsArea(rules, [...lengths, ...taken.map(({ cells }) => cells.length)])) return refuse({ code: 'no-room' });
  const grid = Grid.of(rules);
  const choices = new Map(lengths.map((length) => [length, grid.berths(length)]));
  if (random) for (const [length, berths] of choices) choices.set(length, random.shuffled(berths));
  const longestFirst = [...lengths.keys()].sort((a, b) => lengths[b] - lengths[a]);
  const crowding = new Crowding(rules, taken);
  const found: Berth[] = [];

  function place(depth: number, from: number): boolean {
    if (depth === lengths.length) return true;
    const ship = longestFirst[depth];
    const berths = choices.get(lengths[ship]) ?? [];
    // Ships of one length take berths in order, so that no arrangement is tried twice.
    const twinNext = lengths[longestFirst[depth + 1]] === lengths[ship];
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
function exceedsArea({ width, height, touching }: PlacingRules, lengths: readonly number[]): boolean {
  const gap = touching ? 0 : 1;
  const needed = lengths.reduce((sum, length) => sum + (length + gap) * (1 + gap), 0);
  return needed > (width + gap) * (height + gap) || lengths.some((length) => length > Math.max(width, height));
}
