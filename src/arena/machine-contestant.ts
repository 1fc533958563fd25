import type { Cell } from '../game/cell.js';
import { type Rules, rulesKey } from '../game/rules.js';
import type { Placement } from '../game/berths.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import type { LevelName } from '../machine/levels/level.js';
import { Machine } from '../machine/machine.js';
import { type Lesson, type Memory, remember } from '../machine/memory/memory.js';
import type { Contestant, Debrief, ShotResult } from '../play/contestant.js';

interface Playing {
  readonly machine: Promise<Machine>;
  readonly targeting: TargetingGrid;
  /** Only if there is something to learn of them. */
  readonly opponent?: string;
  ownFleet?: readonly Placement[];
}

export class MachineContestant implements Contestant {
  readonly #level: LevelName;
  readonly #memories: OpponentMemories;
  #playing: Playing | undefined;

  constructor(level: LevelName, memories: OpponentMemories = new Memories()) {
    this.#level = level;
    this.#memories = memories;
  }

  start(rules: Rules, seed: number | string, named?: string): void {
    const opponent = this.#level === 'admiral' ? named : undefined;
    const memory = opponent === undefined ? undefined : this.#memories.recall(opponent, rules);
    const machine = Promise.resolve(memory).then((recalled) => new Machine(this.#level, seed, recalled));
    this.#playing = { machine, targeting: new TargetingGrid(rules), opponent };
  }

  async place(): Promise<Placement[]> {
    const game = this.#game;
    const fleet = (await game.machine).place(game.targeting.rules);
    game.ownFleet = fleet;
    return fleet;
  }

  async shoot(count: number): Promise<Cell[]> {
    const { machine, targeting } = this.#game;
    const cells = (await machine).aim(targeting, count);
    // Another referee may ask for more cells than are worth a shot.
    const spare = cells.length < count ? targeting.grid.cells.filter((cell) => targeting.isKnownEmpty(cell)) : [];
    return [...cells, ...spare].slice(0, count);
  }

  result({ report, ...answer }: ShotResult): void {
    const { targeting } = this.#game;
    const aimed = targeting.checkAim(report?.cells ?? [answer.cell]);
    if (!aimed.ok) throw new Error(`${aimed.refusal.cell} is off the grid or already answered`);
    targeting.record(report ?? answer);
  }

  end({ fleet, shots }: Debrief): void {
    const ended = this.#playing;
    this.#playing = undefined;
    if (ended?.opponent === undefined) return;
    const { opponent, ownFleet, targeting } = ended;
    const { rules, answers } = targeting;
    const lesson = { rules, fleet, shots, ownFleet, ownShots: answers.map(({ cell }) => cell) };
    this.#memories.learn(opponent, lesson);
  }

  close(): void {
    this.#playing = undefined;
  }

  get #game(): Playing {
    if (!this.#playing) throw new Error('no game has been started');
    return this.#playing;
  }
}

/** Room for a large class, each pupil under a few sets of rules. */
export const MEMORIES_KEPT = 256;

/** Where the admiral keeps what it learns of each opponent. */
export interface OpponentMemories {
  recall(opponent: string, rules: Rules): Memory | undefined | Promise<Memory | undefined>;
  learn(opponent: string, lesson: Lesson): void;
}

/** A memory for each opponent and rule set. When there are too many, the least recently used goes. */
export class Memories implements OpponentMemories {
  /** In the order of their last use. */
  readonly #kept = new Map<string, Memory>();

  recall(opponent: string, rules: Rules): Memory | undefined {
    const memory = this.#kept.get(keyOf(opponent, rules));
    if (memory) this.keep(opponent, rules, memory);
    return memory;
  }

  learn(opponent: string, lesson: Lesson): void {
    this.keep(opponent, lesson.rules, remember(this.recall(opponent, lesson.rules), lesson));
  }

  keep(opponent: string, rules: Rules, memory: Memory): void {
    const key = keyOf(opponent, rules);
    this.#kept.delete(key);
    this.#kept.set(key, memory);
    const [oldest] = this.#kept.keys();
    if (this.#kept.size > MEMORIES_KEPT) this.#kept.delete(oldest);
  }
}

function keyOf(opponent: string, rules: Rules): string {
  return JSON.stringify([opponent, rulesKey(rules)]);
}
