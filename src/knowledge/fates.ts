import { berthsOf } from '../game/berths.js';
import type { Berth } from '../game/grid.js';
import type { ShipKind } from '../game/rules.js';
import { type Heard, isHit, isReport } from '../game/shot.js';
import type { TargetingGrid } from '../game/targeting-grid.js';

/** An answer or a report, in one form. */
export interface Told {
  readonly indexes: readonly number[];
  readonly hits: number;
  /** A name for each hit, if they were named. */
  readonly struck: readonly string[] | undefined;
  readonly sunk: readonly string[];
}

/** Where a ship may lie: not told to be sunk, or sunk by the answer or report of some number. */
export interface Places {
  readonly afloat: readonly Berth[];
  readonly sunk: ReadonlyMap<number, readonly Berth[]>;
}

const UNSHOT = -1;
const AFLOAT = -1;
const RULED_OUT = -2;

/** Replays what was heard on one ship alone, to learn what would have become of it in each berth. */
export class Fates {
  readonly told: readonly Told[];
  /** For each cell, whether it was answered as a hit, or was in a volley of nothing but hits. */
  readonly struck: readonly boolean[];
  readonly #targeting: TargetingGrid;
  /** For each cell, the number of what was told of it. */
  readonly #turns: number[];

  constructor(targeting: TargetingGrid) {
    const struck = targeting.grid.cells.map(() => false);
    this.#targeting = targeting;
    this.#turns = struck.map(() => UNSHOT);
    this.told = targeting.heard.map((heard) => toldBy(targeting, heard));
    this.told.forEach(({ indexes, hits }, turn) => {
      for (const index of indexes) {
        this.#turns[index] = turn;
        struck[index] = hits === indexes.length;
      }
    });
    this.struck = struck;
  }

  placesOf(kind: ShipKind): Places {
    const { rules } = this.#targeting;
    const limits = this.told.map(({ hits, struck }) => (struck ? timesIn(struck, kind.name) : hits));
    // Summed over a berth, these count its shot cells, or fall below zero if one of them rules it out.
    const marks = this.#turns.map((turn) => {
      if (turn === UNSHOT) return 0;
      return limits[turn] > 0 ? 1 : -kind.size;
    });
    const afloat: Berth[] = [];
    const sunk = new Map<number, Berth[]>();
    for (const berth of berthsOf(rules, kind)) {
      const shot = sumOver(berth.indexes, marks);
      if (shot < 0 || (!rules.touching && touchesHit(berth, this.struck))) continue;
      const fate = shot === 0 ? AFLOAT : this.#fateOf(kind.name, berth, shot, limits);
      if (fate === AFLOAT) afloat.push(berth);
      else if (fate !== RULED_OUT) sunk.set(fate, [...(sunk.get(fate) ?? []), berth]);
    }
    return { afloat, sunk };
  }

  /** For a berth that was shot at. `limits` has the most hits that a ship of this name can have taken in each turn. */
  #fateOf(name: string, { indexes }: Berth, shot: number, limits: readonly number[]): number {
    const turns = this.#turns;
    const last = indexes.reduce((latest, index) => Math.max(latest, turns[index]), UNSHOT);
    const sinks = shot === indexes.length && this.told[last].sunk.includes(name);
    if (shot === indexes.length && !sinks && this.#targeting.rules.reveal !== 'never') return RULED_OUT;
    for (const index of indexes) {
      const turn = turns[index];
      if (turn === UNSHOT) continue;
      const { hits, sunk } = this.told[turn];
      // Every other ship that sank in that turn took one of its hits.
      const spare = hits - sunk.length + Number(sinks && turn === last);
      let taken = 0;
      for (const other of indexes) if (turns[other] === turn) taken++;
      if (taken > Math.min(spare, limits[turn])) return RULED_OUT;
    }
    return sinks ? last : AFLOAT;
  }
}

/** Where one ship, taken alone, agrees with all that was heard. It may be sunk there. */
export function berthsFor(targeting: TargetingGrid, kind: ShipKind): Berth[] {
  const { afloat, sunk } = new Fates(targeting).placesOf(kind);
  return [afloat, ...sunk.values()].flat();
}

export function touchesHit({ halo }: Berth, struck: readonly boolean[]): boolean {
  for (let step = 0; step < halo.length; step++) if (struck[halo[step]]) return true;
  return false;
}

function sumOver(indexes: readonly number[], values: readonly number[]): number {
  let sum = 0;
  for (let step = 0; step < indexes.length; step++) sum += values[indexes[step]];
  return sum;
}

export function timesIn(names: readonly string[], name: string): number {
  let times = 0;
  for (let step = 0; step < names.length; step++) if (names[step] === name) times++;
  return times;
}

/** A name that comes with an answer is believed, even where the rules would not have given it. */
function toldBy({ grid }: TargetingGrid, heard: Heard): Told {
  if (isReport(heard)) {
    const { cells, hits, struck, sunk = [] } = heard;
    return { indexes: cells.map((cell) => grid.indexOf(cell)), hits, struck, sunk };
  }
  const struck = heard.ship === undefined ? undefined : [heard.ship];
  const sunk = (heard.outcome === 'sunk' && struck) || [];
  return { indexes: [grid.indexOf(heard.cell)], hits: Number(isHit(heard)), struck, sunk };
}
