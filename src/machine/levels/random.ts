import { randomFleet } from '../../game/random-fleet.js';
import type { Level } from './level.js';

/** Places and shoots at random. */
export const randomLevel: Level = {
  place: randomFleet,
  aim: (targeting, count, random) => random.shuffled(targeting.openCells).slice(0, count),
};
