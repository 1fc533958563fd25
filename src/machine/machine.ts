import type { Cell } from '../game/cell.js';
import { Random } from '../game/random.js';
import { type Rules, sameRules } from '../game/rules.js';
import type { Placement } from '../game/berths.js';
import type { TargetingGrid } from '../game/targeting-grid.js';
import { type Action, targetingOf, type View } from '../game/view.js';
import { admiral } from './levels/admiral.js';
import { density } from './levels/density.js';
import { expert } from './levels/expert.js';
import { hunter } from './levels/hunter.js';
import { isLevelName, type Level, LEVEL_NAMES, type LevelName } from './levels/level.js';
import { randomLevel } from './levels/random.js';
import type { Memory } from './memory/format.js';

const LEVELS: Record<LevelName, Level> = { random: randomLevel, hunter, density, expert, admiral };

/** An opponent whose every move follows from its view, its seed and its memory, so that a resumed game goes the same way. */
export class Machine {
  readonly #level: Level;
  readonly #seed: string | number;
  readonly #memory: Memory | undefined;

  /** Only `admiral` uses the memory, and only under the rules that it was made under. */
  constructor(level: LevelName, seed: string | number, memory?: Memory) {
    if (!isLevelName(level)) throw new RangeError(`The levels are ${LEVEL_NAMES.join(', ')}.`);
    this.#level = LEVELS[level];
    this.#seed = seed;
    this.#memory = memory;
  }

  /** The move for a view in which it is this machine's move. */
  decide(view: View): Action {
    if (view.turn === null) return { type: 'place', ships: this.place(view.rules) };
    return { type: 'fire', cells: this.aim(targetingOf(view, view.turn), view.volley) };
  }

  place(rules: Rules): Placement[] {
    return this.#level.place(rules, new Random(this.#seed, 'fleet'), memoryFor(rules, this.#memory));
  }

  aim(targeting: TargetingGrid, count: number): Cell[] {
    const random = new Random(this.#seed, 'shot', targeting.answers.length);
    const steady = new Random(this.#seed, 'game');
    return this.#level.aim(targeting, count, random, memoryFor(targeting.rules, this.#memory), steady);
  }
}

function memoryFor(rules: Rules, memory: Memory | undefined): Memory | undefined {
  return memory && sameRules(memory.rules, rules) ? memory : undefined;
}
