import type { Cell } from '../game/cell.js';
import type { Berth, Grid } from '../game/grid.js';
import { versionFor } from '../game/record.js';
import type { Rules } from '../game/rules.js';
import { berthOf, type Placement } from '../game/berths.js';
import { type Answer, isReport, lastShotsBy, otherSeat, type Outcome, type SeatNumber } from '../game/shot.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { callsOf } from '../game/turns.js';
import { targetingOf, type View } from '../game/view.js';
import { proofsOf } from '../knowledge/proofs.js';
import { type Judgement, knownAt, type Played } from '../review/judgement.js';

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
  /**
   * Every cell of an outlined wreck is `sunk`. A shot told only in a total is `unknown` until it is proven, or the fleet
   * is seen. An unshot cell that is proven is `empty` or `ship`.
   */
  readonly mark: Outcome | 'empty' | 'ship' | 'called' | 'unshot';
  /** The name of the ship there, if it is known. */
  readonly ship?: string;
  /** With totals only: the number of the volley that was fired here, from 1. */
  readonly volley?: number;
  readonly last: boolean;
  /** Whether it is in the volley that the viewer has picked. */
  readonly lit: boolean;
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
  readonly lit?: readonly Cell[];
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

/** What a shooter knew when calling a shot. */
export function knownBefore(played: Played, { by, turnStart }: ShotInTurn): TargetingGrid {
  return knownAt(played, callsOf(played), by, turnStart);
}

/** The waters before a shot, with the rest of its volley called. */
export function pictureBefore(played: Played, shot: ShotInTurn, overlays: Overlays = {}): Picture {
  const called = shot.volley.filter((cell) => cell !== shot.cell);
  return pictureOf(knownBefore(played, shot), { called, ...overlays });
}

/** House rules make it hard to see what follows from the answers, so there unshot cells are marked once they are proven. */
export function marksProofs(rules: Rules): boolean {
  return versionFor(rules) > 1;
}

export function pictureOf(targeting: TargetingGrid, overlays: Overlays = {}): Picture {
  const { fleet, last = [], called = [], causes = [], lit = [], chances, advised = [], markEmpty = true } = overlays;
  const { rules, grid } = targeting;
  // Before the first shot there is no wreck, and a game starts sooner for not looking.
  const proofs = fleet || (targeting.heard.length === 0 && !marksProofs(rules)) ? undefined : proofsOf(targeting);
  const ships = (proofs?.wrecks ?? berthsIn(rules, fleet ?? [])).map(({ name, berth }) => ({
    name,
    berth,
    sunk: berth.cells.every((cell) => targeting.answerAt(cell)),
  }));
  const volleys = targeting.heard.filter(isReport);
  const deduced = marksProofs(rules) ? proofs : undefined;
  const top = Math.max(0, ...(chances ?? []).filter((_, index) => !targeting.answerAt(grid.cells[index])));

  function shotMark({ outcome }: Answer, index: number, outlined: ShownShip | undefined): Square['mark'] {
    if (outlined) return outlined.sunk ? 'sunk' : 'hit';
    if (outcome !== 'unknown') return outcome;
    if (fleet || deduced?.cells[index] === 'water') return 'miss';
    return deduced?.cells[index] === 'ship' ? 'hit' : 'unknown';
  }

  function unshotMark(cell: Cell, index: number): Square['mark'] {
    const proven = deduced?.cells[index];
    if (called.includes(cell)) return 'called';
    // Among odds, such a cell is the one that reads 100.
    if (proven === 'ship' && !chances) return 'ship';
    return markEmpty && (proven === 'water' || targeting.isKnownEmpty(cell)) ? 'empty' : 'unshot';
  }

  function oddsOf(cell: Cell, chance: number): SquareOdds {
    return { chance, percent: wholePercent(chance), heat: chance / (top || 1), advised: advised.includes(cell) };
  }

  const squares = grid.cells.map((cell, index): Square => {
    const outlined = ships.find(({ berth }) => berth.indexes.includes(index));
    const answer = targeting.answerAt(cell);
    const mark = answer ? shotMark(answer, index, outlined) : unshotMark(cell, index);
    return {
      cell,
      mark,
      ship: answer?.ship ?? outlined?.name ?? deduced?.names[index],
      volley: volleys.findIndex(({ cells }) => cells.includes(cell)) + 1 || undefined,
      last: last.includes(cell),
      lit: lit.includes(cell),
      cause: causes.includes(cell),
      odds: chances && mark === 'unshot' ? oddsOf(cell, chances[index]) : undefined,
    };
  });
  return { rules, grid, ships, squares };
}

export function berthsIn(rules: Rules, fleet: readonly Placement[]): Pick<ShownShip, 'name' | 'berth'>[] {
  return fleet.flatMap((ship) => {
    const berth = berthOf(rules, ship);
    return berth ? [{ name: ship.name, berth }] : [];
  });
}

function wholePercent(chance: number): number {
  if (chance === 0 || chance === 1) return chance * 100;
  return Math.max(1, Math.min(99, Math.round(chance * 100)));
}
