import { randomFleet } from '../game/random-fleet.js';
import type { Random } from '../game/random.js';
import type { Rules } from '../game/rules.js';
import type { Placement } from '../game/ship.js';
import { Machine } from '../machine/machine.js';
import { drawFleet, drawInStyle, STYLES } from '../machine/belief/styles.js';
import type { StyleName } from './style-names.js';

export type Habit = (rules: Rules, random: Random) => Placement[] | undefined;

/** The ways to draw the arena's fleets. `bunched`, `half` and `parallel` match none of `expert`'s theories. */
export const HABITS: Readonly<Record<StyleName, Habit>> = {
  uniform: randomFleet,
  people: (rules, random) => drawInStyle(rules, random, STYLES.people),
  edge: (rules, random) => drawInStyle(rules, random, STYLES.edge),
  apart: (rules, random) => drawInStyle(rules, random, STYLES.apart),
  bunched(rules, random) {
    return within(rules, random, Math.ceil(rules.width * 0.6), Math.ceil(rules.height * 0.6), (room) =>
      random.below(room + 1),
    );
  },
  half(rules, random) {
    const upright = random.below(2) === 0;
    const [width, height] = [rules.width, rules.height].map((side, axis) =>
      upright === (axis === 0) ? Math.ceil(side / 2) : side,
    );
    return within(rules, random, width, height, (room) => random.below(2) * room);
  },
  parallel(rules, random) {
    const way = random.pick(['right', 'down']);
    return drawFleet(rules, random, ({ direction, cells }) => Number(direction === way || cells.length === 1));
  },
  expert: (rules, random) => new Machine('expert', random.seed()).place(rules),
};

/** A fleet inside a box, which `shift` places given the room to spare. */
function within(
  rules: Rules,
  random: Random,
  width: number,
  height: number,
  shift: (room: number) => number,
): Placement[] | undefined {
  const [x, y] = [shift(rules.width - width), shift(rules.height - height)];
  return drawFleet(rules, random, ({ left, right, top, bottom }) =>
    Number(left >= x && right < x + width && top >= y && bottom < y + height),
  );
}
