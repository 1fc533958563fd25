import { berthOf, berthsOf, type Placement } from '../../game/berths.js';
import { type Berth, Grid } from '../../game/grid.js';
import type { Rules } from '../../game/rules.js';
import { keyOf } from '../belief/theory.js';

/** A fleet without its names: ships of one shape may have changed places. */
export type Berths = readonly Berth[];

export function berthsTaken(rules: Rules, fleet: readonly Placement[]): Berths {
  return fleet.flatMap((ship) => berthOf(rules, ship) ?? []);
}

/** Every berth that the ship in this one could have had. */
export function berthsLike(rules: Rules, berth: Berth): Berths {
  const lists = rules.fleet.filter(({ size }) => size === berth.indexes.length).map((kind) => berthsOf(rules, kind));
  return lists.find((berths) => berths.some((other) => keyOf(other) === keyOf(berth))) ?? [];
}

export function sameBerths(a: Berths, b: Berths): boolean {
  return a.every((berth) => b.some((other) => keyOf(other) === keyOf(berth)));
}

/** The fleet mirrored and turned in every other way that the board allows: seven on a square, else three. */
export function turnsOf(rules: Rules, fleet: Berths): Berths[] {
  const { width, height } = rules;
  function turn(index: number, way: number): number {
    const [left, top] = [index % width, Math.floor(index / width)];
    const column = way & 1 ? width - 1 - left : left;
    const row = way & 2 ? height - 1 - top : top;
    return way & 4 ? column * width + row : row * width + column;
  }
  const turnBerth = ({ indexes }: Berth, way: number): Berth =>
    Grid.of(rules).berthOn(indexes.map((index) => turn(index, way)).sort((a, b) => a - b));
  const ways = width === height ? [1, 2, 3, 4, 5, 6, 7] : [1, 2, 3];
  return ways.map((way) => fleet.map((berth) => turnBerth(berth, way)));
}
