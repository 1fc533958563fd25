/** A finished layer without its zeros. The states of `profiles[i]` end at `ends[i]`. */
export interface PackedLayer {
  readonly profiles: Int32Array;
  readonly ends: Int32Array;
  readonly usages: Uint16Array;
  readonly counts: Float64Array;
}

/** The counts at one cell of a sweep: for each profile met there, a row with a place for every usage. */
export class Layer {
  /** Replaced as the layer grows, so read it after `open`. */
  counts = new Float64Array(0);
  readonly #rowSize: number;
  readonly #profiles: number[] = [];
  readonly #rows: number[] = [];

  constructor(rowSize: number) {
    this.#rowSize = rowSize;
  }

  get size(): number {
    return this.#profiles.length * this.#rowSize;
  }

  /** Where a profile's row starts, or -1. */
  find(profile: number): number {
    return profile >= 0 && profile < this.#rows.length ? this.#rows[profile] : -1;
  }

  /** Where a profile's row starts, adding it if need be. */
  open(profile: number): number {
    while (this.#rows.length <= profile) this.#rows.push(-1);
    if (this.#rows[profile] >= 0) return this.#rows[profile];
    const start = this.size;
    this.#rows[profile] = start;
    this.#profiles.push(profile);
    if (this.size > this.counts.length) {
      const larger = new Float64Array(this.size * 2);
      larger.set(this.counts);
      this.counts = larger;
    }
    return start;
  }

  /** Keeps the states that are reached and whose usage is `viable`. `spare` is room to work in. */
  pack(viable: Uint8Array, spare: { usages: Uint16Array; counts: Float64Array }): PackedLayer {
    if (spare.counts.length < this.size) {
      spare.usages = new Uint16Array(this.size * 2);
      spare.counts = new Float64Array(this.size * 2);
    }
    const { usages, counts } = spare;
    const [all, rowSize] = [this.counts, this.#rowSize];
    const profiles: number[] = [];
    const ends: number[] = [];
    let kept = 0;
    for (let row = 0; row < this.#profiles.length; row++) {
      const before = kept;
      const start = row * rowSize;
      for (let usage = 0; usage < rowSize; usage++) {
        const count = all[start + usage];
        if (count === 0 || viable[usage] === 0) continue;
        usages[kept] = usage;
        counts[kept] = count;
        kept++;
      }
      if (kept === before) continue;
      profiles.push(this.#profiles[row]);
      ends.push(kept);
    }
    return {
      profiles: new Int32Array(profiles),
      ends: new Int32Array(ends),
      usages: usages.slice(0, kept),
      counts: counts.slice(0, kept),
    };
  }

  /** Becomes a packed layer again, with other counts. */
  unpack({ profiles, ends, usages }: PackedLayer, counts: Float64Array): void {
    this.clear();
    let state = 0;
    for (let node = 0; node < profiles.length; node++) {
      const row = this.open(profiles[node]);
      const all = this.counts;
      for (; state < ends[node]; state++) all[row + usages[state]] = counts[state];
    }
  }

  clear(): void {
    this.counts.fill(0, 0, this.size);
    for (const profile of this.#profiles) this.#rows[profile] = -1;
    this.#profiles.length = 0;
  }
}
