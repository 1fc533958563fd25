/** More than any ship's length. */
const LENGTHS = 32;

/**
 * The crossing ships that reach into a line: where each is, and how many more lines it takes. A frontier is its
 * last ship added to the frontier of the others, so equal frontiers that grow from one empty one are the same object.
 */
export class Frontier {
  /** A bit for each place in the line that is taken. */
  readonly taken: number;
  readonly #others: Frontier | undefined;
  readonly #place: number;
  readonly #length: number;
  #larger: Map<number, Frontier> | undefined;
  #next: Frontier | undefined;

  /** Without arguments, the empty frontier. */
  constructor(others?: Frontier, place = -1, length = 0) {
    this.taken = others ? others.taken | (1 << place) : 0;
    this.#others = others;
    this.#place = place;
    this.#length = length;
  }

  /** With one more ship, in a free place. */
  with(place: number, length: number): Frontier {
    if (length === 0) return this;
    this.#larger ??= new Map();
    let larger = this.#larger.get(place * LENGTHS + length);
    if (!larger) {
      larger =
        this.#others && place < this.#place
          ? this.#others.with(place, length).with(this.#place, this.#length)
          : new Frontier(this, place, length);
      this.#larger.set(place * LENGTHS + length, larger);
    }
    return larger;
  }

  /** One line further on. */
  get next(): Frontier {
    this.#next ??= this.#others ? this.#others.next.with(this.#place, this.#length - 1) : this;
    return this.#next;
  }
}
