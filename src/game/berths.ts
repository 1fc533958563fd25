import { type Cell, columnOf, rowOf } from './cell.js';
import { type Berth, type Direction, Grid, type Size } from './grid.js';
import {
  extentOf,
  line,
  type Outline,
  type Point,
  type Pose,
  poseOf,
  poseOfShape,
  posesOf,
  samePose,
} from './poses.js';
import type { Rules, ShipKind } from './rules.js';

/** Where a ship lies: its top-left cell and which way it runs from there, or else all its cells in any order. */
export type Placement =
  | { readonly name: string; readonly at: Cell; readonly direction: Direction; readonly cells?: undefined }
  | { readonly name: string; readonly cells: readonly Cell[]; readonly at?: undefined; readonly direction?: undefined };

/** All of the rules that bears on where one ship can lie. */
export type Board = Size & Pick<Rules, 'diagonal'>;

/** Room for the largest fleet on the largest board: 20 shapes, 8 poses, 26×26 cells. */
const BERTHS_KEPT = 110_000;
const lists = new Map<string, readonly Berth[]>();
let berthsKept = 0;

export function kindOf({ fleet }: Pick<Rules, 'fleet'>, name: string): ShipKind | undefined {
  return fleet.find((ship) => ship.name === name);
}

/** Whether a ship can only lie across or down. */
export function liesStraight({ diagonal }: Board, { size, shape }: Outline): boolean {
  return shape ? extentOf(poseOfShape(shape)).includes(1) : !diagonal || size === 1;
}

export function allStraight(rules: Rules): boolean {
  return rules.fleet.every((kind) => liesStraight(rules, kind));
}

/** Everywhere that a ship may lie on an empty board, in reading order. */
export function berthsOf(rules: Board, kind: Outline): readonly Berth[] {
  const grid = Grid.of(rules);
  if (!kind.shape && liesStraight(rules, kind)) return grid.berths(kind.size);
  const key = `${grid.width} ${grid.height} ${kind.shape?.join('/') ?? kind.size}`;
  let berths = lists.get(key);
  if (!berths) {
    berths = posesOf(rules, kind)
      .flatMap((pose) => berthsInPose(grid, pose))
      .sort((a, b) => a.indexes[0] - b.indexes[0]);
    berthsKept += berths.length;
    if (berthsKept > BERTHS_KEPT) {
      lists.clear();
      berthsKept = berths.length;
    }
    lists.set(key, berths);
  }
  return berths;
}

/** The berth of a placement, unless the rules have no such ship, or it has the wrong shape or runs off the grid. */
export function berthOf(rules: Rules, placement: Placement): Berth | undefined {
  const kind = kindOf(rules, placement.name);
  if (!kind || !hasShape(rules, kind, placement)) return undefined;
  const grid = Grid.of(rules);
  if (!placement.cells) return grid.sharedBerth(placement.at, placement.direction, kind.size);
  const indexes = placement.cells.map((cell) => grid.indexOf(cell));
  return indexes.includes(-1) ? undefined : grid.berthOn(indexes);
}

/** A ship that lies across or down is given by `at` and `direction`, and any other by its cells. */
export function placementOf(name: string, { at, direction, cells }: Berth): Placement {
  return direction ? { name, at, direction } : { name, cells: [...cells] };
}

/** Whether a placement is one of the ways for that ship to lie, on the grid or off it. */
export function hasShape(rules: Board, kind: Outline, placement: Placement): boolean {
  if (!placement.cells) return !kind.shape || liesStraight(rules, kind);
  if (placement.cells.length !== kind.size) return false;
  const pose = poseOf(pointsOf(kind, placement));
  return posesOf(rules, kind).some((other) => samePose(pose, other));
}

/** The columns and rows of a placement's cells, on the grid or off it. */
export function pointsOf({ size }: Outline, { at, direction, cells }: Placement): Point[] {
  if (cells) return cells.map((cell) => [columnOf(cell), rowOf(cell)]);
  const pose = direction === 'right' ? line(size, 1, 0) : line(size, 0, 1);
  return pose.map(([column, row]) => [columnOf(at) + column, rowOf(at) + row]);
}

function berthsInPose(grid: Grid, pose: Pose): Berth[] {
  const [columns, rows] = extentOf(pose);
  const berths: Berth[] = [];
  for (let top = 0; top + rows <= grid.height; top++) {
    for (let left = 0; left + columns <= grid.width; left++) {
      berths.push(grid.berthOn(pose.map(([column, row]) => (top + row) * grid.width + left + column)));
    }
  }
  return berths;
}
