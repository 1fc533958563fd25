import type { Participant } from '../game/record.js';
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
