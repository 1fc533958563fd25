import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** A repeatable stream of chance, named by a seed and a purpose: `new Random(seed, 'fleet')`. */
export class Random {
  readonly #generator: RandomGenerator;

  constructor(...names: readonly (string | number)[]) {
    this.#generator = xoroshiro128plusFromState(scramble(names.join('/')));
  }

  /** A whole number from 0 to `limit` - 1. */
  below(limit: number): number {
    return uniformInt(this.#generator, 0, limit - 1);
  }

  /** At least 0 and less than 1. */
  fraction(): number {
    return uniformFloat64(this.#generator);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [order[last], order[other]] = [order[other], order[last]];
    }
    return order;
  }

  /** The seed of a further stream: 128 bits in hexadecimal. */
  seed(): string {
    return Array.from({ length: 8 }, () => this.below(0x10000).toString(16).padStart(4, '0')).join('');
  }
}

/** Spreads a name over the whole state, since neighbouring seeds would otherwise start alike. */
function scramble(name: string): number[] {
  const state = [1, 2, 3, 4];
  for (let step = 0; step < name.length + 12; step++) {
    let word = state[step % 4] + state[(step + 3) % 4] + (name.charCodeAt(step) || 0) + 0x9e3779b9;
    word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    state[step % 4] = word ^ (word >>> 16);
  }
  return state;
}
