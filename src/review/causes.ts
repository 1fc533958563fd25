// Why one cell is better than another, in terms that a player can check on the board.

import { berthsOf } from '../game/berths.js';
import { type Cell, columnOf, rowOf } from '../game/cell.js';
import type { Berth } from '../game/grid.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { type Evidence, explanations, gatherEvidence, isSimple } from '../knowledge/evidence.js';
import { proofsOf } from '../knowledge/proofs.js';
import { wreckedCells } from '../knowledge/wrecks.js';
import type { Counsel } from './advice.js';
import type { Fault } from './judgement.js';

/** A shot of a volley told only as totals is worth following up when it is likelier than not to have hit. */
const SUSPECT = 0.5;
/** A cell some way from a hit follows it up if it is likelier than any cell of an empty classic board. */
const FOLLOWING = 0.25;

/** What the board shows of a position. */
export class Clues {
  readonly #counsel: Counsel;
  readonly #known: TargetingGrid;
  readonly #proven: readonly (string | undefined)[];
  /** The places where a ship afloat could lie. Ships that are alike share theirs. */
  readonly #afloat: readonly Berth[];
  readonly #hits: readonly Cell[];
  readonly #wounds: readonly Cell[];

  constructor(counsel: Counsel) {
    const { known } = counsel;
    const evidence = gatherEvidence(known);
    const { grid, struck } = evidence;
    const wrecked = wreckedCells(evidence);
    const proven = isSimple(evidence) ? [] : proofsOf(known).cells;
    const dry = berthsAfloat(evidence).filter(({ indexes }) => indexes.every((index) => proven[index] !== 'water'));
    const fired = known.answers.map(({ cell }) => cell);
    this.#counsel = counsel;
    this.#known = known;
    this.#proven = proven;
    this.#afloat = [...new Map(dry.map((berth) => [berth.indexes.join(), berth])).values()];
    this.#hits = fired.filter((cell) => struck[grid.indexOf(cell)] || proven[grid.indexOf(cell)] === 'ship');
    this.#wounds = this.#hits.filter((hit) => !wrecked.has(grid.indexOf(hit)));
  }

  /** Why a costly shot was costly, and the shots that show it. `others` are the rest of its volley. */
  causeOf(cell: Cell, better: Cell, others: readonly Cell[]): Omit<Fault, 'better' | 'betterChance'> {
    if (this.#known.isKnownEmpty(cell))
      return { code: 'known-empty', because: this.#hits.filter((hit) => touches(hit, cell)) };
    const ways = [this.#through(cell).length, this.#through(better).length] as const;
    const noFit = { code: 'no-fit', because: this.#walls(cell) } as const;
    // A cell may be proven empty in open water, where that is the harder thing to see.
    if (ways[0] === 0 && !this.#hasRoom(cell)) return noFit;

    const likelier = this.#chanceOf(better) > this.#chanceOf(cell);
    const wounds = this.woundsFollowedBy(better);
    if (likelier && wounds.length > 0)
      return {
        code: wounds.some((wound) => this.#beside(wound, cell)) ? 'wrong-side' : 'left-wounded',
        because: wounds,
      };
    const suspects = this.#suspectsNear(better);
    // A count of ways is easier to check than a faint suspicion.
    const counted = ways[0] > 0 && ways[0] < ways[1];
    if (likelier && suspects.some((shot) => this.#chanceOf(shot) > (counted ? SUSPECT : this.#chanceOf(cell))))
      return { code: 'left-totals', because: suspects };
    if (ways[0] === 0) return noFit;

    // Under totals a volley is not spread, so its cells take nothing from each other.
    const rivals = this.#counsel.opinion.final ? [] : this.#inReachOf(cell).filter((other) => others.includes(other));
    const neighbours = rivals.filter((other) => this.#beside(other, cell));
    if (neighbours.length > 0) return { code: 'bunched', because: neighbours };
    if (counted) return { code: 'cramped', because: this.#walls(cell), ways };
    if (likelier) return { code: 'cramped', because: this.#walls(cell) };
    return rivals.length > 0 ? { code: 'bunched', because: rivals } : { code: 'off-pattern', because: [] };
  }

  /** The hits that a cell follows up. They are those of one ship: the most that one could cover with it, then the nearest. */
  woundsFollowedBy(cell: Cell): Cell[] {
    const gap = (wounds: readonly Cell[]): number => Math.min(...wounds.map((wound) => distance(wound, cell)));
    const [wounds = []] = this.#through(cell)
      .map(({ cells }) => cells.filter((part) => this.#wounds.includes(part)))
      .filter(({ length }) => length > 0)
      .sort((a, b) => b.length - a.length || gap(a) - gap(b));
    return this.#chanceOf(cell) >= FOLLOWING || wounds.some((wound) => this.#beside(wound, cell)) ? wounds : [];
  }

  #through(cell: Cell): Berth[] {
    return this.#afloat.filter(({ cells }) => cells.includes(cell));
  }

  /** The cells that one ship could cover together with this one. */
  #inReachOf(cell: Cell): Cell[] {
    return [...new Set(this.#through(cell).flatMap(({ cells }) => cells))].filter((other) => other !== cell);
  }

  /** Of the shots in reach that were told only in a total, those that probably hit, or else the likeliest. */
  #suspectsNear(cell: Cell): Cell[] {
    const shots = this.#inReachOf(cell).filter((shot) => this.#known.answerAt(shot)?.outcome === 'unknown');
    const top = Math.max(...shots.map((shot) => this.#chanceOf(shot)));
    return shots.filter((shot) => this.#chanceOf(shot) >= Math.min(SUSPECT, top));
  }

  #chanceOf(cell: Cell): number {
    return this.#counsel.opinion.chances[this.#known.grid.indexOf(cell)];
  }

  #beside(a: Cell, b: Cell): boolean {
    return this.#known.rules.diagonal ? touches(a, b) : distance(a, b) === 1;
  }

  /** Each way that a ship afloat might lie through the cell, were the board empty. */
  #lies(cell: Cell): Berth[] {
    const { rules, enemyAfloat } = this.#known;
    return enemyAfloat.flatMap((kind) => berthsOf(rules, kind).filter(({ cells }) => cells.includes(cell)));
  }

  #hasRoom(cell: Cell): boolean {
    return this.#lies(cell).some(({ cells }) => !cells.some((near) => this.#isWall(near)));
  }

  /** For each of those ways, the nearest thing in its way. */
  #walls(cell: Cell): Cell[] {
    const nearest = this.#lies(cell).flatMap(({ cells }) =>
      cells
        .filter((near) => this.#isWall(near))
        .sort((a, b) => distance(a, cell) - distance(b, cell))
        .slice(0, 1),
    );
    return [...new Set(nearest)];
  }

  #isWall(cell: Cell): boolean {
    const known = this.#known;
    const answer = known.answerAt(cell);
    if (answer?.outcome !== 'unknown') return answer !== undefined || known.isKnownEmpty(cell);
    const missed = known.reports.some(({ cells, hits }) => hits === 0 && cells.includes(cell));
    return missed || this.#proven[known.grid.indexOf(cell)] === 'water';
  }
}

/** The berths of the ships afloat. A ship that alone can have taken a hit lies over it. */
function berthsAfloat(evidence: Evidence): Berth[] {
  const explained = explanations(evidence);
  return evidence.groups.flatMap(({ sunk, count, berths }, number) => {
    const own = count > 1 ? [] : explained.filter(({ options }) => options.every(({ group }) => group === number));
    return sunk ? [] : berths.filter(({ indexes }) => own.every(({ hit }) => indexes.includes(hit)));
  });
}

/** In steps across and down, squared: 1 between cells that share a side, and 2 between those that share a corner. */
function distance(a: Cell, b: Cell): number {
  return (columnOf(a) - columnOf(b)) ** 2 + (rowOf(a) - rowOf(b)) ** 2;
}

function touches(a: Cell, b: Cell): boolean {
  return a !== b && distance(a, b) <= 2;
}
