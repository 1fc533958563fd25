/** All of a ship that bears on where it can lie. */
export interface Outline {
  readonly size: number;
  /** Rows of `#` for its cells and `.` for gaps. Without it the ship is a straight line. */
  readonly shape?: readonly string[];
}

export type Point = readonly [column: number, row: number];

/** One way for a ship to lie: its cells in reading order, counted from the top left of the box around them. */
export type Pose = readonly Point[];

/** Every different way for a ship to lie. A line's come in the order in which it turns. */
export function posesOf({ diagonal }: { readonly diagonal?: boolean }, { size, shape }: Outline): Pose[] {
  if (shape) {
    const drawn = poseOfShape(shape);
    return distinct([...quarterTurns(drawn), ...quarterTurns(mirrored(drawn))]);
  }
  const [across, down] = [line(size, 1, 0), line(size, 0, 1)];
  return distinct(diagonal ? [across, line(size, 1, 1), down, line(size, -1, 1)] : [across, down]);
}

/** `size` cells, each so many columns and rows from the last. */
export function line(size: number, columns: number, rows: number): Pose {
  return poseOf(Array.from({ length: size }, (_, step) => [step * columns, step * rows]));
}

export function poseOf(points: readonly Point[]): Pose {
  const [left, top] = cornerOf(points);
  const moved = points.map(([column, row]): Point => [column - left, row - top]);
  return moved.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

export function poseOfShape(shape: readonly string[]): Pose {
  const marked = (text: string, row: number): Point[] =>
    [...text].flatMap((sign, column): Point[] => (sign === '#' ? [[column, row]] : []));
  return poseOf(shape.flatMap(marked));
}

/** The top left of the box around some points. */
export function cornerOf(points: readonly Point[]): Point {
  return [Math.min(...points.map(([column]) => column)), Math.min(...points.map(([, row]) => row))];
}

/** The columns and rows that a pose takes up. */
export function extentOf(pose: Pose): Point {
  return [Math.max(...pose.map(([column]) => column)) + 1, Math.max(...pose.map(([, row]) => row)) + 1];
}

/** The pose itself, then each further quarter turn clockwise. */
export function quarterTurns(pose: Pose): Pose[] {
  const turns = [pose];
  while (turns.length < 4) turns.push(poseOf(turns[turns.length - 1].map(([column, row]) => [-row, column])));
  return turns;
}

/** Left and right exchanged. */
export function mirrored(pose: Pose): Pose {
  return poseOf(pose.map(([column, row]) => [-column, row]));
}

export function samePose(a: Pose, b: Pose): boolean {
  return a.length === b.length && a.every(([column, row], step) => column === b[step][0] && row === b[step][1]);
}

/** Whether all its cells are joined by their sides. */
export function isJoined(pose: Pose): boolean {
  // The set grows as it is read.
  const reached = new Set(pose.slice(0, 1));
  for (const [column, row] of reached) {
    for (const point of pose) if (Math.abs(point[0] - column) + Math.abs(point[1] - row) === 1) reached.add(point);
  }
  return reached.size === pose.length;
}

/** Equal for ships of one outline, however it was turned or mirrored when drawn. */
export function outlineKey(ship: Outline): string {
  return ship.shape ? posesOf({}, ship).map(String).sort()[0] : String(ship.size);
}

function distinct(poses: readonly Pose[]): Pose[] {
  return poses.filter((pose, index) => poses.findIndex((other) => samePose(pose, other)) === index);
}
