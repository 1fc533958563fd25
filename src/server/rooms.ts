import type { FastifyBaseLogger } from 'fastify';
import { GAME_ID } from '../protocol/links.js';
import { Failure } from './failure.js';
import { Room } from './room.js';
import { newId } from './secrets.js';
import { ServiceClock } from './service-clock.js';
import type { Store } from './store/store.js';

const TICK = 1000;
const FORGET_AFTER = 60_000;
const TICKS_A_SWEEP = 60;

/** The rooms of one node, and the work that keeps them: the clock, news from other nodes, and expiry. */
export class Hall {
  readonly store: Store;
  readonly clock: ServiceClock;
  readonly #log: FastifyBaseLogger;
  readonly #rooms = new Map<string, Room>();
  #timer: NodeJS.Timeout | undefined;
  #ticking: Promise<void> = Promise.resolve();
  #closed = false;

  constructor(store: Store, log: FastifyBaseLogger) {
    this.store = store;
    this.clock = new ServiceClock(store, newId().slice(0, 8));
    this.#log = log;
  }

  async open(): Promise<void> {
    await this.clock.beat();
    await this.store.listen({
      stored: (id, number) => void this.#rooms.get(id)?.wake(number).catch(this.report),
      reconnected: () => this.#rooms.forEach((room) => void room.wake().catch(this.report)),
    });
    this.#tickLater(0);
  }

  room(id: string): Room {
    if (!GAME_ID.test(id)) throw new Failure({ code: 'unknown-game' });
    let room = this.#rooms.get(id);
    if (!room) this.#rooms.set(id, (room = new Room(id, this.store, this.clock)));
    return room;
  }

  /** For work that has nobody to answer to. */
  readonly report = (error: unknown): void => {
    if (!this.#closed && !(error instanceof Failure)) this.#log.error({ cause: String(error) }, 'work failed');
  };

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.#ticking;
    await this.store.close();
  }

  #tickLater(count: number): void {
    if (this.#closed) return;
    this.#timer = setTimeout(() => {
      this.#ticking = this.#tick(count)
        .catch(this.report)
        .finally(() => this.#tickLater(count + 1));
    }, TICK);
  }

  async #tick(count: number): Promise<void> {
    await this.clock.beat();
    for (const [id, room] of this.#rooms) {
      if (room.isIdle(FORGET_AFTER)) this.#rooms.delete(id);
      else room.tend().catch(this.report);
    }
    if (count % TICKS_A_SWEEP === 0) this.#sweep().catch(this.report);
  }

  /** A game's date is only looked at when it falls due, which saves a write on every move. */
  async #sweep(): Promise<void> {
    for (const id of await this.store.due(this.clock.now())) {
      const expiry = await this.room(id)
        .read((table) => table.expiry)
        .catch((error: unknown) => (error instanceof Failure ? 0 : Promise.reject(error as Error)));
      if (expiry > this.clock.now()) await this.store.postpone(id, expiry);
      else {
        await this.store.remove(id);
        this.#rooms.delete(id);
      }
      // The embedded database answers at once, so other games would otherwise wait for the whole sweep.
      await new Promise(setImmediate);
    }
  }
}
