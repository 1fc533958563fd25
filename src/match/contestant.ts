import type { Cell } from '../game/cell.js';
import type { Rules } from '../game/rules.js';
import type { Placement } from '../game/ship.js';
import type { Answer } from '../game/shot.js';

/** The bot protocol as an interface. Built-in levels and outside programs both play through it. */
export interface Contestant {
  start(rules: Rules, seed: number): void;
  place(): Promise<readonly Placement[]>;
  shoot(count: number): Promise<readonly Cell[]>;
  result(answer: Answer): void;
  end(outcome: { won?: boolean; reason?: string }): void;
  /** Ends whatever it runs on. The next `start` brings it back. */
  close(): void;
}
