import type { Berth } from '../game/grid.js';
import type { Evidence, Tally } from './evidence.js';
import { Layer, type PackedLayer } from './layer.js';
import { type Footprint, NO_WAY, Profiles } from './profiles.js';

// Together these keep a sweep under 2 GB.
const MAX_USAGES = 4096;
const MAX_KEPT_STATES = 80e6;
const MAX_LIVE_STATES = 30e6;
const MAX_PROFILES = 1e6;

/** Laying a ship with its top-left corner on the present cell. */
interface Move {
  readonly berth: Berth;
  readonly footprint: number;
  readonly skip: number;
  /** The usage after it, or `NO_WAY` if the squadron has no ship left. */
  readonly next: Int32Array;
}

/**
 * Counts layouts cell by cell. A state is a profile (the cells ahead that are taken) and a usage (the ships
 * laid so far, in mixed radix). The forward pass counts the ways to reach each state and the backward pass the
 * ways to finish from it; their product over a move is the number of layouts that use that berth.
 * Ships that keep apart are one cell longer and wider, on a board one cell wider.
 */
export class Sweep {
  readonly #moves: Move[][];
  readonly #mustCover: boolean[];
  /** For each cell, the usages whose missing ships still have berths ahead. */
  readonly #viable: Uint8Array[] = [];
  readonly #profiles: Profiles;
  readonly #usages: number;
  /** Only the layers within one ship's length of the present cell are in use, so they form a ring. */
  readonly #ring: Layer[];
  readonly #kept: PackedLayer[] = [];

  /** Sweeps along rows or along columns, counting the layouts in which at most `crossings` ships lie the other way. */
  constructor({ rules, grid, squadrons, hits }: Evidence, along: 'right' | 'down', crossings: number) {
    const gap = rules.touching ? 0 : 1;
    const [width, lines] = along === 'right' ? [grid.width + gap, grid.height] : [grid.height + gap, grid.width];
    const place = (index: number): number => {
      const [row, column] = [Math.floor(index / grid.width), index % grid.width];
      return along === 'right' ? row * width + column : column * width + row;
    };
    this.#usages = usagesOf(squadrons);
    this.#moves = Array.from({ length: width * lines }, () => []);
    this.#mustCover = this.#moves.map(() => false);
    for (const hit of hits) this.#mustCover[place(hit)] = true;

    const footprints: Footprint[] = [];
    const lastChances: { cell: number; next: Int32Array }[] = [];
    let stride = 1;
    for (const { size, count, berths } of squadrons) {
      const next = new Int32Array(this.#usages).map((_, usage) =>
        Math.floor(usage / stride) % (count + 1) < count ? usage + stride : NO_WAY,
      );
      stride *= count + 1;
      const lying = footprints.push({ along: size + gap, deep: 1 + gap, crosses: false }) - 1;
      const crossing = footprints.push({ along: 1 + gap, deep: size + gap, crosses: true }) - 1;
      let last = -1;
      for (const berth of berths) {
        const footprint = size === 1 || berth.direction === along ? lying : crossing;
        const cell = place(berth.indexes[0]);
        this.#moves[cell].push({ berth, footprint, skip: footprints[footprint].along, next });
        last = Math.max(last, cell);
      }
      lastChances.push({ cell: last, next });
    }
    let viable = new Uint8Array(this.#usages).fill(1);
    for (let cell = 0; cell <= this.#moves.length; cell++) {
      for (const { next } of lastChances.filter((chance) => chance.cell === cell - 1)) {
        viable = viable.map((was, usage) => (next[usage] === NO_WAY ? was : 0));
      }
      this.#viable.push(viable);
    }
    this.#profiles = new Profiles(width, crossings, footprints);
    const reach = Math.max(1, ...footprints.map((footprint) => footprint.along));
    this.#ring = Array.from({ length: reach + 1 }, () => new Layer(this.#usages));
  }

  static canHold({ squadrons }: Evidence): boolean {
    return usagesOf(squadrons) <= MAX_USAGES;
  }

  /** Adds to the tally, unless that needs more than `work` states or too much memory. */
  addTo(tally: Tally, work: number): boolean {
    if (!this.#forward(work)) return false;
    this.#backward(tally);
    return true;
  }

  #layer(cell: number): Layer {
    return this.#ring[cell % this.#ring.length];
  }

  #forward(work: number): boolean {
    const cells = this.#moves.length;
    // A layer far above its share of the work shows early that the whole won't fit.
    const widest = Math.min((work / cells) * 2.5, MAX_LIVE_STATES / this.#ring.length);
    const spare = { usages: new Uint16Array(0), counts: new Float64Array(0) };
    let states = 0;
    this.#layer(0).open(0);
    this.#layer(0).counts[0] = 1;
    for (let cell = 0; cell <= cells; cell++) {
      const layer = this.#layer(cell);
      work -= layer.size;
      if (work < 0 || layer.size > widest || states > MAX_KEPT_STATES || this.#profiles.count > MAX_PROFILES)
        return false;
      const packed = (this.#kept[cell] = layer.pack(this.#viable[cell], spare));
      states += packed.counts.length;
      layer.clear();
      if (cell < cells) this.#spread(cell, packed);
    }
    return true;
  }

  #spread(cell: number, { profiles, ends, usages, counts }: PackedLayer): void {
    const following = this.#layer(cell + 1);
    for (let node = 0, start = 0; node < profiles.length; start = ends[node++]) {
      const end = ends[node];
      const taken = this.#profiles.isTaken(profiles[node]);
      if (taken || !this.#mustCover[cell]) {
        const row = following.open(this.#profiles.after(profiles[node], -1));
        const into = following.counts;
        for (let state = start; state < end; state++) into[row + usages[state]] += counts[state];
      }
      if (taken) continue;
      for (const { footprint, skip, next } of this.#moves[cell]) {
        let state = start;
        while (state < end && next[usages[state]] === NO_WAY) state++;
        const profile = state < end ? this.#profiles.after(profiles[node], footprint) : NO_WAY;
        if (profile === NO_WAY) continue;
        const target = this.#layer(cell + skip);
        const row = target.open(profile);
        const into = target.counts;
        for (; state < end; state++) {
          const usage = next[usages[state]];
          if (usage !== NO_WAY) into[row + usage] += counts[state];
        }
      }
    }
  }

  #backward(tally: Tally): void {
    const cells = this.#moves.length;
    const last = this.#layer(cells);
    for (const profile of this.#kept[cells].profiles) {
      const row = last.open(profile);
      last.counts[row + this.#usages - 1] = 1;
    }
    for (let cell = cells - 1; cell >= 0; cell--) {
      const uses = this.#gather(cell, this.#kept[cell]);
      this.#moves[cell].forEach(({ berth }, move) => {
        for (const index of berth.indexes) tally.covered[index] += uses[move];
      });
    }
    tally.layouts += this.#layer(0).size > 0 ? this.#layer(0).counts[0] : 0;
  }

  /** Fills a layer with the ways to finish, and returns how many layouts use each of its moves. */
  #gather(cell: number, { profiles, ends, usages, counts }: PackedLayer): number[] {
    const [layer, following, moves] = [this.#layer(cell), this.#layer(cell + 1), this.#moves[cell]];
    const uses = moves.map(() => 0);
    layer.clear();
    for (let node = 0, start = 0; node < profiles.length; start = ends[node++]) {
      const end = ends[node];
      const row = layer.open(profiles[node]);
      const ways = layer.counts;
      const taken = this.#profiles.isTaken(profiles[node]);
      const passed = taken || !this.#mustCover[cell] ? following.find(this.#profiles.after(profiles[node], -1)) : -1;
      if (passed >= 0) {
        const from = following.counts;
        for (let state = start; state < end; state++) ways[row + usages[state]] = from[passed + usages[state]];
      }
      for (let move = 0; !taken && move < moves.length; move++) {
        const { footprint, skip, next } = moves[move];
        const target = this.#layer(cell + skip);
        const laid = target.find(this.#profiles.after(profiles[node], footprint));
        if (laid < 0) continue;
        const from = target.counts;
        let used = 0;
        for (let state = start; state < end; state++) {
          const usage = next[usages[state]];
          if (usage === NO_WAY) continue;
          ways[row + usages[state]] += from[laid + usage];
          used += from[laid + usage] * counts[state];
        }
        uses[move] += used;
      }
    }
    return uses;
  }
}

function usagesOf(squadrons: Evidence['squadrons']): number {
  return squadrons.reduce((product, { count }) => product * (count + 1), 1);
}
