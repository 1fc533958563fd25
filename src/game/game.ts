import type { Cell } from './cell.js';
import { Player } from './player.js';
import type { Refusal } from './refusal.js';
import { accept, refuse, type Result } from './result.js';
import type { Rules } from './rules.js';
import { otherSeat, type SeatNumber, type Shot } from './shot.js';
import type { Action, Ending, Pair, Phase, View } from './view.js';

/** The referee of two players. A game is its list of actions: apply them again and it is the same game. */
export class Game {
  readonly rules: Rules;
  readonly first: SeatNumber;
  readonly #players: Pair<Player>;
  readonly #shots: Shot[] = [];
  #turn: SeatNumber;
  #end: { winner: SeatNumber; ending: Ending } | null = null;

  constructor(rules: Rules, first: SeatNumber = 0) {
    this.rules = rules;
    this.first = first;
    this.#players = [new Player(rules), new Player(rules)];
    this.#turn = first;
  }

  get phase(): Phase {
    if (this.#end) return 'over';
    return this.#players.every((player) => player.shipsAfloat > 0) ? 'playing' : 'placing';
  }

  /** Applies an action. A refused action changes nothing and costs no turn. */
  act(seat: SeatNumber, action: Action): Result<void, Refusal> {
    if (this.#end) return refuse({ code: 'game-over' });
    switch (action.type) {
      case 'place':
        return this.#players[seat].place(action.ships);
      case 'fire':
        return this.#fire(seat, action.cells);
      case 'resign':
        return this.#finish(otherSeat(seat), 'resigned');
      case 'forfeit':
        return this.#finish(otherSeat(seat), 'forfeit');
      default:
        // For callers without types.
        throw new TypeError('An action’s type is place, fire, resign or forfeit.');
    }
  }

  /** The one way out for what a game knows: it lists what may be seen, and never deletes from the whole. */
  view(you: SeatNumber | null): View {
    const [a, b] = this.#players;
    const { phase } = this;
    const fleets = [a.fleet, b.fleet] as const;
    return {
      rules: this.rules,
      phase,
      you,
      first: this.first,
      placed: [fleets[0].length > 0, fleets[1].length > 0],
      turn: phase === 'playing' ? this.#turn : null,
      volley: phase === 'playing' ? this.#players[this.#turn].volleySize : 0,
      shots: [...this.#shots],
      winner: this.#end?.winner ?? null,
      ending: this.#end?.ending ?? null,
      ...(you !== null && fleets[you].length > 0 && { fleet: fleets[you] }),
      ...(phase === 'over' && { fleets }),
    };
  }

  #fire(seat: SeatNumber, volley: readonly Cell[]): Result<void, Refusal> {
    if (this.phase === 'placing') return refuse({ code: 'not-started' });
    if (seat !== this.#turn) return refuse({ code: 'not-your-turn' });
    const enemy = this.#players[otherSeat(seat)];
    const answers = this.#players[seat].fireAt(enemy, volley);
    if (!answers.ok) return answers;

    for (const answer of answers.value) this.#shots.push({ by: seat, ...answer });
    if (enemy.shipsAfloat === 0) return this.#finish(seat, 'sunk');
    const again = this.rules.turns === 'again-on-hit' && answers.value[0].outcome !== 'miss';
    if (!again) this.#turn = otherSeat(seat);
    return accept();
  }

  #finish(winner: SeatNumber, ending: Ending): Result<void, never> {
    this.#end = { winner, ending };
    return accept();
  }
}
