import type { VNode } from 'preact';
import type { Berth } from '../../game/grid.js';
import type { Rules, ShipKind } from '../../game/rules.js';
import { berthOf, type Placement } from '../../game/ship.js';
import { classList } from '../controls/class-list.js';

export type Tone = 'afloat' | 'wreck' | 'revealed' | 'held' | 'refused';

export interface Hull {
  readonly name: string;
  readonly berth: Berth;
  readonly tone: Tone;
  /** Whether a wreck is seen to go down. */
  readonly sinking?: boolean;
}

export function hullsOf(rules: Rules, ships: readonly Placement[], tone: Tone): Hull[] {
  return ships.flatMap((ship) => {
    const berth = berthOf(rules, ship);
    return berth ? [{ name: ship.name, berth, tone }] : [];
  });
}

export function HullShape({ name, berth: { left, top, direction, cells }, tone, sinking }: Hull): VNode {
  return (
    <g
      class={classList('hull', tone, sinking && 'sinking')}
      transform={`translate(${left * 10} ${top * 10}) rotate(${direction === 'down' ? 90 : 0} 5 5)`}
    >
      <g>
        <Deck name={name} size={cells.length} />
      </g>
    </g>
  );
}

interface IconProps extends ShipKind {
  readonly tone: Tone;
  /** How many fires burn on it. They do not say where it was hit. */
  readonly hits?: number;
}

/** A ship by itself, for lists. */
export function ShipIcon({ name, size, tone, hits = 0 }: IconProps): VNode {
  return (
    <svg class="ship-icon" style={{ '--size': size }} viewBox={`0 0 ${size * 10} 10`} aria-hidden="true">
      <g class={`hull ${tone}`}>
        <Deck name={name} size={size} />
      </g>
      {[...Array(hits).keys()].map((cell) => (
        <circle class="wound" cx={cell * 10 + 5} cy="5" r="3.2" />
      ))}
      {tone === 'wreck' && <path class="struck-out" d={`M0 9L${size * 10} 1`} />}
    </svg>
  );
}

/** Seen from above with the bow to the right, ten units a cell. */
function Deck({ name, size }: { name: string; size: number }): VNode {
  const end = size * 10;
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
  const guns = [...Array(size).keys()].map((cell) => cell * 10 + 5).filter((x) => Math.abs(x - middle) > 4);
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
