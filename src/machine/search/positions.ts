const SLOTS = 1 << 15;

/**
 * The misses to come from positions already played out, since shots in another order often lead to the same one.
 * A position is its layouts and its hits, and its key is the sum of a scrambled 40-bit number for each. A later
 * position may take an earlier one's slot, which only costs time.
 */
export class KnownPositions {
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
