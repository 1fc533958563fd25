import type { Cell } from '../game/cell.js';
import type { Rules } from '../game/rules.js';
import type { Placement } from '../game/ship.js';
import type { Answer } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import type { LevelName } from '../machine/level-names.js';
import { Machine } from '../machine/machine.js';
import type { Contestant } from '../match/contestant.js';

export class MachineContestant implements Contestant {
  readonly #level: LevelName;
  #playing: { machine: Machine; targeting: TargetingGrid } | undefined;

  constructor(level: LevelName) {
    this.#level = level;
  }

  start(rules: Rules, seed: number | string): void {
    this.#playing = { machine: new Machine(this.#level, seed), targeting: new TargetingGrid(rules) };
  }

  place(): Promise<Placement[]> {
    return Promise.resolve(this.#game.machine.place(this.#game.targeting.rules));
  }

  shoot(count: number): Promise<Cell[]> {
    const { machine, targeting } = this.#game;
    const cells = machine.aim(targeting, count);
    // Another referee may ask for more cells than are worth a shot.
    const spare = cells.length < count ? targeting.grid.cells.filter((cell) => targeting.isKnownEmpty(cell)) : [];
    return Promise.resolve([...cells, ...spare].slice(0, count));
  }

  result(answer: Answer): void {
    const { targeting } = this.#game;
    if (!targeting.checkAim([answer.cell]).ok) throw new Error(`${answer.cell} is off the grid or already answered`);
    targeting.record(answer);
  }

  end(): void {
    this.#playing = undefined;
  }

  close(): void {
    this.end();
  }

  get #game(): { machine: Machine; targeting: TargetingGrid } {
    if (!this.#playing) throw new Error('no game has been started');
    return this.#playing;
  }
}
