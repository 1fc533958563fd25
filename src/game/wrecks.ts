import type { Cell } from './cell.js';
import type { Berth } from './grid.js';
import { type Placement, placementOf } from './berths.js';
import type { TargetingGrid } from './targeting-grid.js';

/** A sunk enemy ship, and the berths where it may lie. A sinking never reveals cells, so there can be several. */
export interface Wreck {
  readonly name: string;
  readonly berths: readonly Berth[];
}

export function findWrecks(targeting: TargetingGrid): Wreck[] {
  let wrecks = targeting.answers.flatMap(({ cell, outcome, ship }): Wreck[] => {
    const kind = outcome === 'sunk' && targeting.rules.fleet.find(({ name }) => name === ship);
    if (!kind) return [];
    return [{ name: kind.name, berths: targeting.berthsFor(kind).filter(({ cells }) => cells.includes(cell)) }];
  });
  // Cells that one wreck surely covers are denied to the others, which may settle those in turn.
  for (let round = 0; round < wrecks.length && wrecks.some(({ berths }) => berths.length > 1); round++) {
    const claims = wrecks.map(sureCells);
    wrecks = wrecks.map(({ name, berths }, index) => {
      const denied = new Set(claims.filter((_, other) => other !== index).flat());
      return { name, berths: berths.filter(({ cells }) => !cells.some((cell) => denied.has(cell))) };
    });
  }
  return wrecks;
}

/** The cells that a wreck covers wherever it lies. */
export function sureCells({ berths }: Wreck): Cell[] {
  return berths[0]?.cells.filter((cell) => berths.every(({ cells }) => cells.includes(cell))) ?? [];
}

/** The sunk ships that the shots leave one place for: those that a screen may outline. */
export function settledWrecks(targeting: TargetingGrid): Placement[] {
  return findWrecks(targeting)
    .filter(({ berths }) => berths.length === 1)
    .map(({ name, berths }) => placementOf(name, berths[0]));
}
