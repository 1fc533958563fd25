import type { Participant } from '../game/record.js';
import type { Action, View } from '../game/view.js';

/** Whoever sits across from a local seat, for one game. */
export interface Opponent {
  /** How the record lists it. */
  readonly participant: Participant;
  /** Rejecting, or choosing an illegal action, forfeits the game. */
  move(view: View): Promise<Action>;
  /** Called with the last view, once the game is over or abandoned. */
  leave?(view: View): void;
}
