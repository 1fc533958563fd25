/** Chosen by the work counted on crowded boards. `bench/tune-crowded.ts` shows what a lower and a higher value of each cost. */
export const DIVER_TUNING = {
  /** Passes over the rules before each choice. */
  sweeps: 6,
  /** A long ship settles more, so its weight counts for its length to this power. */
  lengthPower: 2,
  /** What each ship already placed adds to a branch's promise, since a deep branch is cheap to try. */
  perShip: 3.5,
  /** Each step of a sweep goes this much further than its own rule asks, since the others pull back. */
  overshoot: 1.3,
};
