import { extentOf, isJoined, type Pose, poseOfShape, posesOf } from '../game/poses.js';
import { NAMED_SHAPES } from '../game/shapes.js';

/**
 * A ship that is not straight: its rows with `/` between them, `x` for a cell and `.` for a gap. Of the ways to turn
 * and mirror it just one is kept, so equal ships have equal shapes.
 */
export type Shape = string;

export interface Fleet {
  /** The ships' sizes, largest first. */
  readonly fleet: readonly number[];
  /** For each of those ships, its shape, or `null` if it is straight. Left out when all are straight. */
  readonly shapes?: readonly (Shape | null)[];
}

/** What ships that can change places have in common. `length` counts the cells. */
export interface Kind {
  readonly length: number;
  readonly shape?: Shape;
}

/** A ship as it is written: its length, or a drawing that may lie any way round. */
export type Written = number | string;

/** All the tetrominoes, or all the pentominoes. */
export function allOfSize(cells: 4 | 5): Written[] {
  return [cells, ...Object.entries(NAMED_SHAPES).flatMap(([name, shape]) => (name.endsWith(`${cells}`) ? shape : []))];
}

/** A drawing in the signs of the game's rules. */
export function rowsOf(drawing: string): string[] {
  return drawing.replaceAll('x', '#').split('/');
}

/** Whether a drawing has equal rows, and from one to `most` cells that are joined by their sides. */
export function isDrawing(drawing: string, most: number): boolean {
  if (drawing.length > most * (most + 1) || !/^[x./]+$/.test(drawing)) return false;
  const rows = rowsOf(drawing);
  const pose = poseOfShape(rows);
  const even = rows.every(({ length }) => length === rows[0].length);
  return even && pose.length > 0 && pose.length <= most && isJoined(pose);
}

/** The kind of a ship on these points. Its shape lies on its long side, with its cells as early as can be. */
export function kindOfPose(pose: Pose): Kind {
  const { length } = pose;
  if (extentOf(pose).includes(1)) return { length };
  const wide = posesOf({}, { size: length, shape: rowsOf(draw(pose)) }).filter((way) => {
    const [columns, rows] = extentOf(way);
    return columns >= rows;
  });
  return { length, shape: wide.map(draw).sort().at(-1) };
}

function draw(pose: Pose): string {
  const [columns, rows] = extentOf(pose);
  const signs = Array.from({ length: rows }, () => Array<string>(columns).fill('.'));
  for (const [column, row] of pose) signs[row][column] = 'x';
  return signs.map((row) => row.join('')).join('/');
}

/** The same ships give the same fleet, in whatever order and whichever way round they are written. */
export function fleetOf(written: readonly Written[]): Fleet {
  const order = ({ shape = '' }: Kind, { shape: other = '' }: Kind): number =>
    Number(shape > other) - Number(shape < other);
  const ships = written
    .map((ship): Kind => (typeof ship === 'number' ? { length: ship } : kindOfPose(poseOfShape(rowsOf(ship)))))
    .sort((a, b) => b.length - a.length || order(a, b));
  const fleet = ships.map(({ length }) => length);
  return ships.some(({ shape }) => shape) ? { fleet, shapes: ships.map(({ shape }) => shape ?? null) } : { fleet };
}

export function writtenShips({ fleet, shapes }: Fleet): Written[] {
  return fleet.map((length, slot) => shapes?.[slot] ?? length);
}

/** Each kind in a fleet with its number of ships, largest first. */
export function kindsOf({ fleet, shapes }: Fleet): (Kind & { count: number })[] {
  const kinds: (Kind & { count: number })[] = [];
  for (let slot = 0; slot < fleet.length; slot++) {
    const [length, shape] = [fleet[slot], shapes?.[slot] ?? undefined];
    const last = kinds.at(-1);
    if (last?.length === length && last.shape === shape) last.count++;
    else kinds.push({ length, shape, count: 1 });
  }
  return kinds;
}

export function sameKind(one: Kind, other: Kind): boolean {
  return one.length === other.length && one.shape === other.shape;
}
