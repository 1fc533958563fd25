import type { Grid } from '../game/grid.js';

const known = new WeakMap<Grid, (readonly boolean[])[][]>();

/** The families of diagonals, `spacing` apart, that no ship of that length can slip between. */
function latticesOf(grid: Grid, spacing: number): readonly (readonly boolean[])[] {
  const bySpacing = known.get(grid) ?? [];
  known.set(grid, bySpacing);
  const slopes = spacing === 2 ? [1] : [1, spacing - 1];
  bySpacing[spacing] ??= slopes.flatMap((slope) =>
    Array.from({ length: spacing }, (_, offset) =>
      grid.cells.map(
        (_, index) => ((index % grid.width) + slope * Math.floor(index / grid.width)) % spacing === offset,
      ),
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
