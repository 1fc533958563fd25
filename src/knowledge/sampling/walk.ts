// A Metropolis walk over layouts, for evidence that ties the ships together.
//
// No single move leads from one agreeing layout to another that shares out the hits differently. So the walk may pass
// through layouts that clash or miss totals, each weighed by e^(−strictness × its faults). Those with no fault all
// weigh the same, so the ones that it meets are a fair sample.

import type { Random } from '../../game/random.js';
import { type Choice, type Choices, choicesOf } from '../choices.js';
import type { Evidence, Tally } from '../evidence.js';
import { forecast } from '../exact/by-search.js';
import type { Layout } from '../list.js';
import { Search } from '../search.js';

/** These four were chosen by the worst cell's error against exact counts, which bench/odds.ts prints. */
const STEPS = 1.8e6;
const OFFERS = 6;
const AGREEING_SHARE = 0.04;
const STRICTNESS = { least: 0.5, first: 2, most: 4.5, step: 0.02 };
/** Steps between changes of strictness. */
const STRETCH = 500;
/** The share of the steps that only serve to forget the start. */
const WARM_UP = 0.05;
/** A move that adds more faults than this is all but never taken. */
const WORST_STEP = 24;
const SEARCH_WORK = 300_000;
const FORECAST_WORK = 5e6;

/** An estimated tally. `share` scales the work. */
export function tallyByWalk(evidence: Evidence, random: Random, share = 1): Tally {
  const choices = choicesOf(evidence);
  const uses = new Float64Array(choices.all.length);
  let visits = 0;
  walk(choices, random, STEPS * share, (layout) => {
    visits++;
    for (const { id } of layout) uses[id]++;
  });
  const covered = new Float64Array(evidence.grid.cells.length);
  if (visits === 0) return { layouts: 0, covered };
  // The walk knows shares, and not how many layouts there are.
  const layouts = Math.max(1, forecast(choices, FORECAST_WORK * share).layouts);
  for (const { id, berth } of choices.all) {
    for (const index of berth.indexes) covered[index] += (uses[id] / visits) * layouts;
  }
  return { layouts, covered };
}

/** Visits layouts that agree with the evidence, all equally often in the long run. The list passed is reused. */
export function walkLayouts(evidence: Evidence, random: Random, steps: number, visit: (layout: Layout) => void): void {
  walk(choicesOf(evidence), random, steps, visit);
}

function walk(choices: Choices, random: Random, steps: number, visit: (layout: readonly Choice[]) => void): void {
  const found = new Search(choices).find(choices.all, SEARCH_WORK);
  if (found === null) return;
  if (found?.length === 0) return visit(found);
  const byGroup = choices.counts.map((_, group) => choices.all.filter((choice) => choice.group === group));
  const start =
    found ?? choices.counts.flatMap((count, group) => Array.from({ length: count }, () => random.pick(byGroup[group])));
  const walker = new Walker(choices, start);
  let strictness = STRICTNESS.first;
  let visited = false;
  for (let done = 0; done < steps; done += STRETCH) {
    const chances = Array.from({ length: WORST_STEP + 1 }, (_, faults) => Math.exp(-strictness * faults));
    let agreeing = 0;
    for (let step = done; step < done + STRETCH; step++) {
      const ship = step % start.length;
      walker.move(ship, byGroup[start[ship].group], chances, random);
      if (walker.faults > 0) continue;
      agreeing++;
      if (done < steps * WARM_UP) continue;
      visited = true;
      visit(walker.layout);
    }
    strictness += STRICTNESS.step * (1 - Math.min(agreeing / (STRETCH * AGREEING_SHARE), 10));
    strictness = Math.max(STRICTNESS.least, Math.min(STRICTNESS.most, strictness));
  }
  if (found && !visited) visit(found);
}

class Walker {
  readonly layout: Choice[];
  /** Slots shared by two ships, and how far each sum is from its total. */
  faults: number;
  readonly #lacking: Int32Array;
  readonly #taken: Int32Array;

  constructor({ totals, slots }: Choices, start: readonly Choice[]) {
    this.layout = [...start];
    this.#lacking = Int32Array.from(totals);
    this.#taken = new Int32Array(slots);
    this.faults = totals.reduce((sum, total) => sum + Math.abs(total), 0);
    for (const choice of start) {
      this.faults += this.#cost(choice);
      this.#lay(choice, 1);
    }
  }

  /** Lifts a ship, and offers it a few berths in turn. `chances` are those of taking on so many more faults. */
  move(ship: number, choices: readonly Choice[], chances: readonly number[], random: Random): void {
    let held = this.layout[ship];
    this.#lay(held, -1);
    let cost = this.#cost(held);
    this.faults -= cost;
    for (let offer = 0; offer < OFFERS; offer++) {
      // One number serves twice: its whole part picks the berth, and the rest decides.
      const drawn = random.fraction() * choices.length;
      const pick = Math.floor(drawn);
      const offered = this.#cost(choices[pick]);
      if (offered > cost && drawn - pick >= chances[Math.min(offered - cost, WORST_STEP)]) continue;
      held = choices[pick];
      cost = offered;
    }
    this.faults += cost;
    this.#lay(held, 1);
    this.layout[ship] = held;
  }

  /** The faults that laying a ship would add. */
  #cost({ slots, sums, amounts }: Choice): number {
    let cost = 0;
    for (let step = 0; step < slots.length; step++) cost += this.#taken[slots[step]];
    for (let step = 0; step < sums.length; step++) {
      const lacking = this.#lacking[sums[step]];
      cost += Math.abs(lacking - amounts[step]) - Math.abs(lacking);
    }
    return cost;
  }

  #lay({ slots, sums, amounts }: Choice, sign: 1 | -1): void {
    for (let step = 0; step < slots.length; step++) this.#taken[slots[step]] += sign;
    for (let step = 0; step < sums.length; step++) this.#lacking[sums[step]] -= sign * amounts[step];
  }
}
