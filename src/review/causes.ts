// Why one cell is better than another, in terms that a player can check on the board.

import { berthsOf } from '../game/berths.js';
import { type Cell, columnOf, rowOf } from '../game/cell.js';
import type { Berth } from '../game/grid.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { gatherEvidence, isSimple } from '../knowledge/evidence.js';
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
    const { grid, groups, struck } = evidence;
    const wrecked = wreckedCells(evidence);
    const proven = isSimple(evidence) ? [] : proofsOf(known).cells;
    const berths = groups.flatMap((group) => (group.sunk ? [] : group.berths));
    const dry = berths.filter(({ indexes }) => indexes.every((index) => proven[index] !== 'water'));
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
    if (ways[0] === 0) return { code: 'no-fit', because: this.#walls(cell) };

    const likelier = this.#chanceOf(better) > this.#chanceOf(cell);
    const wounds = this.woundsFollowedBy(better);
    if (likelier && wounds.length > 0)
      return {
        code: wounds.some((wound) => this.#beside(wound, cell)) ? 'wrong-side' : 'left-wounded',
        because: wounds,
      };
    const suspects = this.#inReachOf(better).filter((shot) => this.#isSuspect(shot));
    if (likelier && suspects.length > 0) return { code: 'left-totals', because: suspects };

    // Under totals a volley is not spread, so its cells take nothing from each other.
    const rivals = this.#counsel.opinion.final ? [] : this.#inReachOf(cell).filter((other) => others.includes(other));
    const neighbours = rivals.filter((other) => this.#beside(other, cell));
    if (neighbours.length > 0) return { code: 'bunched', because: neighbours };
    if (ways[0] < ways[1]) return { code: 'cramped', because: this.#walls(cell), ways };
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

  #isSuspect(cell: Cell): boolean {
    return this.#known.answerAt(cell)?.outcome === 'unknown' && this.#chanceOf(cell) >= SUSPECT;
  }

  #chanceOf(cell: Cell): number {
    return this.#counsel.opinion.chances[this.#known.grid.indexOf(cell)];
  }

  #beside(a: Cell, b: Cell): boolean {
    return this.#known.rules.diagonal ? touches(a, b) : distance(a, b) === 1;
  }

  /** For each way that a ship afloat might lie through the cell, the nearest thing in its way. */
  #walls(cell: Cell): Cell[] {
    const { rules, enemyAfloat } = this.#known;
    const through = enemyAfloat.flatMap((kind) => berthsOf(rules, kind).filter(({ cells }) => cells.includes(cell)));
    const nearest = through.flatMap(({ cells }) =>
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

/** In steps across and down, squared: 1 between cells that share a side, and 2 between those that share a corner. */
function distance(a: Cell, b: Cell): number {
  return (columnOf(a) - columnOf(b)) ** 2 + (rowOf(a) - rowOf(b)) ** 2;
}

function touches(a: Cell, b: Cell): boolean {
  return a !== b && distance(a, b) <= 2;
}
