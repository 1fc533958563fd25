import { REPEAT_DELAY_MS } from './stage.js';

/** The Enter that led to a stage, which repeats into that stage for as long as it is held. */
export class HeldEnter {
  /** Cleared once the key is surely released. */
  #heardAt: number | undefined = performance.now();

  /** Hears an Enter on an empty line, and says whether it may be a repeat. */
  repeats(): boolean {
    const now = performance.now();
    if (this.#heardAt === undefined || now - this.#heardAt > REPEAT_DELAY_MS) return false;
    this.#heardAt = now;
    return true;
  }

  /** Any other key shows that Enter was let go. */
  release(): void {
    this.#heardAt = undefined;
  }
}
