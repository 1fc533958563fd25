import { Game } from '../game/game.js';
import { type GameRecord, makeRecord } from '../game/record.js';
import { accept, refuse, type Result } from '../game/result.js';
import { otherSeat } from '../game/shot.js';
import { isYourMove, type Pair } from '../game/view.js';
import type { Opponent } from './opponent.js';
import type { Seat, SeatAction, SeatRefusal, SeatView } from './seat.js';

const PLAYER = 0;
const OPPONENT = 1;

/** Seat 0 of a match that is refereed in this process. */
export class LocalSeat implements Seat {
  readonly #opponentFor: (round: number) => Opponent;
  readonly #listeners = new Set<() => void>();
  #game: Game;
  #opponent: Opponent;
  #earlierWins: Pair<number>;
  #forfeit: string | undefined;
  #thinking = false;
  #left = false;

  /** The game may be new or resumed. `earlierWins` is the score before it. */
  constructor(game: Game, opponentFor: (round: number) => Opponent, earlierWins: Pair<number> = [0, 0]) {
    this.#game = game;
    this.#opponentFor = opponentFor;
    this.#earlierWins = earlierWins;
    this.#opponent = opponentFor(this.#round);
    void this.#letOpponentMove();
  }

  get view(): SeatView {
    const view = this.#game.view(PLAYER);
    const [mine, theirs] = this.#earlierWins;
    const score = [mine + Number(view.winner === PLAYER), theirs + Number(view.winner === OPPONENT)] as const;
    return { ...view, round: this.#round, score, forfeit: this.#forfeit };
  }

  /** The whole game, for saving. Screens don't get this: it is no part of `Seat`. */
  get record(): GameRecord {
    return makeRecord(this.#game, [{ kind: 'person' }, this.#opponent.participant]);
  }

  act(action: SeatAction): Promise<Result<void, SeatRefusal>> {
    const result = action.type === 'rematch' ? this.#rematch() : this.#game.act(PLAYER, action);
    if (result.ok) {
      this.#announce();
      void this.#letOpponentMove();
    }
    return Promise.resolve(result);
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#listeners.clear();
    this.#dismissOpponent();
  }

  get #round(): number {
    return this.#earlierWins[0] + this.#earlierWins[1] + 1;
  }

  #rematch(): Result<void, SeatRefusal> {
    if (this.#game.phase !== 'over') return refuse({ code: 'not-over' });
    this.#earlierWins = this.view.score;
    this.#game = new Game(this.#game.rules, otherSeat(this.#game.first));
    this.#opponent = this.#opponentFor(this.#round);
    this.#forfeit = undefined;
    this.#thinking = this.#left = false;
    return accept();
  }

  async #letOpponentMove(): Promise<void> {
    const game = this.#game;
    while (!this.#thinking && !this.#left && isYourMove(game.view(OPPONENT))) {
      this.#thinking = true;
      const move = await this.#opponent.move(game.view(OPPONENT)).catch((error: Error) => error.message);
      // The player may have resigned or walked away meanwhile.
      if (game !== this.#game || this.#left) return;
      this.#thinking = false;
      if (typeof move === 'string') this.#disqualify(move);
      else {
        const result = game.act(OPPONENT, move);
        if (!result.ok) this.#disqualify(`made an illegal move (${Object.values(result.refusal).join(' ')})`);
      }
      this.#announce();
    }
  }

  #disqualify(reason: string): void {
    this.#forfeit = reason;
    this.#game.act(OPPONENT, { type: 'forfeit' });
  }

  #announce(): void {
    if (this.#game.phase === 'over') this.#dismissOpponent();
    for (const listener of [...this.#listeners]) listener();
  }

  #dismissOpponent(): void {
    if (!this.#left) this.#opponent.leave?.(this.#game.view(OPPONENT));
    this.#left = true;
  }
}
