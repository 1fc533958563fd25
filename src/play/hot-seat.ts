import { Game } from '../game/game.js';
import { type GameRecord, makeRecord } from '../game/record.js';
import { accept, refuse, type Result } from '../game/result.js';
import { scoreAfter } from '../game/score.js';
import { otherSeat, type SeatNumber } from '../game/shot.js';
import type { Pair } from '../game/view.js';
import type { Seat, SeatAction, SeatRefusal, SeatView } from './seat.js';

/**
 * `covered`: nobody holds the screen. `open`: the player whose move it is holds it, or the game is over.
 * `fired`: a player's turn has ended, and they are looking at its result.
 */
export type ScreenState = 'covered' | 'open' | 'fired';

/** Whether a record is of two people at one screen. One that was played online is kept by one of its seats. */
export function isHotSeat({ players }: Pick<GameRecord, 'players'>, keeper: SeatNumber | null | undefined): boolean {
  return players.every(({ kind }) => kind === 'person') && typeof keeper !== 'number';
}

/**
 * Both seats of a match, taken in turn at one screen. Its view is that of whoever holds the screen, and under the
 * cover a spectator's, so a screen is never handed a fleet that it must hide. Who holds it is never stored: a game
 * that is opened again begins covered.
 */
export class HotSeat implements Seat {
  readonly #listeners = new Set<() => void>();
  #game: Game;
  #earlierWins: Pair<number>;
  #holder: SeatNumber | null;

  /** The game may be new or resumed. `earlierWins` is the score before it. */
  constructor(game: Game, earlierWins: Pair<number> = [0, 0]) {
    this.#game = game;
    this.#earlierWins = earlierWins;
    this.#holder = game.view(null).winner;
  }

  get view(): SeatView {
    const view = this.#game.view(this.#holder);
    const round = this.#earlierWins[0] + this.#earlierWins[1] + 1;
    return { ...view, round, score: scoreAfter(this.#earlierWins, view.winner) };
  }

  /** The whole game, for saving. It is kept by neither seat. */
  get record(): GameRecord {
    return { ...makeRecord(this.#game, [{ kind: 'person' }, { kind: 'person' }]), seat: null };
  }

  /** Whose move it is. Seat 0 places first. */
  get due(): SeatNumber {
    const { turn, placed } = this.#game.view(null);
    return turn ?? (placed[0] ? 1 : 0);
  }

  get screen(): ScreenState {
    if (this.#holder === null) return 'covered';
    return this.#game.phase === 'over' || this.#holder === this.due ? 'open' : 'fired';
  }

  /** Takes the screen from its holder. A finished game has no secrets, and stays open. */
  cover(): void {
    if (this.#holder !== null && this.#game.phase !== 'over') this.#giveTo(null);
  }

  /** Gives a covered screen to the player whose move it is. The screen never changes hands but by way of the cover. */
  uncover(): void {
    if (this.#holder === null) this.#giveTo(this.due);
  }

  act(action: SeatAction): Promise<Result<void, SeatRefusal>> {
    return Promise.resolve(action.type === 'rematch' ? this.#rematch() : this.#move(action));
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#listeners.clear();
  }

  #move(action: Exclude<SeatAction, { type: 'rematch' }>): Result<void, SeatRefusal> {
    if (this.#holder === null) return refuse({ code: 'not-your-turn' });
    const result = this.#game.act(this.#holder, action);
    if (!result.ok) return result;
    // Placing has no result to look at.
    const handsOver = action.type === 'place' && this.due !== this.#holder;
    this.#giveTo(handsOver ? null : this.#holder);
    return result;
  }

  #rematch(): Result<void, SeatRefusal> {
    if (this.#game.phase !== 'over') return refuse({ code: 'not-over' });
    this.#earlierWins = this.view.score;
    this.#game = new Game(this.#game.rules, otherSeat(this.#game.first));
    this.#giveTo(null);
    return accept();
  }

  #giveTo(holder: SeatNumber | null): void {
    this.#holder = holder;
    for (const listener of [...this.#listeners]) listener();
  }
}
