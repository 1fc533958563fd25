// The one opinion of a position that the hint, the adviser, the review and Try again share, so that they can't disagree.

import type { Cell } from '../game/cell.js';
import { Random } from '../game/random.js';
import { countCells, type Rules } from '../game/rules.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { tellsTotals } from '../game/turns.js';
import { theoriesFor } from '../machine/belief/belief.js';
import { appraise } from '../machine/levels/expert.js';
import { type Appraisal, CELLS_APPRAISED } from '../machine/volley.js';
import { roughOdds } from './rough-odds.js';

/** Beyond either of these, `expert` would take too long over a whole game. A preset has 100 cells, and 20 of ships at most. */
const LIGHT = { cells: 15 * 15, shipCells: 30 };
/** Scores this close are equal but for rounding. */
const TIE = 1 - 1e-9;

export function isHeavy(rules: Rules): boolean {
  return rules.width * rules.height > LIGHT.cells || countCells(rules.fleet) > LIGHT.shipCells;
}

/** Whether the answers leave so much open that each opinion and each count of the odds takes many times as long. */
export function isMurky(rules: Rules): boolean {
  return tellsTotals(rules) || rules.reveal === 'never';
}

/** The cells that complete a call of `count` beside those chosen. The review finds no fault with any of them. */
export function advise(known: TargetingGrid, count: number, chosen: readonly Cell[] = []): Cell[] {
  return new Counsel(known, count).complete(chosen);
}

/** What `expert` thinks of one call, a shot or a volley, whichever of its cells are already chosen. */
export class Counsel {
  readonly known: TargetingGrid;
  /** Before any cell is chosen. */
  readonly opinion: Appraisal;
  /** The shot that a search of the endgame prefers, whatever the scores. */
  readonly planned: Cell | undefined;
  readonly #size: number;
  readonly #open: readonly Cell[];
  readonly #supposing = new Map<string, Appraisal>();

  constructor(known: TargetingGrid, size: number) {
    const opinion = opinionOf(known, size === 1);
    this.known = known;
    this.planned = known.grid.cells.find((_, index) => opinion.scores[index] === Infinity);
    this.opinion = this.planned ? opinionOf(known) : opinion;
    this.#size = size;
    this.#open = known.openCells;
  }

  /** The open cells but these. */
  openBeside(chosen: readonly Cell[]): Cell[] {
    const taken = new Set(chosen);
    return this.#open.filter((cell) => !taken.has(cell));
  }

  /** How much each cell is wanted next. As `expert` does, it supposes that the unlikely cells chosen so far miss. */
  scoresBeside(chosen: readonly Cell[]): (cell: Cell) => number {
    const { grid } = this.known;
    const missed: Cell[] = [];
    let current = this.opinion;
    for (const cell of chosen) {
      if (current.final || missed.length + 1 >= CELLS_APPRAISED / grid.cells.length) break;
      if (current.chances[grid.indexOf(cell)] >= 0.5) continue;
      missed.push(cell);
      current = this.#suppose(missed);
    }
    // Supposed misses may be hits, so they only rank the cells that were wanted before them.
    const before = (cell: Cell): number => this.opinion.scores[grid.indexOf(cell)];
    const after = (cell: Cell): number => (before(cell) > 0 ? current.scores[grid.indexOf(cell)] : 0);
    return current !== this.opinion && this.openBeside(chosen).some((cell) => after(cell) > 0) ? after : before;
  }

  /** The cells that tie as the best to choose next. There are none if no ship is thought to be on any. */
  bestBeside(chosen: readonly Cell[]): Cell[] {
    return topOf(this.openBeside(chosen), this.scoresBeside(chosen));
  }

  /** The one of them that is advised. Some cell must be open. */
  next(chosen: readonly Cell[]): Cell {
    if (this.planned && chosen.length === 0) return this.planned;
    const best = this.bestBeside(chosen);
    const random = new Random('advice', 'shot', this.known.answers.length + chosen.length);
    return random.pick(best.length > 0 ? best : this.#spare(chosen));
  }

  complete(chosen: readonly Cell[]): Cell[] {
    const volley = [...chosen];
    while (volley.length < this.#size && this.openBeside(volley).length > 0) volley.push(this.next(volley));
    return volley.slice(chosen.length);
  }

  /** A sample leaves layouts out, so a spare shot goes where a ship could still lie. */
  #spare(chosen: readonly Cell[]): Cell[] {
    const open = this.openBeside(chosen);
    const chances = roughOdds(this.known);
    const possible = open.filter((cell) => chances[this.known.grid.indexOf(cell)] > 0);
    return possible.length > 0 ? possible : open;
  }

  #suppose(missed: readonly Cell[]): Appraisal {
    const { rules, heard } = this.known;
    const key = missed.toSorted().join();
    const misses = missed.map((cell) => ({ cell, outcome: 'miss' as const }));
    const opinion = this.#supposing.get(key) ?? opinionOf(new TargetingGrid(rules, [...heard, ...misses]));
    this.#supposing.set(key, opinion);
    return opinion;
  }
}

function topOf(cells: readonly Cell[], scoreOf: (cell: Cell) => number): Cell[] {
  const scores = cells.map(scoreOf);
  const top = Math.max(...scores);
  return top > 0 ? cells.filter((_, step) => scores[step] >= top * TIE) : [];
}

/** As `expert` scores each cell. Under heavy rules it is the rough chance, and a volley is chosen at one look. */
function opinionOf(known: TargetingGrid, lookAhead: boolean = false): Appraisal {
  if (!isHeavy(known.rules)) return appraise(known, theoriesFor(known.rules), lookAhead);
  const chances = roughOdds(known);
  return { scores: chances, chances, final: true };
}
