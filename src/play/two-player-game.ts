import { Game } from '../game/game.js';
import { type GameRecord, makeRecord } from '../game/record.js';
import { accept, refuse, type Result } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import { nameSchema } from '../game/schemas.js';
import type { SeatNumber } from '../game/shot.js';
import type { Pair, View } from '../game/view.js';
import { LocalGame, type Saver, type Snapshot } from './local-game.js';
import type { SeatAction, SeatRefusal, SeatView } from './seat.js';

/**
 * `covered`: nobody holds the screen. `open`: the player whose move it is holds it, or the game is over.
 * `fired`: a player's turn has ended, and they are looking at its result.
 */
export type ScreenState = 'covered' | 'open' | 'fired';

/** Whose move it is. Seat 0 places first. */
export function dueIn({ turn, placed }: View): SeatNumber {
  return turn ?? (placed[0] ? 1 : 0);
}

export function namesIn({ players }: Pick<GameRecord, 'players'>): Pair<string | undefined> {
  const [first, second] = players.map((player) => (player.kind === 'person' ? player.name : undefined));
  return [first, second];
}

/**
 * Both seats of a match, taken in turn at one screen. Its view is that of whoever holds the screen, and under the
 * cover a spectator's, so a screen is never handed a fleet that it must hide. Who holds it is never stored: a game
 * that is opened again begins covered.
 */
export class TwoPlayerGame extends LocalGame {
  #holder: SeatNumber | null;
  #names: Pair<string | undefined>;

  constructor(snapshot: Snapshot, saver: Saver) {
    super(snapshot, saver);
    this.#names = namesIn(snapshot.record);
    this.#holder = this.#holderAtEnd;
  }

  /** The first game of a match. The players place their fleets in it. */
  static begin(rules: Rules, saver: Saver): Snapshot {
    const record = makeRecord(new Game(rules), [{ kind: 'person' }, { kind: 'person' }]);
    return { id: saver.newId(), record, earlierWins: [0, 0] };
  }

  get view(): SeatView {
    return { ...this.viewFor(this.#holder), givenNames: this.#names };
  }

  get due(): SeatNumber {
    return dueIn(this.game.view(null));
  }

  get screen(): ScreenState {
    const { due } = this;
    if (this.#holder === null) return 'covered';
    return this.game.phase === 'over' || this.#holder === due ? 'open' : 'fired';
  }

  /** Takes the screen from its holder. A finished game has no secrets, and stays open. */
  cover(): void {
    if (this.#holder !== null && this.game.phase !== 'over') this.#giveTo(null);
  }

  /** Gives a covered screen to the player whose move it is. The screen never changes hands but by way of the cover. */
  uncover(): void {
    if (this.#holder === null) this.#giveTo(this.due);
  }

  /** Names a player for the rest of the match, or with no text takes the name away. False if it can't be a name. */
  rename(seat: SeatNumber, text: string): boolean {
    const name = text.trim().replace(/\s+/g, ' ') || undefined;
    if (name && !nameSchema.safeParse(name).success) return false;
    this.#names = seat === 0 ? [name, this.#names[1]] : [this.#names[0], name];
    this.saveAndAnnounce();
    return true;
  }

  act(action: SeatAction): Promise<Result<void, SeatRefusal>> {
    const result = action.type === 'rematch' ? this.#rematch() : this.#move(action);
    if (result.ok) this.saveAndAnnounce();
    return Promise.resolve(result);
  }

  /** It is kept by neither seat. */
  protected record(): GameRecord {
    const [first, second] = this.#names.map((name) => ({ kind: 'person', name }) as const);
    return { ...makeRecord(this.game, [first, second]), seat: null };
  }

  /** Both read the result, so it is always seen from the first player's side. */
  get #holderAtEnd(): SeatNumber | null {
    return this.game.phase === 'over' ? 0 : null;
  }

  #move(action: Exclude<SeatAction, { type: 'rematch' }>): Result<void, SeatRefusal> {
    if (this.#holder === null) return refuse({ code: 'not-your-turn' });
    const result = this.game.act(this.#holder, action);
    // Placing has no result to look at.
    if (action.type === 'place' && this.due !== this.#holder) this.#holder = null;
    this.#holder = this.#holderAtEnd ?? this.#holder;
    return result;
  }

  #rematch(): Result<void, SeatRefusal> {
    if (this.game.phase !== 'over') return refuse({ code: 'not-over' });
    this.beginRematch();
    this.#holder = null;
    return accept();
  }

  #giveTo(holder: SeatNumber | null): void {
    this.#holder = holder;
    this.announce();
  }
}
