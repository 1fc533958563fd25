// The games as a program gets them: each checks its arguments, and then asks the game that the product itself uses.

import type { Placement } from '../game/berths.js';
import type { Cell } from '../game/cell.js';
import { Game as TrustingGame, type TakenAction } from '../game/game.js';
import type { Fired } from '../game/log.js';
import { OceanGrid } from '../game/ocean-grid.js';
import { Practice as TrustingPractice } from '../game/practice.js';
import type { Refusal as GameRefusal } from '../game/refusal.js';
import { accept, refuse, type Result } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import type { SeatNumber } from '../game/shot.js';
import type { Action, Phase, View } from '../game/view.js';
import {
  bad,
  type BadArgument,
  explainWrongFleet,
  faultInAction,
  faultInCells,
  faultInShips,
  isSeat,
  throwIf,
} from './arguments.js';
import { describeRefusal } from './describe-refusal.js';
import { requireRules } from './rules.js';

/** Why an action was turned down. */
export type Refusal = GameRefusal | BadArgument;

const A_SEAT = 'the number 0 or 1';

/** The referee of two seats. It keeps copies of what it is given, and what it hands out is a copy or frozen. */
export class Game {
  readonly #game: TrustingGame;
  #shots = 0;

  constructor(rules: Rules, first: SeatNumber = 0) {
    const sound = requireRules(rules);
    if (!isSeat(first)) throwIf(bad('first', A_SEAT));
    this.#game = new TrustingGame(sound, first);
  }

  get rules(): Rules {
    return this.#game.rules;
  }

  get first(): SeatNumber {
    return this.#game.first;
  }

  get phase(): Phase {
    return this.#game.phase;
  }

  /** Every accepted action, in order. Both fleets are in it. */
  get actions(): readonly TakenAction[] {
    return this.#game.actions;
  }

  /** Applies an action, and gives the shots that it made. A refused action changes nothing and costs no turn. */
  act(seat: SeatNumber, action: Action): Result<Fired, Refusal> {
    const fault = isSeat(seat) ? faultInAction(action, this.rules) : bad('seat', A_SEAT);
    if (fault) return refuse(fault);
    const acted = this.#game.act(seat, action);
    if (!acted.ok) {
      const wrongFleet = action.type === 'place' && acted.refusal.code === 'wrong-fleet';
      return wrongFleet ? refuse(explainWrongFleet('ships', action.ships, this.rules)) : acted;
    }
    const fired = this.#game.firedSince(this.#shots);
    this.#shots += fired.shots.length;
    return accept(fired);
  }

  /** What a seat may know, or a spectator for `null`. */
  view(seat: SeatNumber | null): View {
    if (seat !== null && !isSeat(seat)) throwIf(bad('seat', `${A_SEAT}, or null for a spectator`));
    return this.#game.view(seat);
  }

  /** The same position, in a game that goes its own way. */
  copy(): Game {
    const copy = new Game(this.rules, this.first);
    for (const { seat, action } of this.actions) copy.#game.act(seat, action);
    copy.#shots = this.#shots;
    return copy;
  }
}

/** A game for one shooter, in seat 0. Nothing fires back, so a salvo never loses a gun. */
export class Practice {
  readonly #practice: TrustingPractice;

  constructor(rules: Rules, fleet: readonly Placement[]) {
    const sound = requireRules(rules);
    throwIf(faultInShips('fleet', fleet, sound));
    const ocean = OceanGrid.withFleet(sound, fleet);
    if (!ocean.ok) {
      const cause = ocean.refusal.code === 'wrong-fleet' ? explainWrongFleet('fleet', fleet, sound) : ocean.refusal;
      throw new TypeError(describeRefusal(cause), { cause });
    }
    this.#practice = new TrustingPractice(sound, ocean.value);
  }

  get rules(): Rules {
    return this.#practice.rules;
  }

  /** `playing`, and `over` once the fleet is sunk. */
  get phase(): Phase {
    return this.#practice.phase;
  }

  /** How many cells the next `fire` must have. */
  get volley(): number {
    return this.#practice.volley;
  }

  /** The turns begun. Outside a salvo each shot is one. */
  get turns(): number {
    return this.#practice.turns;
  }

  /** Fires `volley` cells. A refused call changes nothing. */
  fire(cells: readonly Cell[]): Result<Fired, Refusal> {
    const fault = faultInCells('cells', cells);
    return fault ? refuse(fault) : this.#practice.fire(cells);
  }

  /** What the shooter may know. No ship is in it until the end. */
  view(): View {
    return this.#practice.view();
  }

  /** The same position, in a game that goes its own way. */
  copy(): Practice {
    const copy = new Practice(this.rules, this.#practice.fleet);
    for (const cells of this.#practice.calls) copy.#practice.fire(cells);
    return copy;
  }
}
