import { type Timing, timingFormat } from '../../storage/puzzles.js';
import type { Collection, Store } from '../../storage/store.js';

/** In milliseconds: how often a screen calls `tick`. */
export const TICK = 1000;

/** A longer wait for a tick means that the computer slept, or that its clock was changed. */
const LONGEST_TICK = 5 * TICK;

const UNTIMED: Timing = { spent: 0, until: 0 };

/** The time spent on one puzzle. It is stored apart from the marks, so that a tick never overwrites another tab's mark. */
export class Stopwatch {
  readonly #timings: Collection<Timing>;
  readonly #code: string;
  #since: number | undefined;

  constructor(store: Store, code: string) {
    this.#timings = store.of(timingFormat);
    this.#code = code;
  }

  get timing(): Timing {
    return this.#timings.get(this.#code) ?? UNTIMED;
  }

  /** A puzzle that has marks and no timing was worked on for an unknown time. */
  begin(hasMarks: boolean): void {
    void this.#timings.update(this.#code, (timing) => timing ?? { ...UNTIMED, unranked: hasMarks });
  }

  /** Adds the time since the last tick, less whatever of it another tab has counted. */
  tick(now: number, goesOn: boolean): void {
    const since = this.#since;
    this.#since = goesOn ? now : undefined;
    if (since === undefined) return;
    void this.#timings.update(this.#code, (timing = UNTIMED) => {
      const uncounted = Math.max(0, now - Math.max(since, timing.until));
      return { ...timing, spent: timing.spent + Math.min(uncounted, LONGEST_TICK), until: now };
    });
  }
}

/** `4:05`, or `1:04:05` */
export function clockFace(time: number): string {
  const seconds = Math.floor(time / 1000);
  const minutes = Math.floor(seconds / 60);
  const sixtieths = (count: number): string => String(count % 60).padStart(2, '0');
  if (minutes < 60) return `${minutes}:${sixtieths(seconds)}`;
  return `${Math.floor(minutes / 60)}:${sixtieths(minutes)}:${sixtieths(seconds)}`;
}
