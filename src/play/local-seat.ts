import { Game } from '../game/game.js';
import { withMemory, type GameRecord, makeRecord } from '../game/record.js';
import { accept, refuse, type Result } from '../game/result.js';
import { scoreAfter } from '../game/score.js';
import { otherSeat } from '../game/shot.js';
import { isYourMove, type Pair } from '../game/view.js';
import { forfeits, requireLegal } from './forfeit.js';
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
  #failure: Error | undefined;
  #hints: number;
  /** The number of shots when a hint was last taken. */
  #hintedAt: number | undefined;
  #thinking = false;
  #left = false;

  /** The game may be new or resumed. `earlierWins` is the score before it, and `hints` those taken in it. */
  constructor(
    game: Game,
    opponentFor: (round: number) => Opponent,
    earlierWins: Pair<number> = [0, 0],
    hints: number = 0,
  ) {
    this.#hints = hints;
    this.#game = game;
    this.#opponentFor = opponentFor;
    this.#earlierWins = earlierWins;
    this.#opponent = opponentFor(this.#round);
    void this.#letOpponentMove();
  }

  get view(): SeatView {
    const view = this.#game.view(PLAYER);
    const score = scoreAfter(this.#earlierWins, view.winner);
    return { ...view, round: this.#round, score, forfeit: this.#forfeit };
  }

  get failure(): Error | undefined {
    return this.#failure;
  }

  /** The whole game, for saving. Screens don't get this: it is no part of `Seat`. */
  get record(): GameRecord {
    const record = makeRecord(this.#game, [{ kind: 'person' }, this.#opponent.participant]);
    return withMemory({ ...record, seat: PLAYER, hints: this.#hints }, this.#opponent.remembered);
  }

  act(action: SeatAction): Promise<Result<void, SeatRefusal>> {
    const result = action.type === 'rematch' ? this.#rematch() : this.#game.act(PLAYER, action);
    if (result.ok) {
      this.#announce();
      void this.#letOpponentMove();
    }
    return Promise.resolve(result);
  }

  noteHint(): void {
    const { shots, phase } = this.view;
    if (phase !== 'playing' || shots.length === this.#hintedAt) return;
    this.#hintedAt = shots.length;
    this.#hints++;
    this.#announce();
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
    this.#failure = undefined;
    this.#hints = 0;
    this.#hintedAt = undefined;
    this.#thinking = false;
    this.#left = false;
    return accept();
  }

  async #letOpponentMove(): Promise<void> {
    const game = this.#game;
    // The player may resign or walk away while the opponent thinks.
    const stillSeated = (): boolean => game === this.#game && !this.#left;
    while (stillSeated() && !this.#thinking && isYourMove(game.view(OPPONENT))) {
      this.#thinking = true;
      try {
        const action = await this.#opponent.move(game.view(OPPONENT));
        if (!stillSeated()) return;
        requireLegal(game.act(OPPONENT, action));
      } catch (error) {
        if (!stillSeated()) return;
        this.#stopOpponent(error);
      }
      this.#thinking = false;
      this.#announce();
    }
  }

  #stopOpponent(error: unknown): void {
    if (forfeits(this.#opponent.participant, error)) {
      this.#forfeit = error.message;
      this.#game.act(OPPONENT, { type: 'forfeit' });
    } else {
      this.#failure = error instanceof Error ? error : new Error(String(error));
    }
  }

  #announce(): void {
    if (this.#game.phase === 'over' || this.#failure) this.#dismissOpponent();
    for (const listener of [...this.#listeners]) listener();
  }

  #dismissOpponent(): void {
    if (!this.#left) this.#opponent.leave?.(this.#game.view(OPPONENT));
    this.#left = true;
  }
}
