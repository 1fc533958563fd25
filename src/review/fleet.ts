import { randomFleet } from '../game/random-fleet.js';
import { Random } from '../game/random.js';
import type { Rules } from '../game/rules.js';
import type { Placement } from '../game/berths.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { LEVEL_NAMES, type LevelName } from '../machine/levels/level.js';
import { Machine } from '../machine/machine.js';
import { isHeavy } from './advice.js';
import { affordable, meanWithin, parOf, shotsToSink } from './par.js';

/** The mean shots that one level needs for a fleet, and for one placed at random. */
export interface FleetVerdict {
  readonly level: LevelName;
  readonly shots: number;
  readonly usual: number;
}

/** The shots played out for each mean: about a second's worth, which leaves it within two or three shots. */
const BUDGETS: Record<LevelName, number> = { random: 8000, hunter: 3000, density: 4000, expert: 2500, admiral: 1000 };

/** Level by level, weakest first. `admiral` plays it as a stranger's. Under heavy rules the slow levels are left out. */
export function* judgeFleet(rules: Rules, fleet: readonly Placement[]): Generator<FleetVerdict> {
  const heavy = isHeavy(rules);
  for (const level of LEVEL_NAMES) {
    const strong = level === 'expert' || level === 'admiral';
    if (heavy && strong) return;
    const random = new Random('fleets');
    const mean = (next: () => readonly Placement[]): number =>
      meanWithin(heavy ? 0 : affordable(rules, BUDGETS[level]), (game) => {
        const machine = new Machine(level, game);
        return shotsToSink(new TargetingGrid(rules), next(), (known, count) => machine.aim(known, count));
      });
    // On a random fleet the two differ by a sixth of a shot, which is far less than playing it out could show.
    yield { level, shots: mean(() => fleet), usual: strong ? parOf(rules) : mean(() => randomFleet(rules, random)) };
  }
}
