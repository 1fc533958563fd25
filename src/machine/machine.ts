import type { Cell } from '../game/cell.js';
import { Random } from '../game/random.js';
import type { Rules } from '../game/rules.js';
import type { Placement } from '../game/ship.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { type Action, targetingOf, type View } from '../game/view.js';
import { density } from './levels/density.js';
import { expert } from './levels/expert.js';
import { hunter } from './levels/hunter.js';
import { isLevelName, LEVEL_NAMES, type LevelName } from './level-names.js';
import type { Level } from './levels/level.js';
import { randomLevel } from './levels/random.js';

const LEVELS: Record<LevelName, Level> = { random: randomLevel, hunter, density, expert };

/** An opponent whose every move follows from its view and its seed, so that a resumed game goes the same way. */
export class Machine {
  readonly #level: Level;
  readonly #seed: string | number;

  constructor(level: LevelName, seed: string | number) {
    if (!isLevelName(level)) throw new RangeError(`The levels are ${LEVEL_NAMES.join(', ')}.`);
    this.#level = LEVELS[level];
    this.#seed = seed;
  }

  /** The move for a view in which it is this machine's move. */
  decide(view: View): Action {
    if (view.turn === null) return { type: 'place', ships: this.place(view.rules) };
    return { type: 'fire', cells: this.aim(targetingOf(view, view.turn), view.volley) };
  }

  place(rules: Rules): Placement[] {
    return this.#level.place(rules, new Random(this.#seed, 'fleet'));
  }

  aim(targeting: TargetingGrid, count: number): Cell[] {
    return this.#level.aim(targeting, count, new Random(this.#seed, 'shot', targeting.answers.length));
  }
}
