// Counts layouts exactly, without listing them.
//
// Walk the board cell by cell, and at each cell either pass or lay a ship that starts there. What can still follow
// depends only on a small state: the profile (which cells ahead are taken) and the usage (which ships are laid, as
// one number in mixed radix). So all partial layouts in one state are counted together. A forward pass counts the
// ways to reach each state, and a backward pass the ways to finish from it. Their product across a move is the
// number of layouts that use that berth. Ships that keep apart are one cell longer and wider, on a wider board.
//
// Example: one row, A to E, with a long ship of two cells and a short one of one, which may touch. In how many
// layouts does the long ship lie on C and D? The walk reaches C, with that ship still to lay, in two states:
//
//   usage            ways to reach C    ways to finish after D    layouts
//   nothing laid     1                  1 (short on E)            1
//   short one laid   2 (on A or B)      1 (pass E)                2
//
// That makes 3, of 12 layouts in all. With the other berths through C, 8 of the 12 cover it.

import { type Evidence, type Tally, usagesOf } from '../evidence.js';
import { Layer, type PackedLayer } from './layer.js';

/** The rectangle that a ship denies to others, and whether the ship lies across the lines of the sweep. */
interface Footprint {
  readonly along: number;
  readonly deep: number;
  readonly crosses: boolean;
}

/** In place of a footprint: go on by one cell. */
const PASS = -1;
const UNKNOWN = -1;

/**
 * The frontiers that a sweep meets, numbered as they turn up. A profile says, for each of the next `width`
 * cells, how many lines are already taken from there down, and how many more ships may cross the lines.
 * It is relative to the sweep's position, so one small table of moves serves the whole board.
 */
class Profiles {
  /** For each profile: the free cells from here on, so 0 if the present one is taken; and the crossings left. */
  readonly room: number[] = [];
  readonly crossings: number[] = [];
  readonly #footprints: readonly Footprint[];
  readonly #numbers = new Map<string, number>();
  /** One character a cell, and a last one for the crossings left. */
  readonly #texts: string[] = [];
  readonly #moves: number[] = [];

  /** Profile 0 is the empty frontier. */
  constructor(width: number, crossings: number, footprints: readonly Footprint[]) {
    this.#footprints = footprints;
    this.#number('\0'.repeat(width) + String.fromCharCode(crossings));
  }

  get count(): number {
    return this.#texts.length;
  }

  /** The profile after laying a footprint that fits here and passing it. */
  after(profile: number, footprint: number): number {
    const move = profile * (this.#footprints.length + 1) + footprint + 1;
    if (this.#moves[move] === UNKNOWN) this.#moves[move] = this.#work(this.#texts[profile], footprint);
    return this.#moves[move];
  }

  #work(text: string, footprint: number): number {
    const crossings = text.charCodeAt(text.length - 1);
    if (footprint === PASS) {
      return this.#number(text.slice(1, -1) + String.fromCharCode(Math.max(0, text.charCodeAt(0) - 1), crossings));
    }
    const { along, deep, crosses } = this.#footprints[footprint];
    const below = String.fromCharCode(deep - 1).repeat(along);
    return this.#number(text.slice(along, -1) + below + String.fromCharCode(crossings - Number(crosses)));
  }

  #number(text: string): number {
    let number = this.#numbers.get(text);
    if (number === undefined) {
      number = this.#texts.length;
      this.#texts.push(text);
      this.#numbers.set(text, number);
      let room = 0;
      while (room < text.length - 1 && text.charCodeAt(room) === 0) room++;
      this.room.push(room);
      this.crossings.push(text.charCodeAt(text.length - 1));
      for (let move = 0; move <= this.#footprints.length; move++) this.#moves.push(UNKNOWN);
    }
    return number;
  }
}

// Together these keep a sweep under 2 GB.
const MAX_USAGES = 4096;
const MAX_KEPT_STATES = 80e6;
const MAX_LIVE_STATES = 30e6;
const MAX_PROFILES = 1e6;

const NO_WAY = -1;

/** Laying a ship with its top-left corner on the present cell, or passing the cell by. */
interface Move {
  readonly covers: readonly number[];
  readonly footprint: number;
  readonly skip: number;
  readonly crosses: boolean;
  /** The usage after it, or `NO_WAY` if the group has no ship left. */
  readonly next: Int32Array;
}

/** One forward and one backward pass over the board, in one direction. */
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
  #scratch = new Int32Array(0);

  /** Sweeps along rows or along columns, counting the layouts in which at most `crossings` ships lie the other way. */
  constructor({ rules, grid, groups, hits }: Evidence, along: 'right' | 'down', crossings: number) {
    const gap = rules.touching ? 0 : 1;
    const [width, lines] = along === 'right' ? [grid.width + gap, grid.height] : [grid.height + gap, grid.width];
    const place = (index: number): number => {
      const [row, column] = [Math.floor(index / grid.width), index % grid.width];
      return along === 'right' ? row * width + column : column * width + row;
    };
    this.#usages = usagesOf(groups);
    const pass = {
      covers: [],
      footprint: PASS,
      skip: 1,
      crosses: false,
      next: Int32Array.from(Array(this.#usages).keys()),
    };
    this.#moves = Array.from({ length: width * lines }, () => [pass]);
    this.#mustCover = this.#moves.map(() => false);
    for (const hit of hits) this.#mustCover[place(hit)] = true;

    const footprints: Footprint[] = [];
    const lastChances: { cell: number; next: Int32Array }[] = [];
    let stride = 1;
    for (const { size, count, berths } of groups) {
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
        this.#moves[cell].push({
          covers: berth.indexes,
          footprint,
          skip: footprints[footprint].along,
          crosses: footprint === crossing,
          next,
        });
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

  static canHold({ groups }: Evidence): boolean {
    return usagesOf(groups) <= MAX_USAGES;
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
      const packed = layer.pack(this.#viable[cell], spare);
      this.#kept[cell] = packed;
      states += packed.counts.length;
      layer.clear();
      if (cell < cells) this.#spread(cell, packed);
    }
    return true;
  }

  // Both passes take one move at a time through the whole layer, which keeps their inner loops small and hot.
  #spread(cell: number, layer: PackedLayer): void {
    for (const move of this.#moves[cell])
      spread(layer, this.#targets(cell, layer, move), move.next, this.#layer(cell + move.skip));
  }

  /** For each profile of a layer, the profile after a move, or `NO_WAY`. */
  #targets(cell: number, { profiles }: PackedLayer, { footprint, skip, crosses }: Move): Int32Array {
    if (this.#scratch.length < profiles.length) this.#scratch = new Int32Array(profiles.length * 2);
    const [targets, table, mustCover] = [this.#scratch, this.#profiles, this.#mustCover[cell]];
    const { room, crossings } = table;
    for (let node = 0; node < profiles.length; node++) {
      const profile = profiles[node];
      const fits =
        footprint === PASS
          ? !mustCover || room[profile] === 0
          : room[profile] >= skip && (!crosses || crossings[profile] > 0);
      targets[node] = fits ? table.after(profile, footprint) : NO_WAY;
    }
    return targets;
  }

  #backward(tally: Tally): void {
    const cells = this.#moves.length;
    const last = this.#layer(cells);
    for (const profile of this.#kept[cells].profiles) {
      const row = last.open(profile);
      last.counts[row + this.#usages - 1] = 1;
    }
    const ways = new Float64Array(Math.max(...this.#kept.map(({ counts }) => counts.length)));
    for (let cell = cells - 1; cell >= 0; cell--) {
      const layer = this.#kept[cell];
      ways.fill(0, 0, layer.counts.length);
      for (const move of this.#moves[cell]) {
        const uses = gather(layer, this.#targets(cell, layer, move), move.next, this.#layer(cell + move.skip), ways);
        for (const index of move.covers) tally.covered[index] += uses;
      }
      this.#layer(cell).unpack(layer, ways);
    }
    tally.layouts += this.#layer(0).size > 0 ? this.#layer(0).counts[0] : 0;
  }
}

function spread({ ends, usages, counts }: PackedLayer, targets: Int32Array, next: Int32Array, into: Layer): void {
  for (let node = 0; node < ends.length; node++) {
    if (targets[node] === NO_WAY) continue;
    const end = ends[node];
    let state = node > 0 ? ends[node - 1] : 0;
    while (state < end && next[usages[state]] === NO_WAY) state++;
    if (state === end) continue;
    const row = into.open(targets[node]);
    const sums = into.counts;
    for (; state < end; state++) {
      const usage = next[usages[state]];
      if (usage !== NO_WAY) sums[row + usage] += counts[state];
    }
  }
}

/** Adds each state's ways to finish by this move, and returns how many layouts use the move. */
function gather(
  { ends, usages, counts }: PackedLayer,
  targets: Int32Array,
  next: Int32Array,
  from: Layer,
  ways: Float64Array,
): number {
  const finishes = from.counts;
  let uses = 0;
  for (let node = 0; node < ends.length; node++) {
    const row = from.find(targets[node]);
    if (row < 0) continue;
    const end = ends[node];
    for (let state = node > 0 ? ends[node - 1] : 0; state < end; state++) {
      const usage = next[usages[state]];
      if (usage === NO_WAY) continue;
      ways[state] += finishes[row + usage];
      uses += finishes[row + usage] * counts[state];
    }
  }
  return uses;
}
