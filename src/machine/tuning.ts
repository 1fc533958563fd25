import { HUDDLES, type Style, STYLES } from './belief/styles.js';

/** Tuned on classic games, not observed: each rare style has the least weight at which it is still caught soon enough. */
export const PRIORS: readonly (readonly [style: Style, touching: number, noTouching: number])[] = [
  [STYLES.uniform, 0.542, 0.838],
  [STYLES.people, 0.31, 0.15],
  [STYLES.edge, 0.019, 0.012],
  // Where ships never touch, keeping apart is no habit, and there is little room to huddle.
  [STYLES.apart, 0.125, 0],
  ...HUDDLES.map((style) => [style, 0.001, 0] as const),
];
