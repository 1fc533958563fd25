// Searches a formula by learning from its clashes (conflict-driven clause learning).
//
// It assumes one literal after another until the rules clash. The clash is traced back until a single literal of the
// last assumption's level is left in it, and is kept as a new clause. That holds in every solution, and so rules out
// the same mistake wherever else it would come up. The next guess is the variable most involved in recent clashes.

import { ASSUMED, type Clause, type Formula, type Literal, not } from './formula.js';

// These are customary figures for such a solver, and were not tuned.
/** What is left of a variable's score after each clash. */
const FADE = 0.95;
/** Clashes before the guesses start afresh. */
const PATIENCE = 100;
/** Learnt clauses kept, before the looser half is dropped. It grows, so that every search ends. */
const FIRST_ROOM = 2000;
const MORE_ROOM = 100;

export class Learner {
  readonly #formula: Formula;
  readonly #scores: Float64Array;
  /** By variable: the last clash that it had a part in, negated if it was found not to follow from the lesson. */
  readonly #seen: Int32Array;
  /** `spread` is the number of levels in a clause. Those with few are the most use. */
  readonly #lessons: { clause: Clause; spread: number }[] = [];
  #room = FIRST_ROOM;
  #reward = 1;
  #clashes = 0;

  constructor(formula: Formula) {
    this.#formula = formula;
    this.#scores = new Float64Array(formula.levels.length);
    this.#seen = new Int32Array(formula.levels.length);
  }

  /** Guesses afresh until its patience runs out. True if that leaves the formula on a solution. */
  attempt(): boolean {
    const formula = this.#formula;
    formula.retreat(0);
    if (this.#lessons.length > this.#room) this.#forget();
    const last = this.#clashes + PATIENCE;
    while (!formula.impossible && this.#clashes < last) {
      const clash = formula.propagate();
      if (clash) this.#learn(clash);
      else if (formula.trail.length === formula.levels.length) return true;
      else this.#guess();
    }
    return false;
  }

  #guess(): void {
    const formula = this.#formula;
    const scores = this.#scores;
    let best = 0;
    let highest = -1;
    for (let variable = 0; variable < scores.length; variable++) {
      if (scores[variable] <= highest || formula.values[2 * variable] !== 0) continue;
      best = variable;
      highest = scores[variable];
    }
    formula.looks += scores.length >> 4;
    formula.assume(formula.latest[best]);
  }

  #learn(clash: readonly Literal[]): void {
    const formula = this.#formula;
    if (formula.assumed.length === 0) return formula.require([]);
    this.#clashes++;
    const [turned, ...earlier] = this.#trace(clash);
    const levelOf = (literal: Literal): number => formula.levels[literal >> 1];
    const rest = earlier.filter((literal) => !this.#follows(literal >> 1)).sort((a, b) => levelOf(b) - levelOf(a));
    const clause = [turned, ...rest];
    this.#lessons.push({ clause, spread: new Set(rest.map(levelOf)).size });
    formula.retreat(rest.length > 0 ? levelOf(rest[0]) : 0);
    if (rest.length > 0) formula.watch(clause);
    formula.set(turned, clause);

    // Raising later rewards comes to the same as lowering every score, and is quicker.
    this.#reward /= FADE;
    if (this.#reward < 1e100) return;
    this.#scores.set(this.#scores.map((score) => score / this.#reward));
    this.#reward = 1;
  }

  /** Replaces the newest literal by its reason until only one is of the last level. That one comes first. */
  #trace(clash: readonly Literal[]): Clause {
    const { levels, reasons, trail, assumed } = this.#formula;
    const earlier: Literal[] = [];
    let causes = clash;
    let open = 0;
    let at = trail.length;
    do {
      this.#formula.looks += causes.length;
      for (const literal of causes) {
        const variable = literal >> 1;
        if (this.#seen[variable] === this.#clashes || levels[variable] === 0) continue;
        this.#seen[variable] = this.#clashes;
        this.#scores[variable] += this.#reward;
        if (levels[variable] === assumed.length) open++;
        else earlier.push(literal);
      }
      do at--;
      while (this.#seen[trail[at] >> 1] !== this.#clashes);
      causes = reasons[trail[at] >> 1];
      open--;
    } while (open > 0);
    return [not(trail[at]), ...earlier];
  }

  /** Whether the rest of the lesson forces this variable, so that it can be left out. */
  #follows(variable: number): boolean {
    const { levels, reasons } = this.#formula;
    const seen = this.#seen;
    for (const literal of reasons[variable]) {
      this.#formula.looks++;
      const cause = literal >> 1;
      if (cause === variable || levels[cause] === 0) continue;
      if (Math.abs(seen[cause]) !== this.#clashes) seen[cause] = this.#follows(cause) ? this.#clashes : -this.#clashes;
      if (seen[cause] < 0) return false;
    }
    return reasons[variable] !== ASSUMED;
  }

  #forget(): void {
    this.#lessons.reverse().sort((a, b) => a.spread - b.spread);
    const dropped = this.#lessons.splice(this.#lessons.length >> 1);
    this.#formula.forget(new Set(dropped.map(({ clause }) => clause)));
    this.#room += MORE_ROOM;
  }
}
