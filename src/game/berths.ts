import type { Cell } from './cell.js';
import { type Berth, type Direction, Grid } from './grid.js';
import type { Rules, ShipKind } from './rules.js';

/** Where a ship lies: its top-left cell, and which way it runs from there. */
export interface Placement {
  readonly name: string;
  readonly at: Cell;
  readonly direction: Direction;
}

export function kindOf({ fleet }: Pick<Rules, 'fleet'>, name: string): ShipKind | undefined {
  return fleet.find((ship) => ship.name === name);
}

/** Everywhere that a ship may lie on an empty board, in reading order. */
export function berthsOf(rules: Rules, kind: ShipKind): readonly Berth[] {
  return Grid.of(rules).berths(kind.size);
}

/** The berth of a placement, unless the rules have no such ship or it runs off the grid. */
export function berthOf(rules: Rules, { name, at, direction }: Placement): Berth | undefined {
  const kind = kindOf(rules, name);
  return kind && Grid.of(rules).sharedBerth(at, direction, kind.size);
}

export function placementOf(name: string, { at, direction }: Berth): Placement {
  return { name, at, direction };
}
