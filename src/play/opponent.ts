import type { Participant } from '../game/record.js';
import type { Refusal } from '../game/refusal.js';
import type { Result } from '../game/result.js';
import type { Action, View } from '../game/view.js';

/** Whoever sits across from a local seat, for one game. */
export interface Opponent {
  /** How the record lists it. */
  readonly participant: Participant;
  /** A bot forfeits by rejecting with a `Forfeit`, or by an illegal action. Any other fault leaves the game unfinished. */
  move(view: View): Promise<Action>;
  /** Called with the last view, once the game is over or abandoned. */
  leave?(view: View): void;
}

/** The kind of thing that a program did wrong: against the rules, or against the protocol. */
export type Fault =
  | Exclude<Refusal, { readonly code: 'wrong-count' }>
  | { readonly code: 'wrong-count' | 'late' | 'exit' | 'flood' | 'bad-line' | 'bad-field' };

/** A program broke the protocol or the rules. The message is the reason. */
export class Forfeit extends Error {
  readonly fault: Fault | undefined;

  constructor(reason: string, fault?: Fault) {
    super(reason);
    this.fault = fault;
  }

  static forRefusal(refusal: Fault): Forfeit {
    const { code, ...details } = refusal;
    return new Forfeit(`made an illegal move (${[code, ...Object.values<unknown>(details)].join(' ')})`, refusal);
  }
}

/** Throws a `Forfeit` if the rules refused a program's move. */
export function requireLegal(result: Result<unknown, Refusal>): void {
  if (!result.ok) throw Forfeit.forRefusal(result.refusal);
}

/** Whether an error loses the game. Only a bot forfeits: anything else is a fault of our own. */
export function forfeits({ kind }: Participant, error: unknown): error is Forfeit {
  return kind === 'bot' && error instanceof Forfeit;
}
