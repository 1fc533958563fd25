/** The rectangle that a ship denies to others, and whether the ship lies across the lines of the sweep. */
export interface Footprint {
  readonly along: number;
  readonly deep: number;
  readonly crosses: boolean;
}

/** In place of a footprint: go on by one cell. */
export const PASS = -1;
const UNKNOWN = -1;

/**
 * The frontiers that a sweep meets, numbered as they turn up. A profile says, for each of the next `width`
 * cells, how many lines are already taken from there down, and how many more ships may cross the lines.
 * It is relative to the sweep's position, so one small table of moves serves the whole board.
 */
export class Profiles {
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
