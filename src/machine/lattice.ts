// A lattice is a family of diagonals, evenly spaced. Hunting on one finds any ship that can't slip between them.

import { berthsOf } from '../game/berths.js';
import type { Berth, Grid, Size } from '../game/grid.js';
import type { Rules } from '../game/rules.js';

/** The number of the lattice through a cell, among those that rise (`falling` is false) or fall to the right. */
export function latticeThrough({ width }: Size, spacing: number, cell: number, falling: boolean): number {
  const slope = falling ? spacing - 1 : 1;
  return ((cell % width) + slope * Math.floor(cell / width)) % spacing;
}

/** The widest spacing at which every lattice meets every berth of the ships of this size. At 1 there is no lattice. */
export function spacingFor(rules: Rules, size: number): number {
  const kinds = rules.fleet.filter((kind) => kind.size === size);
  let spacing = size;
  while (spacing > 1 && !kinds.every((kind) => meetsAll(rules, berthsOf(rules, kind), spacing))) spacing--;
  return spacing;
}

const met = new WeakMap<readonly Berth[], boolean[]>();

function meetsAll(board: Size, berths: readonly Berth[], spacing: number): boolean {
  const bySpacing = met.get(berths) ?? [];
  met.set(berths, bySpacing);
  const meets = ({ indexes }: Berth, falling: boolean): boolean =>
    new Set(indexes.map((cell) => latticeThrough(board, spacing, cell, falling))).size === spacing;
  bySpacing[spacing] ??= berths.every((berth) => meets(berth, false) && meets(berth, true));
  return bySpacing[spacing];
}

const known = new WeakMap<Grid, (readonly boolean[])[][]>();

function latticesOf(grid: Grid, spacing: number): readonly (readonly boolean[])[] {
  const bySpacing = known.get(grid) ?? [];
  known.set(grid, bySpacing);
  const slopes = spacing === 2 ? [false] : [false, true];
  bySpacing[spacing] ??= slopes.flatMap((falling) =>
    Array.from({ length: spacing }, (_, lattice) =>
      grid.cells.map((_, cell) => latticeThrough(grid, spacing, cell, falling) === lattice),
    ),
  );
  return bySpacing[spacing];
}

/** The live cells of the lattice that has the fewest of them, or of all those that tie. */
export function cheapestLattices(grid: Grid, spacing: number, live: Uint8Array): number[] {
  const cells: number[] = [];
  for (let index = 0; index < live.length; index++) if (live[index]) cells.push(index);
  const sweeps = latticesOf(grid, spacing).map((lattice) => cells.filter((index) => lattice[index]));
  const least = Math.min(...sweeps.map(({ length }) => length));
  const cheapest = sweeps.filter(({ length }) => length === least);
  return cheapest.length === 1 ? cheapest[0] : [...new Set(cheapest.flat())];
}
