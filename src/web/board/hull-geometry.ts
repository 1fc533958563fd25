import { type Cell, columnOf, rowOf } from '../../game/cell.js';

// How the cells of a ship become a drawing, at ten units a cell.

/** A column and a row, or a step between two. */
export type Point = readonly [x: number, y: number];

/** Half a hull's width. It leaves water between ships that touch. */
const BEAM = 3.4;
/** How far a pointed end reaches from the middle of its cell, and where it starts to narrow. */
const TIP = 4.4;
const SHOULDER = 2.2;
/** Clockwise. */
const SIDES: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** In reading order. */
export function pointsOf(cells: readonly Cell[]): Point[] {
  return cells.map((cell): Point => [columnOf(cell), rowOf(cell)]).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

/** The step from each cell to the next, if they lie in one line. */
export function stepOf(points: readonly Point[]): Point | undefined {
  const [[x, y], [nextX, nextY] = [x + 1, y]] = points;
  const [across, down] = [nextX - x, nextY - y];
  const inLine = points.every((point, index) => point[0] === x + index * across && point[1] === y + index * down);
  return inLine ? [across, down] : undefined;
}

export function neighboursOf(points: readonly Point[], point: Point): Point[] {
  return SIDES.map((side) => moved(point, side)).filter((next) => has(points, next));
}

/** One path round a shaped ship, and round any hole in it, with pointed ends and round bends. */
export function outlineOf(points: readonly Point[]): string {
  const walked = new Set<string>();
  const isTip = (point: Point, out: Point): boolean =>
    neighboursOf(points, point).length === 1 && has(points, moved(point, out, -1));
  const edge = (point: Point, out: Point): Point => moved(centreOf(point), out, isTip(point, out) ? TIP : BEAM);

  /** Follows the shore clockwise, a cell's side at a time, until it is back. */
  function walk(point: Point, side: number): string {
    if (walked.has(`${point.join()} ${side}`)) return 'z';
    walked.add(`${point.join()} ${side}`);
    const [out, ahead] = [SIDES[side], SIDES[(side + 1) % 4]];
    const next = moved(point, ahead);
    const bend = (outward: number, onward: number): Point => moved(moved(centreOf(point), out, outward), ahead, onward);
    if (!has(points, next)) {
      const corner = bend(isTip(point, out) ? SHOULDER : BEAM, isTip(point, ahead) ? SHOULDER : BEAM);
      return `Q${corner.join()} ${edge(point, ahead).join()}${walk(point, (side + 1) % 4)}`;
    }
    if (has(points, moved(next, out)))
      return `L${bend(BEAM, 5).join()}Q${bend(BEAM, 10 - BEAM).join()} ${bend(5, 10 - BEAM).join()}L${bend(10, 10 - BEAM).join()}${walk(moved(next, out), (side + 3) % 4)}`;
    return `L${edge(next, out).join()}${walk(next, side)}`;
  }

  const isNewShore = (point: Point, side: number): boolean =>
    !has(points, moved(point, SIDES[side])) && !walked.has(`${point.join()} ${side}`);
  return points
    .flatMap((point) =>
      SIDES.map((out, side) => (isNewShore(point, side) ? `M${edge(point, out).join()}${walk(point, side)}` : '')),
    )
    .join('');
}

export function centreOf([x, y]: Point): Point {
  return [x * 10 + 5, y * 10 + 5];
}

function moved([x, y]: Point, [across, down]: Point, times: number = 1): Point {
  return [x + across * times, y + down * times];
}

function has(points: readonly Point[], [x, y]: Point): boolean {
  return points.some((point) => point[0] === x && point[1] === y);
}
