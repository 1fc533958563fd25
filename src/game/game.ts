import type { Placement } from './berths.js';
import type { Cell } from './cell.js';
import { frozen, frozenRules } from './frozen.js';
import { type Fired, firedSince, type Log, note } from './log.js';
import { Player } from './player.js';
import type { Refusal } from './refusal.js';
import { accept, refuse, type Result } from './result.js';
import type { Rules } from './rules.js';
import { otherSeat, type SeatNumber } from './shot.js';
import { callsVolleys, firesAgain, isSalvo, tellsTotals } from './turns.js';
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
  readonly #log: Log = { shots: [], reports: [] };
  #turn: SeatNumber;
  /** The shots left in this turn. */
  #left = 0;
  /** The shots that the second seat had when this round began. */
  #reply = 0;
  #end: { winner: SeatNumber | null; ending: Ending } | null = null;

  constructor(rules: Rules, first: SeatNumber = 0) {
    this.rules = frozenRules(rules);
    this.first = first;
    this.#players = [new Player(this.rules), new Player(this.rules)];
    this.#turn = first;
  }

  get phase(): Phase {
    if (this.#end) return 'over';
    return this.#players.every((player) => player.hasPlaced) ? 'playing' : 'placing';
  }

  /** Every accepted action, in order. Both fleets are in it, so it is for whoever referees, like a record. */
  get actions(): readonly TakenAction[] {
    return [...this.#actions];
  }

  /** Applies an action. A refused action changes nothing and costs no turn. */
  act(seat: SeatNumber, action: Action): Result<void, Refusal> {
    const result = this.#apply(seat, action);
    if (result.ok) this.#actions.push(Object.freeze({ seat, action: Object.freeze(this.#asTaken(seat, action)) }));
    return result;
  }

  /** What the latest action fired, if the game had `start` shots before it. */
  firedSince(start: number): Fired {
    return firedSince(this.#log, start);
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
      volley: phase === 'playing' ? this.#due : 0,
      shots: [...this.#log.shots],
      winner: this.#end?.winner ?? null,
      ending: this.#end?.ending ?? null,
    };
    if (tellsTotals(this.rules)) view.reports = [...this.#log.reports];
    if (isSalvo(this.rules) && !callsVolleys(this.rules)) view.left = phase === 'playing' ? this.#left : 0;
    if (you !== null && this.#players[you].hasPlaced) view.fleet = this.#players[you].fleet;
    if (phase === 'over') view.fleets = [a.fleet, b.fleet];
    return view;
  }

  /** How many cells the next call must have. */
  get #due(): number {
    return callsVolleys(this.rules) ? this.#left : 1;
  }

  /** Only the fields of an action, and its ships as a view gives them. */
  #asTaken(seat: SeatNumber, action: Action): Action {
    if (action.type === 'place') return { type: 'place', ships: frozen(this.#players[seat].fleet) };
    return action.type === 'fire' ? { type: 'fire', cells: Object.freeze([...action.cells]) } : { type: action.type };
  }

  #apply(seat: SeatNumber, action: Action): Result<void, Refusal> {
    if (this.#end) return refuse({ code: 'game-over' });
    switch (action.type) {
      case 'place':
        return this.#place(seat, action.ships);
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

  #place(seat: SeatNumber, ships: readonly Placement[]): Result<void, Refusal> {
    const placed = this.#players[seat].place(ships);
    if (placed.ok && this.phase === 'playing') this.#beginTurn(this.first);
    return placed;
  }

  #fire(seat: SeatNumber, volley: readonly Cell[]): Result<void, Refusal> {
    if (this.phase === 'placing') return refuse({ code: 'not-started' });
    if (seat !== this.#turn) return refuse({ code: 'not-your-turn' });
    if (volley.length !== this.#due) return refuse({ code: 'wrong-count', expected: this.#due });
    const [shooter, enemy] = [this.#players[seat], this.#players[otherSeat(seat)]];
    const told = shooter.fireAt(enemy, volley);
    if (!told.ok) return told;

    for (const heard of told.value) note(this.#log, seat, heard);
    if (!firesAgain(this.rules, told.value[0])) this.#left -= volley.length;
    // A hit may show the cells that were left for the rest of the turn to be empty.
    if (this.#left > 1) this.#left = Math.min(this.#left, shooter.openCount);
    if (this.#left === 0 || enemy.shipsAfloat === 0) this.#endTurn();
    return accept();
  }

  #beginTurn(seat: SeatNumber): void {
    const { equalTurns } = this.rules;
    this.#turn = seat;
    this.#left = equalTurns && seat !== this.first ? this.#reply : this.#players[seat].volleySize;
    if (equalTurns && seat === this.first) this.#reply = this.#players[otherSeat(seat)].volleySize;
  }

  #endTurn(): void {
    const [a, b] = this.#players.map((player) => player.shipsAfloat > 0);
    const replyIsOwed = this.rules.equalTurns && this.#turn === this.first;
    if (replyIsOwed || (a && b)) this.#beginTurn(otherSeat(this.#turn));
    else if (a || b) this.#finish(a ? 0 : 1, 'sunk');
    else this.#finish(null, 'draw');
  }

  #finish(winner: SeatNumber | null, ending: Ending): Result<void, never> {
    this.#end = { winner, ending };
    return accept();
  }
}
