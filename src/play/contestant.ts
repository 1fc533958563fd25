import type { Cell } from '../game/cell.js';
import type { Rules } from '../game/rules.js';
import type { Placement } from '../game/berths.js';
import { type Answer, answersIn, type Heard, isReport, type Report } from '../game/shot.js';

/** What a player is told of one shot. Under totals the outcome is `unknown`, and a volley's last shot has its report. */
export interface ShotResult extends Answer {
  readonly report?: Report;
}

export function resultsOf(heard: Heard): readonly ShotResult[] {
  if (!isReport(heard)) return [heard];
  const answers = answersIn(heard);
  return answers.map((answer) => (answer === answers.at(-1) ? { ...answer, report: heard } : answer));
}

/** What a player is told once a game has ended. */
export interface Debrief {
  readonly won?: boolean;
  readonly drawn?: true;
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
  result(result: ShotResult): void;
  end(debrief: Debrief): void;
  /** Ends whatever it runs on. The next `start` brings it back. */
  close(): void;
}
