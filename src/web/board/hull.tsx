import type { VNode } from 'preact';
import type { Berth } from '../../game/grid.js';
import type { Rules, ShipKind } from '../../game/rules.js';
import type { Placement } from '../../game/berths.js';
import { berthsIn } from '../../play/picture.js';
import { classList } from '../controls/class-list.js';
import { centreOf, neighboursOf, outlineOf, type Point, pointsOf, stepOf } from './hull-geometry.js';

export type Tone = 'afloat' | 'wreck' | 'revealed' | 'held' | 'refused';

export interface Hull {
  readonly name: string;
  readonly berth: Berth;
  readonly tone: Tone;
  /** Whether a wreck is seen to go down. */
  readonly sinking?: boolean;
}

export function hullsOf(rules: Rules, ships: readonly Placement[], tone: Tone): Hull[] {
  return berthsIn(rules, ships).map((ship) => ({ ...ship, tone }));
}

export function HullShape({ name, berth, tone, sinking }: Hull): VNode {
  return (
    <g class={classList('hull', tone, sinking && 'sinking')}>
      <g>
        <Vessel name={name} points={pointsOf(berth.cells)} />
      </g>
    </g>
  );
}

interface IconProps extends ShipKind {
  readonly tone: Tone;
  /** How many fires burn on it. They do not say where it was hit. */
  readonly hits?: number;
}

/** A ship by itself, for lists. It lies on its long side. */
export function ShipIcon({ name, size, shape = ['#'.repeat(size)], tone, hits = 0 }: IconProps): VNode {
  const isTall = shape.length > shape[0].length;
  const points = shape.flatMap((line, y) =>
    [...line].flatMap((sign, x): Point[] => (sign === '#' ? [isTall ? [y, x] : [x, y]] : [])),
  );
  const [columns, rows] = [0, 1].map((axis) => Math.max(...points.map((point) => point[axis] + 1)));
  return (
    <svg
      class="ship-icon"
      style={{ '--size': columns, '--beam': rows }}
      viewBox={`0 0 ${columns * 10} ${rows * 10}`}
      aria-hidden="true"
    >
      <g class={`hull ${tone}`}>
        <Vessel name={name} points={points} />
      </g>
      {points
        .slice(0, hits)
        .map(centreOf)
        .map(([x, y]) => (
          <circle class="wound" cx={x} cy={y} r="3.2" />
        ))}
      {tone === 'wreck' && <path class="struck-out" d={`M0 ${rows * 10 - 1}L${columns * 10} 1`} />}
    </svg>
  );
}

/** A diagonal ship is slimmer, so that water shows between two that lie side by side. */
const DIAGONAL_BEAM = 0.85;

function Vessel({ name, points }: { name: string; points: readonly Point[] }): VNode {
  const step = stepOf(points);
  if (!step) return <ShapedDeck name={name} points={points} />;
  const [across, down] = step;
  const angle = (Math.atan2(down, across) * 180) / Math.PI;
  const beam = across && down ? DIAGONAL_BEAM : 1;
  return (
    <g transform={`translate(${centreOf(points[0]).join()}) rotate(${angle}) scale(1 ${beam}) translate(-5 -5)`}>
      <Deck name={name} size={points.length} pitch={Math.hypot(across, down) * 10} />
    </g>
  );
}

/** The bridge stands where most cells meet. The others have a turret, or on a carrier the runway. */
function ShapedDeck({ name, points }: { name: string; points: readonly Point[] }): VNode {
  const joints = points.map((point) => neighboursOf(points, point));
  const bridge = joints.findIndex(({ length }) => joints.every((other) => other.length <= length));
  const centres = points.map(centreOf);
  const [x, y] = centres[bridge];
  const runway = joints.flatMap((joined, cell) =>
    joined
      .filter(([column, row]) => column + row > points[cell][0] + points[cell][1])
      .map((next) => `M${centres[cell].join()}L${centreOf(next).join()}`),
  );
  return (
    <>
      <path d={outlineOf(points)} />
      {name === 'Carrier' ? (
        <path class="runway" d={runway.join('')} />
      ) : (
        centres.map(([cx, cy]) => <circle class="deck" cx={cx} cy={cy} r="1.5" />)
      )}
      <rect class="deck" x={x - 2.1} y={y - 2.1} width="4.2" height="4.2" rx=".9" />
    </>
  );
}

/** Seen from above with the bow to the right. `pitch` is the way from the middle of one cell to the next. */
function Deck({ name, size, pitch }: { name: string; size: number; pitch: number }): VNode {
  const end = (size - 1) * pitch + 10;
  const middle = end / 2;
  if (size === 1 || name === 'Submarine') {
    const tower = size === 1 ? 1.3 : 3;
    return (
      <>
        <path d={`M.9 3v4l1-1.2Q3 7.6 5 7.6H${end - 4}a3.2 2.6 0 0 0 0-5.2H5Q3 2.4 1.9 4.2z`} />
        <rect class="deck" x={middle - tower + 0.5} y="4" width={tower * 2} height="2" rx="1" />
      </>
    );
  }
  if (name === 'Carrier') {
    return (
      <>
        <path d={`M1 2.4l3-1.2H${end - 7}l6 2.2v3.2l-6 2.2H4L1 7.6z`} />
        <path class="runway" d={`M4 5.6H${end - 4}`} />
        <rect class="deck" x={middle - 2} y="1.9" width="8" height="2.2" rx=".6" />
      </>
    );
  }
  const guns = [...Array(size).keys()].map((cell) => cell * pitch + 5).filter((x) => Math.abs(x - middle) > 4);
  return (
    <>
      <path
        d={`M3 1.7H${end - 9}Q${end - 3.5} 1.9 ${end - 0.8} 5Q${end - 3.5} 8.1 ${end - 9} 8.3H3Q1 8.3 1 5T3 1.7z`}
      />
      <rect class="deck" x={middle - (size % 2 ? 4 : 2)} y="3.2" width={size % 2 ? 7 : 3} height="3.6" rx=".8" />
      {guns.map((x) => (
        <path
          class="deck"
          d={`M${x - 1} 3.5a1.5 1.5 0 1 0 .01 0zM${x - 1} 4.7h${x > middle ? 3.4 : -2.6}v.6H${x - 1}z`}
        />
      ))}
    </>
  );
}
