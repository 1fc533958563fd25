import type { Cell } from '../game/cell.js';
import type { Berth, Grid } from '../game/grid.js';
import type { Rules } from '../game/rules.js';
import { berthOf, type Placement } from '../game/berths.js';
import { lastShotsBy, otherSeat, type Outcome, type SeatNumber } from '../game/shot.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { targetingOf, type View } from '../game/view.js';
import { settledWrecks } from '../game/wrecks.js';
import type { Judgement, Played } from '../review/judgement.js';

/** One side's waters, as any screen draws them. */
export interface Picture {
  readonly rules: Rules;
  readonly grid: Grid;
  /** The ships that may be outlined. */
  readonly ships: readonly ShownShip[];
  /** In reading order. */
  readonly squares: readonly Square[];
}

export interface ShownShip {
  readonly name: string;
  readonly berth: Berth;
  readonly sunk: boolean;
}

export interface Square {
  readonly cell: Cell;
  /** Every cell of an outlined wreck is `sunk`. */
  readonly mark: Outcome | 'empty' | 'called' | 'unshot';
  /** The name of the ship there, if it is known. */
  readonly ship?: string;
  readonly last: boolean;
  /** Whether a lesson points to it as the reason. */
  readonly cause: boolean;
  readonly odds?: SquareOdds;
}

export interface SquareOdds {
  readonly chance: number;
  /** A whole number. Only the impossible is 0, and only the certain 100. */
  readonly percent: number;
  /** From 0 to 1: the chance beside the best on the board. */
  readonly heat: number;
  readonly advised: boolean;
}

export interface Overlays {
  /** The ships in these waters, if the viewer may see them. */
  readonly fleet?: readonly Placement[];
  readonly last?: readonly Cell[];
  readonly called?: readonly Cell[];
  readonly causes?: readonly Cell[];
  readonly chances?: readonly number[];
  readonly advised?: readonly (Cell | undefined)[];
  readonly markEmpty?: boolean;
}

/** The waters that a seat fires into, as the viewer may see them. */
export function watersOf(view: View, shooter: SeatNumber, overlays: Overlays = {}): Picture {
  const last = lastShotsBy(shooter, view.shots).map(({ cell }) => cell);
  return pictureOf(targetingOf(view, shooter), { fleet: fleetFacing(view, shooter), last, ...overlays });
}

/** The fleet that a seat fires at, if the viewer may see it. */
export function fleetFacing(view: View, shooter: SeatNumber): readonly Placement[] | undefined {
  const owner = otherSeat(shooter);
  return owner === view.you ? view.fleet : view.fleets?.[owner];
}

type ShotInTurn = Pick<Judgement, 'by' | 'cell' | 'turnStart' | 'volley'>;

/** What a shooter knew before the turn of a shot. */
export function knownBefore({ rules, shots }: Played, { by, turnStart }: ShotInTurn): TargetingGrid {
  return targetingOf({ rules, shots: shots.slice(0, turnStart) }, by);
}

/** The waters before a shot, with the rest of its volley called. */
export function pictureBefore(played: Played, shot: ShotInTurn, overlays: Overlays = {}): Picture {
  const called = shot.volley.filter((cell) => cell !== shot.cell);
  return pictureOf(knownBefore(played, shot), { called, ...overlays });
}

export function pictureOf(targeting: TargetingGrid, overlays: Overlays = {}): Picture {
  const {
    fleet = settledWrecks(targeting),
    last = [],
    called = [],
    causes = [],
    chances,
    advised = [],
    markEmpty = true,
  } = overlays;
  const { rules, grid } = targeting;
  const ships = fleet.flatMap((ship) => {
    const berth = berthOf(rules, ship);
    return berth ? [{ name: ship.name, berth, sunk: berth.cells.every((cell) => targeting.answerAt(cell)) }] : [];
  });
  const top = Math.max(0, ...(chances ?? []).filter((_, index) => !targeting.answerAt(grid.cells[index])));

  function markOf(cell: Cell, outlined: ShownShip | undefined): Square['mark'] {
    const answer = targeting.answerAt(cell);
    if (answer) return outlined?.sunk ? 'sunk' : answer.outcome;
    if (called.includes(cell)) return 'called';
    return markEmpty && targeting.isKnownEmpty(cell) ? 'empty' : 'unshot';
  }

  function oddsOf(cell: Cell, chance: number): SquareOdds {
    return { chance, percent: wholePercent(chance), heat: chance / (top || 1), advised: advised.includes(cell) };
  }

  const squares = grid.cells.map((cell, index): Square => {
    const outlined = ships.find(({ berth }) => berth.indexes.includes(index));
    const mark = markOf(cell, outlined);
    const ship = targeting.answerAt(cell)?.ship ?? outlined?.name;
    const odds = chances && mark === 'unshot' ? oddsOf(cell, chances[index]) : undefined;
    return { cell, mark, ship, last: last.includes(cell), cause: causes.includes(cell), odds };
  });
  return { rules, grid, ships, squares };
}

function wholePercent(chance: number): number {
  if (chance === 0 || chance === 1) return chance * 100;
  return Math.max(1, Math.min(99, Math.round(chance * 100)));
}
