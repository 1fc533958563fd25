// What a shot costs if a fixed rule plays on from it, exactly, over every layout left.
//
// Playing a game for each layout would repeat nearly all the work, since layouts that have given the same answers get
// the same next shot. So all are played at once: fire, split the list by the answer, and go on in each part. A part is a
// stretch of one array, which is reordered in place. A part with one layout has no more misses in it.
//
// Every layout has the same number of cells to hit, so only misses count.

import { playoutWeights } from '../tuning.js';
import { MISS } from './hearing.js';
import { NO_CELL, PlayoutRule } from './rule.js';
import type { LayoutTable } from './table.js';
import { ImaginedWaters } from './waters.js';

export class Playout {
  readonly #chances: Float64Array;
  readonly #waters: ImaginedWaters;
  readonly #rule: PlayoutRule;
  readonly #known: KnownPositions;
  readonly #workAllowed: number;
  readonly #layouts: Int32Array;
  /** Beside each of `#layouts`, its latest answer. */
  readonly #heard: Int32Array;

  /** The work is shared by all the calls to `missesFrom`. */
  constructor(table: LayoutTable, work: number, weights = playoutWeights(table.evidence.rules)) {
    this.#chances = table.chances;
    this.#waters = new ImaginedWaters(table);
    this.#rule = new PlayoutRule(table, this.#waters, weights);
    this.#known = new KnownPositions(table.chances.length);
    this.#workAllowed = work;
    this.#layouts = new Int32Array(table.chances.length).map((_, layout) => layout);
    this.#heard = new Int32Array(table.chances.length);
  }

  /** The cells worth trying, as the rule ranks them. */
  candidates(): number[] {
    return this.#rule.rank(this.#layouts);
  }

  /** The misses expected from firing here until the fleet is sunk, or `Infinity` if the work runs out. */
  missesFrom(cell: number): number {
    return this.#fire(cell, 0, this.#layouts.length, 0);
  }

  /** `hits` is the key of the hits imagined so far. */
  #fire(cell: number, from: number, to: number, hits: number): number {
    this.#waters.fire(cell, this.#layouts, from, to, this.#heard);
    let misses = 0;
    let start = from;
    while (start < to) {
      const answer = this.#heard[start];
      const end = this.#gather(answer, start, to);
      if (answer === MISS) for (let at = start; at < end; at++) misses += this.#chances[this.#layouts[at]];
      if (end - start > 1) misses += this.#playOn(start, end, answer === MISS ? hits : this.#known.withHit(hits, cell));
      start = end;
    }
    this.#waters.takeBack(cell);
    return misses;
  }

  #playOn(from: number, to: number, hits: number): number {
    if (this.#rule.work > this.#workAllowed) return Infinity;
    const key = this.#known.keyOf(hits, this.#layouts, from, to);
    const known = this.#known.recall(key);
    if (known !== undefined) return known;
    const cell = this.#rule.choose(this.#layouts, from, to);
    const misses = cell === NO_CELL ? 0 : this.#fire(cell, from, to, hits);
    this.#known.keep(key, misses);
    return misses;
  }

  /** Moves the layouts that gave this answer to the front of the stretch, and returns where they end. */
  #gather(answer: number, from: number, to: number): number {
    const layouts = this.#layouts;
    const heard = this.#heard;
    let end = from;
    for (let at = from; at < to; at++) {
      if (heard[at] !== answer) continue;
      const layout = layouts[at];
      layouts[at] = layouts[end];
      heard[at] = heard[end];
      layouts[end] = layout;
      end++;
    }
    return end;
  }
}

const SLOTS = 1 << 15;

/**
 * The misses to come from positions already played out, since shots in another order often lead to the same one.
 * A position is its layouts and its hits, and its key is the sum of a scrambled 40-bit number for each. A later
 * position may take an earlier one's slot, which only costs time.
 */
class KnownPositions {
  readonly #layoutKeys: Float64Array;
  readonly #keys: Float64Array;
  readonly #misses: Float64Array;

  constructor(layouts: number) {
    this.#layoutKeys = new Float64Array(layouts).map((_, layout) => scramble(layout + 1));
    this.#keys = new Float64Array(Math.min(SLOTS, layouts * 16));
    this.#misses = new Float64Array(this.#keys.length);
  }

  /** The key of some hits, given that of all but the last. No hits have the key 0. */
  withHit(hits: number, cell: number): number {
    return hits + scramble(-1 - cell);
  }

  keyOf(hits: number, layouts: Int32Array, from: number, to: number): number {
    let key = hits;
    for (let at = from; at < to; at++) key += this.#layoutKeys[layouts[at]];
    return key;
  }

  recall(key: number): number | undefined {
    const slot = (key >>> 0) % this.#keys.length;
    return this.#keys[slot] === key ? this.#misses[slot] : undefined;
  }

  keep(key: number, misses: number): void {
    const slot = (key >>> 0) % this.#keys.length;
    this.#keys[slot] = key;
    this.#misses[slot] = misses;
  }
}

function scramble(number: number): number {
  const low = stir(number);
  return (stir(low) >>> 24) * 0x1_0000_0000 + low;
}

function stir(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
