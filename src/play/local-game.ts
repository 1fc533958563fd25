import { batch, signal } from '@preact/signals-core';
import { Game } from '../game/game.js';
import { type GameRecord, keeperOf, replay } from '../game/record.js';
import { insist, type Result } from '../game/result.js';
import { rematchAfter, roundAfter, scoreAfter } from '../game/score.js';
import type { SeatNumber } from '../game/shot.js';
import type { Pair, View } from '../game/view.js';
import { isLevelName, type LevelName } from '../machine/levels/level.js';
import type { Seat, SeatAction, SeatRefusal, SeatView } from './seat.js';

/** All that it takes to go on with a game. */
export interface Snapshot {
  readonly id: string;
  readonly record: GameRecord;
  /** The score of its match before it. */
  readonly earlierWins: Pair<number>;
}

/** Where the games of a match are kept. It tells the player itself if it can't keep one. */
export interface Saver {
  newId(): string;
  save(snapshot: Snapshot): void;
}

/** Whom the keeper of a record can go on against here: a level, a bot, or a second player at the same screen. */
export function localRivalIn(
  record: Pick<GameRecord, 'players' | 'seat' | 'watched'>,
): LevelName | 'bot' | 'person' | undefined {
  const [player, rival] = record.players;
  if (player.kind !== 'person' || record.watched) return undefined;
  if (rival.kind === 'machine') return isLevelName(rival.level) ? rival.level : undefined;
  // A game between people that one seat keeps was played online.
  return rival.kind === 'bot' || keeperOf(record) === null ? rival.kind : undefined;
}

/** A match that is refereed here. It keeps the score, and saves the game after every move. */
export abstract class LocalGame implements Seat {
  readonly #saver: Saver;
  readonly #changes = signal(0);
  readonly #subscriptions: (() => void)[] = [];
  #id: string;
  #earlierWins: Pair<number>;
  #game: Game;
  #lastFleets: View['fleets'];
  #closed = false;

  constructor({ id, record, earlierWins }: Snapshot, saver: Saver) {
    this.#id = id;
    this.#earlierWins = earlierWins;
    this.#game = insist(replay(record));
    this.#saver = saver;
  }

  abstract get view(): SeatView;

  abstract act(action: SeatAction): Promise<Result<void, SeatRefusal>>;

  /** Of the present game: each rematch has its own. */
  get id(): string {
    void this.#changes.value;
    return this.#id;
  }

  /** It holds both fleets, so it is no part of `Seat`. */
  get snapshot(): Snapshot {
    return { id: this.id, record: this.record(), earlierWins: this.#earlierWins };
  }

  subscribe(listener: () => void): () => void {
    const before = this.#changes.peek();
    const stop = this.#changes.subscribe((changes) => changes !== before && listener());
    this.#subscriptions.push(stop);
    return stop;
  }

  close(): void {
    this.#closed = true;
    for (const stop of this.#subscriptions.splice(0)) stop();
  }

  protected get closed(): boolean {
    return this.#closed;
  }

  protected get game(): Game {
    void this.#changes.value;
    return this.#game;
  }

  protected abstract record(): GameRecord;

  protected viewFor(seat: SeatNumber | null): SeatView {
    const view = this.game.view(seat);
    // A game may be resigned before its fleets are placed.
    const lastFleet = seat !== null && this.#lastFleets?.[seat].length ? this.#lastFleets[seat] : undefined;
    return { ...view, lastFleet, round: roundAfter(this.#earlierWins), score: scoreAfter(this.#earlierWins, view) };
  }

  protected beginRematch(): void {
    const ended = this.#game.view(null);
    const { first, earlierWins } = rematchAfter(ended, this.#earlierWins);
    this.#lastFleets = ended.fleets;
    this.#id = this.#saver.newId();
    this.#earlierWins = earlierWins;
    this.#game = new Game(this.#game.rules, first);
  }

  protected saveAndAnnounce(): void {
    batch(() => {
      this.#saver.save(this.snapshot);
      this.announce();
    });
  }

  protected announce(): void {
    this.#changes.value = this.#changes.peek() + 1;
  }
}
