import type { FastifyBaseLogger } from 'fastify';
import { GAME_ID } from '../../protocol/links.js';
import { Failure, unlessRefused } from '../failure.js';
import { DAY, LIMITS, MINUTE } from '../limits.js';
import { newId } from '../secrets.js';
import { type Store, SWEEP_BATCH } from '../store/store.js';
import { Ticker } from '../ticker.js';
import { LiveGame } from './live-game.js';
import { ServiceClock } from './service-clock.js';

const FORGET_AFTER = 60_000;
/** Looking in on this many takes about a millisecond; then moves get their turn. */
const GAMES_AT_A_TIME = 500;

/** The games that one node holds in memory, and the work that keeps them: the clock, events from other nodes, and expiry. */
export class LiveGames {
  readonly store: Store;
  readonly clock: ServiceClock;
  readonly #log: FastifyBaseLogger;
  /** The host's limit on games that would be kept for ever. */
  readonly #keptDays: number | undefined;
  readonly #byId = new Map<string, LiveGame>();
  readonly #ticker = new Ticker((sweeps) => this.#tick(sweeps).catch(this.report));
  #sweeping = false;

  constructor(store: Store, log: FastifyBaseLogger, keptDays?: number) {
    this.store = store;
    this.clock = new ServiceClock(store, newId().slice(0, 8));
    this.#log = log;
    this.#keptDays = keptDays;
  }

  /** How many games this node holds in memory: those with a socket, or used in the last minute. */
  get size(): number {
    return this.#byId.size;
  }

  async open(): Promise<void> {
    await this.clock.beat();
    await this.store.listen({
      stored: (id, number) => void this.#byId.get(id)?.wake(number).catch(this.report),
      reconnected: () => this.#byId.forEach((game) => void game.wake().catch(this.report)),
    });
    this.#ticker.start();
  }

  get(id: string): LiveGame {
    if (!GAME_ID.test(id)) throw new Failure({ code: 'unknown-game' });
    const game = this.#byId.get(id) ?? new LiveGame(id, this.store, this.clock);
    this.#byId.set(id, game);
    return game;
  }

  /** Has every node drop what a replaced secret, or a removed player, still has open in their unfinished games. */
  async shutOut(player: string): Promise<void> {
    for (const id of await this.store.listings.allOf(player))
      await unlessRefused(
        this.get(id).submit(
          () => ({ type: 'recheck' }),
          () => {},
        ),
      );
  }

  /** For work that has nobody to answer to. */
  readonly report = (error: unknown): void => {
    if (!this.#ticker.stopped && !(error instanceof Failure)) this.#log.error({ cause: String(error) }, 'work failed');
  };

  /** Clears the lobby, and ends or removes the games that have fallen due. A long sweep is not joined by the next. */
  async sweep(): Promise<void> {
    if (this.#sweeping) return;
    this.#sweeping = true;
    try {
      await this.#sweepLobby();
      await this.#sweepGames();
      if (this.#keptDays) await this.#sweepKept(Date.now() - this.#keptDays * DAY);
    } finally {
      this.#sweeping = false;
    }
  }

  async close(): Promise<void> {
    await this.#ticker.stop();
    await this.store.close();
  }

  async #tick(sweeps: boolean): Promise<void> {
    await this.clock.beat();
    let seen = 0;
    for (const [id, game] of this.#byId) {
      if (game.isIdle(FORGET_AFTER)) this.#byId.delete(id);
      else game.recordDueEvents().catch(this.report);
      seen++;
      if (seen % GAMES_AT_A_TIME === 0) await new Promise(setImmediate);
    }
    if (sweeps) this.sweep().catch(this.report);
  }

  /** Reading a game has it record the departure of a host whose node has died. Then the challenge can lapse. */
  async #sweepLobby(): Promise<void> {
    const { listings } = this.store;
    for (const id of await listings.onMissingNodes()) await unlessRefused(this.get(id).read(() => {}));
    await listings.clearLapsed(this.clock.now());
    await this.store.searches.removeBefore(this.clock.now() - LIMITS.unfinishedKept);
  }

  /** A game's date is only looked at when it falls due, which saves a write on every move. */
  async #sweepGames(): Promise<void> {
    const now = this.clock.now();
    await inBatches(
      () => this.store.due(now),
      (id) => this.#postponeOrRemove(id),
    );
  }

  async #sweepKept(before: number): Promise<void> {
    await inBatches(
      () => this.store.keptBefore(before),
      (id) => this.#remove(id),
    );
  }

  async #postponeOrRemove(id: string): Promise<void> {
    // A game whose events are gone has expired already.
    const { expiry = 0, deadline } = (await unlessRefused(this.#datesOf(id))) ?? {};
    if (expiry > this.clock.now()) return this.store.postpone(id, Math.min(expiry, deadline ?? Infinity));
    await this.#remove(id);
  }

  async #remove(id: string): Promise<void> {
    await this.store.remove(id);
    this.#byId.delete(id);
  }

  /** Reading a game also ends it, if its clock has run out. */
  async #datesOf(id: string): Promise<{ expiry: number; deadline: number | null }> {
    return this.get(id).read((table) => {
      const now = this.clock.now();
      // A clock that stands still may start again, or its player leave too.
      const soon = table.view(null, now).clockStopped === null ? null : now + MINUTE;
      return { expiry: table.expiry(now), deadline: table.deadline ?? soon };
    });
  }
}

/** `work` must take each game off the list that `next` reads from. */
async function inBatches(next: () => Promise<string[]>, work: (id: string) => Promise<void>): Promise<void> {
  let batch: string[];
  do {
    batch = await next();
    for (const id of batch) await work(id);
  } while (batch.length === SWEEP_BATCH);
}
