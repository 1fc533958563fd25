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

/** A contestant broke the protocol or the rules. The message is the reason. */
export class Forfeit extends Error {
  static forRefusal({ code, ...details }: { code: string }): Forfeit {
    return new Forfeit(`made an illegal move (${[code, ...Object.values<unknown>(details)].join(' ')})`);
  }
}
