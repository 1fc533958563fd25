import { makeCell } from '../../game/cell.js';
import { type Berth, Grid } from '../../game/grid.js';
import type { Rules } from '../../game/rules.js';
import { berthOf, type Placement } from '../../game/berths.js';

/** A fleet without its names: ships of one size may have changed places. */
export type Berths = readonly Berth[];

export function berthsOf(rules: Rules, fleet: readonly Placement[]): Berths {
  return fleet.flatMap((ship) => berthOf(rules, ship) ?? []);
}

/** The same for the same cells. A berth is fixed by its first and last, and no board has 1024 of them. */
export function keyOf({ indexes }: Berth): number {
  return indexes[0] * 1024 + indexes[indexes.length - 1];
}

export function sameBerths(a: Berths, b: Berths): boolean {
  return a.every((berth) => b.some((other) => keyOf(other) === keyOf(berth)));
}

/** The fleet mirrored and turned in every other way that the board allows: seven on a square, else three. */
export function turnsOf(rules: Rules, fleet: Berths): Berths[] {
  const { width, height } = rules;
  const grid = Grid.of(rules);
  function turn({ left, right, top, bottom, direction, cells }: Berth, way: number): Berth[] {
    const column = way & 1 ? width - 1 - right : left;
    const row = way & 2 ? height - 1 - bottom : top;
    const crosswise = direction === 'right' ? 'down' : 'right';
    const turned =
      way & 4
        ? grid.berth(makeCell(row, column), crosswise, cells.length)
        : grid.berth(makeCell(column, row), direction!, cells.length);
    return turned ? [turned] : [];
  }
  const ways = width === height ? [1, 2, 3, 4, 5, 6, 7] : [1, 2, 3];
  return ways.map((way) => fleet.flatMap((berth) => turn(berth, way)));
}
