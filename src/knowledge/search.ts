// A depth-first search for layouts, under any rules.
//
// Each step drops the choices that clash or overshoot a total, gives up if what is left can't meet the totals, and
// branches on the sum or group with the fewest choices. The first branch takes the first of those; the second does
// without it and takes the second; and so on. So every layout is met once, even among ships of one name.

import type { Random } from '../game/random.js';
import type { Choice, Choices } from './choices.js';

/** Hears of some ships, and of each choice for the last one that completes them. True stops the search. */
type Listener = (laid: readonly Choice[], last: readonly Choice[]) => boolean;

/** What a step costs beside the choices that it looks at, in the same unit. */
const STEP_WORK = 20;

export class Search {
  /** The choices looked at so far. */
  work = 0;
  readonly #laid: Choice[] = [];
  readonly #ships: number;
  /** What each group and each sum still lacks. */
  readonly #left: Int32Array;
  readonly #lacking: Int32Array;
  #hits: number;
  readonly #taken: Uint8Array;
  readonly #barred: Uint8Array;
  /** For each group, and then each sum, the choices that would serve it. */
  readonly #serving: Int32Array;
  /** For each group, the most hits that one of its ships can explain. */
  readonly #most: Int32Array;

  constructor({ all, counts, totals, slots, hits }: Choices) {
    this.#ships = counts.reduce((sum, count) => sum + count, 0);
    this.#left = Int32Array.from(counts);
    this.#lacking = Int32Array.from(totals);
    this.#hits = hits;
    this.#taken = new Uint8Array(slots);
    this.#barred = new Uint8Array(all.length);
    this.#serving = new Int32Array(counts.length + totals.length);
    this.#most = new Int32Array(counts.length);
  }

  /**
   * Tells of the layouts made of `choices`, and only of those with one of `needed`, if that is given.
   * Says whether it told of them all, within `work`. With no ship to lay, it tells of nothing: see `isDone`.
   */
  run(choices: readonly Choice[], work: number, listener: Listener, needed?: readonly Choice[]): boolean {
    if (this.#lacking.some((total) => total < 0)) return true;
    return this.#extend(choices, this.work + work, listener, needed);
  }

  /** Whether there is no ship to lay and no total to meet, so that the one layout is the empty one. */
  get isDone(): boolean {
    return this.#ships === 0 && this.#lacking.every((total) => total === 0);
  }

  /** One layout; `null` if there is none; `undefined` if `work` is too little to tell. */
  find(choices: readonly Choice[], work: number, needed?: readonly Choice[]): Choice[] | null | undefined {
    if (this.isDone) return needed ? null : [];
    let found: Choice[] | undefined;
    const keep: Listener = (laid, last) => {
      found = [...laid, last[this.work % last.length]];
      return true;
    };
    return this.run(choices, work, keep, needed) ? null : found;
  }

  /** Knuth's estimate, from one random descent: its means are the number of layouts, and the work to meet them all. */
  probe(choices: readonly Choice[], random: Random): { layouts: number; work: number } {
    const open = this.#open(choices);
    const work = choices.length + STEP_WORK;
    if (open.length === 0 || this.#laid.length + 1 === this.#ships) return { layouts: open.length, work };
    const branches = this.#branches(open);
    if (branches.length === 0) return { layouts: 0, work };
    const branch = random.below(branches.length);
    const passed = branches.slice(0, branch);
    this.#bar(passed, 1);
    this.#lay(branches[branch], 1);
    const below = this.probe(open, random);
    this.#lay(branches[branch], -1);
    this.#bar(passed, 0);
    return { layouts: below.layouts * branches.length, work: work + below.work * branches.length };
  }

  #extend(choices: readonly Choice[], limit: number, listener: Listener, needed?: readonly Choice[]): boolean {
    if (this.work > limit) return false;
    const open = this.#open(choices);
    if (open.length === 0) return true;
    const branches = needed && this.#among(needed, open);
    if (this.#laid.length + 1 === this.#ships) {
      const last = branches ?? open;
      return last.length === 0 || !listener(this.#laid, last);
    }
    return this.#tryEach(branches ?? this.#branches(open), () => this.#extend(open, limit, listener));
  }

  #tryEach(branches: readonly Choice[], goOn: () => boolean): boolean {
    // Starting anywhere makes the layouts that are found first differ.
    const start = this.work;
    let whole = true;
    for (let step = 0; step < branches.length && whole; step++) {
      const choice = branches[(start + step) % branches.length];
      this.#lay(choice, 1);
      whole = goOn();
      this.#lay(choice, -1);
      this.#barred[choice.id] = 1;
    }
    this.#bar(branches, 0);
    return whole;
  }

  #among(needed: readonly Choice[], open: readonly Choice[]): Choice[] {
    const wanted = new Set(needed);
    return open.filter((choice) => wanted.has(choice));
  }

  /** The choices that fit, and that explain enough hits for the other ships to explain the rest. */
  #open(choices: readonly Choice[]): Choice[] {
    this.work += choices.length + STEP_WORK;
    const most = this.#most.fill(0);
    const open: Choice[] = [];
    for (let step = 0; step < choices.length; step++) {
      const choice = choices[step];
      if (!this.#fits(choice)) continue;
      open.push(choice);
      if (choice.hits > most[choice.group]) most[choice.group] = choice.hits;
    }
    let slack = -this.#hits;
    for (let group = 0; group < most.length; group++) slack += most[group] * this.#left[group];
    let kept = 0;
    for (const choice of open) if (choice.hits + slack >= most[choice.group]) open[kept++] = choice;
    open.length = kept;
    return open;
  }

  #fits({ id, group, slots, sums, amounts }: Choice): boolean {
    if (this.#left[group] === 0 || this.#barred[id]) return false;
    for (let step = 0; step < sums.length; step++) if (amounts[step] > this.#lacking[sums[step]]) return false;
    for (let step = 0; step < slots.length; step++) if (this.#taken[slots[step]]) return false;
    return true;
  }

  /** The choices that serve the need which the fewest serve. */
  #branches(open: readonly Choice[]): Choice[] {
    const groups = this.#left.length;
    const serving = this.#serving.fill(0);
    for (const { group, sums } of open) {
      serving[group]++;
      for (let step = 0; step < sums.length; step++) serving[groups + sums[step]]++;
    }
    let scarcest = -1;
    for (let need = 0; need < serving.length; need++) {
      const lacks = need < groups ? this.#left[need] : this.#lacking[need - groups];
      if (lacks > 0 && (scarcest < 0 || serving[need] < serving[scarcest])) scarcest = need;
    }
    if (scarcest < groups) return open.filter(({ group }) => group === scarcest);
    return open.filter(({ sums }) => sums.includes(scarcest - groups));
  }

  /** Lays a ship, or with a `sign` of -1 takes it back. */
  #lay(choice: Choice, sign: 1 | -1): void {
    const { group, slots, sums, amounts, hits } = choice;
    if (sign > 0) this.#laid.push(choice);
    else this.#laid.pop();
    this.#left[group] -= sign;
    this.#hits -= sign * hits;
    for (let step = 0; step < slots.length; step++) this.#taken[slots[step]] += sign;
    for (let step = 0; step < sums.length; step++) this.#lacking[sums[step]] -= sign * amounts[step];
  }

  #bar(choices: readonly Choice[], barred: 0 | 1): void {
    for (const { id } of choices) this.#barred[id] = barred;
  }
}
