/** Whether one seat is connected, and through which nodes. */
export class Presence {
  readonly #nodes = new Set<string>();
  #arrivals = 0;
  #leftAt: number | null;

  /** With `awaitedFrom`, the seat is away from then until it connects. */
  constructor(awaitedFrom: number | null) {
    this.#leftAt = awaitedFrom;
  }

  get nodes(): ReadonlySet<string> {
    return this.#nodes;
  }

  get arrivals(): number {
    return this.#arrivals;
  }

  /** `null` while connected, and for a program that only ever uses HTTP. */
  get goneSince(): number | null {
    return this.#nodes.size > 0 ? null : this.#leftAt;
  }

  get usesSockets(): boolean {
    return this.#arrivals > 0 || this.#leftAt !== null;
  }

  arrive(node: string): void {
    this.#nodes.add(node);
    this.#arrivals++;
  }

  leave(node: string, at: number): void {
    this.#nodes.delete(node);
    this.#leftAt = at;
  }

  /** For a seat that was awaited without anyone knowing whether it uses sockets: an action shows that it has come. */
  comeWithoutSocket(): void {
    if (this.#arrivals === 0) this.#leftAt = null;
  }

  /** An absence, if there is one, counts from this time instead. */
  restartGrace(at: number): void {
    if (this.#leftAt !== null) this.#leftAt = at;
  }
}
