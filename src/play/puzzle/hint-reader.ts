import { signal } from '@preact/signals-core';
import { type Frame, framesOf } from '../../puzzle/deduction/frames.js';
import { applyHint, type Hint } from '../../puzzle/deduction/hint.js';
import type { Pencil } from '../../puzzle/pencil.js';
import type { Mark } from '../../puzzle/signs.js';

/** A hint that is being read. It holds only for the marks that were on the board when it was asked for. */
export interface Reading {
  readonly before: readonly Mark[];
  readonly after: readonly Mark[];
  readonly frames: readonly Frame[];
  readonly at: number;
}

interface Board {
  pencil(): Pencil;
  find(): Promise<Hint | undefined>;
  onGiven(): void;
  write(marks: readonly Mark[]): void;
}

/** Goes through the stages of one hint at a time. */
export class HintReader {
  readonly #board: Board;
  readonly #latest = signal<Reading | undefined>(undefined);

  constructor(board: Board) {
    this.#board = board;
  }

  get reading(): Reading | undefined {
    const latest = this.#latest.value;
    return latest?.before === this.#board.pencil().marks ? latest : undefined;
  }

  get frame(): Frame | undefined {
    return this.reading?.frames[this.reading.at];
  }

  /** Asks for a hint, shows its next stage, or after the last makes its marks. */
  async forward(): Promise<void> {
    const { reading } = this;
    if (!reading) await this.#ask();
    else if (reading.at < reading.frames.length - 1) this.goTo(reading.at + 1);
    else this.#board.write(reading.after);
  }

  back(): void {
    if (this.reading) this.goTo(Math.max(0, this.reading.at - 1));
  }

  /** Shows any stage, since a hint for a very hard puzzle may have hundreds. */
  goTo(at: number): void {
    this.#latest.value = this.reading && { ...this.reading, at };
  }

  close(): void {
    this.#latest.value = undefined;
  }

  async #ask(): Promise<void> {
    const { puzzle, marks } = this.#board.pencil();
    const hint = await this.#board.find();
    // Meanwhile the player may have marked on, or an earlier press may have been answered.
    if (!hint || marks !== this.#board.pencil().marks || this.reading) return;
    this.#latest.value = { before: marks, after: applyHint(marks, hint), frames: framesOf(puzzle, marks, hint), at: 0 };
    this.#board.onGiven();
  }
}
