import type { Cell } from './cell.js';
import { Player } from './player.js';
import type { Refusal } from './refusal.js';
import { accept, refuse, type Result } from './result.js';
import type { Rules } from './rules.js';
import { otherSeat, type SeatNumber, type Shot } from './shot.js';
import { firesAgain } from './turns.js';
import type { Action, Ending, Pair, Phase, View, Writable } from './view.js';

/** An action that a game accepted, and the seat that took it. */
export interface TakenAction {
  readonly seat: SeatNumber;
  readonly action: Action;
}

/**
 * The referee of two players. A game is its list of actions: apply them again and it is the same game.
 * It keeps copies of what it is given, and all that it hands out is either a fresh copy or frozen.
 */
export class Game {
  readonly rules: Rules;
  readonly first: SeatNumber;
  readonly #players: Pair<Player>;
  readonly #actions: TakenAction[] = [];
  readonly #shots: Shot[] = [];
  #turn: SeatNumber;
  #end: { winner: SeatNumber; ending: Ending } | null = null;

  constructor(rules: Rules, first: SeatNumber = 0) {
    this.rules = frozenRules(rules);
    this.first = first;
    this.#players = [new Player(this.rules), new Player(this.rules)];
    this.#turn = first;
  }

  get phase(): Phase {
    if (this.#end) return 'over';
    return this.#players.every((player) => player.shipsAfloat > 0) ? 'playing' : 'placing';
  }

  /** Every accepted action, in order. Both fleets are in it, so it is for whoever referees, like a record. */
  get actions(): readonly TakenAction[] {
    return [...this.#actions];
  }

  /** Applies an action. A refused action changes nothing and costs no turn. */
  act(seat: SeatNumber, action: Action): Result<void, Refusal> {
    const result = this.#apply(seat, action);
    if (result.ok) this.#actions.push(Object.freeze({ seat, action: frozenAction(action) }));
    return result;
  }

  /** What a seat or a spectator may know: it lists what may be seen, and never deletes from the whole. */
  view(you: SeatNumber | null): View {
    const [a, b] = this.#players;
    const { phase } = this;
    const view: Writable<View> = {
      rules: this.rules,
      phase,
      you,
      first: this.first,
      placed: [a.hasPlaced, b.hasPlaced],
      turn: phase === 'playing' ? this.#turn : null,
      volley: phase === 'playing' ? this.#players[this.#turn].volleySize : 0,
      shots: [...this.#shots],
      winner: this.#end?.winner ?? null,
      ending: this.#end?.ending ?? null,
    };
    if (you !== null && this.#players[you].hasPlaced) view.fleet = this.#players[you].fleet;
    if (phase === 'over') view.fleets = [a.fleet, b.fleet];
    return view;
  }

  #apply(seat: SeatNumber, action: Action): Result<void, Refusal> {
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

  #fire(seat: SeatNumber, volley: readonly Cell[]): Result<void, Refusal> {
    if (this.phase === 'placing') return refuse({ code: 'not-started' });
    if (seat !== this.#turn) return refuse({ code: 'not-your-turn' });
    const enemy = this.#players[otherSeat(seat)];
    const answers = this.#players[seat].fireAt(enemy, volley);
    if (!answers.ok) return answers;

    for (const answer of answers.value) this.#shots.push(Object.freeze({ by: seat, ...answer }));
    if (enemy.shipsAfloat === 0) return this.#finish(seat, 'sunk');
    if (!firesAgain(this.rules, answers.value[0])) this.#turn = otherSeat(seat);
    return accept();
  }

  #finish(winner: SeatNumber, ending: Ending): Result<void, never> {
    this.#end = { winner, ending };
    return accept();
  }
}

// Copies that nobody can change, for a game to keep and to hand out. The originals are left as they were.

const knownRules = new WeakMap<Rules, Rules>();

/** Unchanged rules give the same copy again, since a machine keeps costly tables for each rules object. */
function frozenRules(rules: Rules): Rules {
  const known = knownRules.get(rules);
  if (known && JSON.stringify(known) === JSON.stringify(rules)) return known;
  const copy = Object.freeze({ ...rules, fleet: frozenList(rules.fleet) });
  knownRules.set(rules, copy);
  knownRules.set(copy, copy);
  return copy;
}

function frozenAction(action: Action): Action {
  if (action.type === 'place') return Object.freeze({ type: 'place', ships: frozenList(action.ships) });
  if (action.type === 'fire') return Object.freeze({ type: 'fire', cells: Object.freeze([...action.cells]) });
  return Object.freeze({ type: action.type });
}

function frozenList<Item extends object>(items: readonly Item[]): readonly Item[] {
  return Object.freeze(items.map((item) => Object.freeze({ ...item })));
}
