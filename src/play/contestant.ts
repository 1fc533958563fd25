import type { Cell } from '../game/cell.js';
import type { Rules } from '../game/rules.js';
import type { Placement } from '../game/berths.js';
import type { Answer } from '../game/shot.js';

/** What a player is told once a game has ended. */
export interface Debrief {
  readonly won?: boolean;
  /** Why either side forfeited. */
  readonly reason?: string;
  /** The opponent's ships. */
  readonly fleet?: readonly Placement[];
  /** The cells that the opponent fired at, in order. */
  readonly shots?: readonly Cell[];
}

/** The bot protocol as an interface. Built-in levels and outside programs both play through it. */
export interface Contestant {
  /** Games with the same `opponent` are against the same player. Without one, a game is from nothing. */
  start(rules: Rules, seed: number, opponent?: string): void;
  place(): Promise<readonly Placement[]>;
  shoot(count: number): Promise<readonly Cell[]>;
  result(answer: Answer): void;
  end(debrief: Debrief): void;
  /** Ends whatever it runs on. The next `start` brings it back. */
  close(): void;
}
