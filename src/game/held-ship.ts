import { type Placement, pointsOf } from './berths.js';
import { type Cell, makeCell } from './cell.js';
import type { Size } from './grid.js';
import {
  cornerOf,
  extentOf,
  mirrored,
  type Point,
  type Pose,
  poseOf,
  posesOf,
  quarterTurns,
  samePose,
} from './poses.js';
import type { Rules, ShipKind } from './rules.js';

/** The ship in hand as screens see it. `corner` is the top left of the box around it. */
export type HeldShip = Placement & { readonly slot: number; readonly corner: Cell };

/** How a ship is held. Unlike a berth, it may hang over the edge. */
export interface Hold {
  readonly pose: Pose;
  readonly corner: Point;
}

export function holdOf(kind: ShipKind, placement: Placement): Hold {
  const points = pointsOf(kind, placement);
  return { pose: poseOf(points), corner: cornerOf(points) };
}

export function placementIn(name: string, { pose, corner: [left, top] }: Hold): Placement {
  const [columns, rows] = extentOf(pose);
  if (rows === 1 || columns === 1) return { name, at: makeCell(left, top), direction: rows === 1 ? 'right' : 'down' };
  return { name, cells: pose.map(([column, row]) => makeCell(left + column, top + row)) };
}

export function fitsOn({ width, height }: Size, pose: Pose): boolean {
  const [columns, rows] = extentOf(pose);
  return columns <= width && rows <= height;
}

/** As near to its corner as the edges allow. */
export function slidToFit({ width, height }: Size, { pose, corner: [left, top] }: Hold): Hold {
  const [columns, rows] = extentOf(pose);
  const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
  return { pose, corner: [within(left, width - columns), within(top, height - rows)] };
}

/** The next pose clockwise that the board has room for, if there is one. */
export function turned(rules: Rules, kind: ShipKind, pose: Pose): Pose | undefined {
  if (kind.shape || kind.size === 1) return quarterTurns(pose)[1];
  const poses = posesOf(rules, kind);
  const now = poses.findIndex((other) => samePose(pose, other));
  return [...poses.slice(now + 1), ...poses.slice(0, now)].find((next) => fitsOn(rules, next));
}

/** Whether a mirror gives the ship a pose that no turning does. */
export function needsMirror(kind: ShipKind, pose: Pose): boolean {
  return kind.shape !== undefined && !quarterTurns(pose).some((other) => samePose(other, mirrored(pose)));
}
