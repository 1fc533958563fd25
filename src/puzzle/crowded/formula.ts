// Statements that are true or false, the rules between them, and all that follows from the ones assumed so far.

/** Variable `v` is asserted by the literal `2v`, and denied by `2v + 1`. */
export type Literal = number;

export const not = (literal: Literal): Literal => literal ^ 1;

/** Never holds, so that a rule may speak of a cell that is off the board. */
export const FALSE: Literal = 1;

/** At least one of its literals holds. It can force nothing while its first two are not false, so only they are watched. */
export type Clause = Literal[];

/** At most `most` of its literals hold. */
interface Quota {
  readonly literals: readonly Literal[];
  readonly most: number;
  /** The denials of those that do: what would have to change to make room for another. */
  readonly taken: Literal[];
}

/** The reason for a literal that nothing forced. */
export const ASSUMED: readonly Literal[] = [];

export class Formula {
  /** By literal: 1 if it holds, -1 if its denial does, and otherwise 0. */
  readonly values: number[] = [];
  /** By variable: how many assumptions stood when it was set. */
  readonly levels: number[] = [];
  /** By variable: false literals that forced it. The variable itself may be among them. */
  readonly reasons: (readonly Literal[])[] = [];
  /** By variable: the literal that held last, or its denial if neither has. */
  readonly latest: Literal[] = [];
  /** The literals that hold, oldest first. */
  readonly trail: Literal[] = [];
  /** Where each assumption stands on the trail. */
  readonly assumed: number[] = [];
  /** Rules looked at, which is the measure of work. */
  looks = 0;
  /** Whether the rules clash with nothing assumed. */
  impossible = false;

  // By literal, the rules to look at when it comes to hold.
  readonly #implied: Literal[][] = [];
  readonly #quotas: Quota[][] = [];
  readonly #watchers: Clause[][] = [];
  /** For each watcher, one of its literals. While that holds, the clause need not be opened. */
  readonly #excuses: Literal[][] = [];
  /** The literal's denial alone, as the reason for all that it implies. */
  readonly #denials: Literal[][] = [];
  /** How much of the trail has been followed up. */
  #followed = 0;

  constructor() {
    this.require([this.variable()]);
  }

  variable(): Literal {
    const literal = this.values.length;
    for (const each of [literal, not(literal)]) {
      this.values.push(0);
      this.#implied.push([]);
      this.#quotas.push([]);
      this.#watchers.push([]);
      this.#excuses.push([]);
      this.#denials.push([not(each)]);
    }
    this.levels.push(0);
    this.latest.push(not(literal));
    this.reasons.push(ASSUMED);
    return literal;
  }

  /** Takes back every assumption, and adds a clause. */
  require(literals: readonly Literal[]): void {
    this.retreat(0);
    if (literals.some((literal) => this.values[literal] > 0)) return;
    const open = literals.filter((literal) => this.values[literal] === 0);
    if (open.length === 0) this.impossible = true;
    else if (open.length === 1) this.set(open[0], open);
    else this.watch(open);
  }

  /** Adds a quota, before anything is followed up. */
  atMost(most: number, literals: readonly Literal[]): void {
    if (most < 0) this.impossible = true;
    const quota: Quota = { literals, most, taken: [] };
    for (const literal of literals) {
      if (most === 0) this.require([not(literal)]);
      else this.#quotas[literal].push(quota);
    }
  }

  watch(clause: Clause): void {
    for (let side = 0; side < 2; side++) {
      const trigger = not(clause[side]);
      if (clause.length === 2) this.#implied[trigger].push(clause[1 - side]);
      else this.#addWatcher(trigger, clause, clause[1 - side]);
    }
  }

  forget(clauses: ReadonlySet<Clause>): void {
    this.#watchers.forEach((watchers, literal) => {
      this.#excuses[literal] = this.#excuses[literal].filter((_, at) => !clauses.has(watchers[at]));
      this.#watchers[literal] = watchers.filter((clause) => !clauses.has(clause));
    });
  }

  assume(literal: Literal): void {
    this.assumed.push(this.trail.length);
    this.set(literal, ASSUMED);
  }

  set(literal: Literal, reason: readonly Literal[]): void {
    this.values[literal] = 1;
    this.values[not(literal)] = -1;
    this.levels[literal >> 1] = this.assumed.length;
    this.reasons[literal >> 1] = reason;
    this.latest[literal >> 1] = literal;
    this.trail.push(literal);
  }

  /** Keeps the first `level` assumptions, and takes back the rest with all that followed from them. */
  retreat(level: number): void {
    while (this.assumed.length > level) {
      const start = this.assumed.pop() as number;
      while (this.trail.length > start) {
        const literal = this.trail.pop() as Literal;
        if (this.trail.length < this.#followed) for (const quota of this.#quotas[literal]) quota.taken.pop();
        this.values[literal] = 0;
        this.values[not(literal)] = 0;
      }
      this.#followed = start;
    }
  }

  /** Sets all that is forced. Stops at a clash: a clause that the rules imply, and whose literals are all false. */
  propagate(): readonly Literal[] | undefined {
    while (this.#followed < this.trail.length) {
      const literal = this.trail[this.#followed++];
      for (const quota of this.#quotas[literal]) quota.taken.push(not(literal));
      const clash = this.#followPairs(literal) ?? this.#followQuotas(literal) ?? this.#followClauses(literal);
      if (clash) return clash;
    }
    return undefined;
  }

  #followPairs(literal: Literal): Clause | undefined {
    const implied = this.#implied[literal];
    this.looks += 1 + implied.length;
    for (const other of implied) {
      if (this.values[other] < 0) return [not(literal), other];
      if (this.values[other] === 0) this.set(other, this.#denials[literal]);
    }
    return undefined;
  }

  #followQuotas(literal: Literal): Clause | undefined {
    for (const { literals, most, taken } of this.#quotas[literal]) {
      if (taken.length < most) continue;
      const reason = taken.slice();
      if (taken.length > most) return reason;
      this.looks += literals.length;
      for (const other of literals) if (this.values[other] === 0) this.set(not(other), reason);
    }
    return undefined;
  }

  #followClauses(literal: Literal): Clause | undefined {
    const { values } = this;
    const watchers = this.#watchers[literal];
    const excuses = this.#excuses[literal];
    this.looks += watchers.length;
    for (let at = watchers.length - 1; at >= 0; at--) {
      if (values[excuses[at]] > 0) continue;
      const clause = watchers[at];
      const other = clause[0] === not(literal) ? clause[1] : clause[0];
      excuses[at] = other;
      if (values[other] > 0) continue;
      let next = 2;
      while (next < clause.length && values[clause[next]] < 0) next++;
      this.looks += next;
      if (next === clause.length) {
        if (values[other] < 0) return clause;
        this.set(other, clause);
        continue;
      }
      clause[0] = other;
      clause[1] = clause[next];
      clause[next] = not(literal);
      this.#addWatcher(not(clause[1]), clause, other);
      watchers[at] = watchers[watchers.length - 1];
      excuses[at] = excuses[excuses.length - 1];
      watchers.pop();
      excuses.pop();
    }
    return undefined;
  }

  #addWatcher(trigger: Literal, clause: Clause, excuse: Literal): void {
    this.#watchers[trigger].push(clause);
    this.#excuses[trigger].push(excuse);
  }
}
