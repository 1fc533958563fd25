import { insist } from '../../game/result.js';
import { type SeatNumber, SEATS } from '../../game/shot.js';
import { changeBetween } from '../../protocol/changes.js';
import type { ServerMessage, TableView } from '../../protocol/wire.js';
import { Failure } from '../failure.js';
import { LIMITS } from '../limits.js';
import type { Store } from '../store/store.js';
import { consequencesOf } from './consequences.js';
import type { Dated, LaterEvent } from './events.js';
import type { ServiceClock } from './service-clock.js';
import { Table } from './table.js';

export interface Watcher {
  readonly seat: SeatNumber | null;
  send(message: ServerMessage): void;
  /** Asked before each push. A watcher who has lost their seat hangs up, and is told nothing more. */
  mayStay?(table: Table): boolean;
}

/** Chooses the event to add to a table as it stands, or none. It throws a `Failure` to refuse, and may be asked again. */
export type Decision = (table: Table) => LaterEvent | undefined;

/**
 * One game on one node: a cache of its table, and the sockets that watch it. Work on it is done one job at a time,
 * and an event is committed before anyone hears of it. The store's unique (game, number) key settles races.
 */
export class LiveGame {
  readonly #id: string;
  readonly #store: Store;
  readonly #clock: ServiceClock;
  /** Each with the view that it was last told of. */
  readonly #watchers = new Map<Watcher, TableView>();
  #table: Table | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #jobs = 0;
  #lastUsed = 0;
  #lookedUpAt = 0;

  constructor(id: string, store: Store, clock: ServiceClock) {
    this.#id = id;
    this.#store = store;
    this.#clock = clock;
  }

  /** Whether it has had neither watchers nor work for so many milliseconds. */
  isIdle(time: number): boolean {
    return this.#watchers.size === 0 && this.#jobs === 0 && (!this.#table || Date.now() - this.#lastUsed > time);
  }

  /** Reads the table as the store has it. */
  read<Value>(look: (table: Table) => Value): Promise<Value> {
    return this.submit(() => undefined, look);
  }

  /** Stores an event and pushes it, then reads the table. */
  submit<Value>(decide: Decision, look: (table: Table) => Value): Promise<Value> {
    return this.#enqueue(async () => look(await this.#decideAndStore(decide)));
  }

  async watch(watcher: Watcher): Promise<void> {
    await this.read((table) => {
      const others = [...this.#watchers.keys()].filter(({ seat }) => seat === watcher.seat).length;
      if (others >= (watcher.seat === null ? LIMITS.spectators : LIMITS.socketsPerSeat))
        throw new Failure({ code: 'too-many' });
      if (watcher.mayStay?.(table) === false) return;
      const view = table.view(watcher.seat, this.#clock.now());
      this.#watchers.set(watcher, view);
      watcher.send({ type: 'view', view });
    });
    await this.recordDueEvents();
  }

  async unwatch(watcher: Watcher): Promise<void> {
    if (this.#watchers.delete(watcher)) await this.recordDueEvents();
  }

  /** Another node has stored the event with this number. Without a number: anything may have been missed. */
  async wake(number: number = Infinity): Promise<void> {
    if (this.#watchers.size === 0 || this.#hasEvent(number)) return;
    await this.#enqueue(async () => {
      // A job ahead in the queue may have read it meanwhile.
      if (!this.#hasEvent(number)) await this.#decideAndStore(() => undefined);
    });
  }

  /** Records what the passing of time, or a change of connections, calls for. */
  async recordDueEvents(): Promise<void> {
    if (this.#mayHaveDueEvents()) await this.read(() => {});
  }

  /** Notices a secret that was replaced where no word of it comes: SQLite tells nobody of the host's command. */
  async recheckPlayers(): Promise<void> {
    if (this.#table?.hasNames && !this.#trustsPlayers(this.#table)) await this.read(() => {});
  }

  /** Only in play, and briefly: asking the database at every move would halve the rate at which programs can play. */
  #trustsPlayers(table: Table): boolean {
    return table.phase === 'playing' && performance.now() < this.#lookedUpAt + LIMITS.secretTrusted;
  }

  #mayHaveDueEvents(): boolean {
    if (this.#table) return this.#dueEvent(this.#table) !== undefined;
    // A job in hand either records them itself or leaves them to the next tick.
    return this.#watchers.size > 0 && this.#jobs === 0;
  }

  #hasEvent(number: number): boolean {
    return number < (this.#table?.length ?? 0);
  }

  #enqueue<Value>(job: () => Promise<Value>): Promise<Value> {
    this.#jobs++;
    this.#lastUsed = Date.now();
    const done = this.#queue.then(job);
    const next = (): number => this.#jobs--;
    this.#queue = done.then(next, next);
    return done;
  }

  /** The cache is trusted for storing, since a stale one can't win the key, but never for refusing or reading. */
  async #decideAndStore(decide: Decision): Promise<Table> {
    let fresh = false;
    if (this.#table?.hasNames && !this.#trustsPlayers(this.#table)) {
      await this.#catchUp();
      fresh = true;
    }
    for (;;) {
      fresh ||= !this.#table;
      const table = this.#table ?? (await this.#catchUp());
      const due = this.#dueEvent(table);
      let event: Dated<LaterEvent> | undefined;
      try {
        const chosen = due ?? decide(table);
        event = chosen && this.#apply(table, { at: this.#clock.now(), ...chosen });
      } catch (error) {
        if (fresh || !(error instanceof Failure)) throw error;
      }
      if (event) {
        const stored = await this.#commit(table, event);
        if (stored && !due) return table;
      } else {
        if (fresh) return table;
        await this.#catchUp();
        fresh = true;
      }
    }
  }

  #apply(table: Table, event: Dated<LaterEvent>): Dated<LaterEvent> {
    const permitted = table.permits(event, event.at);
    const applied = permitted.ok ? table.apply(event) : permitted;
    if (!applied.ok) throw new Failure(applied.refusal);
    return event;
  }

  /** The table is ahead of the store until this succeeds, so it is kept only then. */
  async #commit(table: Table, event: Dated<LaterEvent>): Promise<boolean> {
    this.#table = undefined;
    const consequences = consequencesOf(table, event, this.#clock.node);
    if (consequences) {
      const stored = await this.#store.appendWith(this.#id, table.length - 1, event, consequences);
      if (!stored) return false;
      table.ratings ??= stored.ratings ?? null;
    } else if (!(await this.#store.append(this.#id, table.length - 1, event))) return false;
    if (consequences || event.type === 'recheck') await this.#lookUpNames(table);
    this.#table = table;
    this.#push(table);
    return true;
  }

  /** An event that nobody asks for: an arrival, a departure, or a clock that has run out. */
  #dueEvent(table: Table): LaterEvent | undefined {
    // An arrival would put a challenge back in the lobby.
    if (table.withdrawn) return undefined;
    const { node } = this.#clock;
    for (const seat of SEATS) {
      const { nodes, arrivals } = table.presence[seat];
      let here = false;
      for (const watcher of this.#watchers.keys()) here ||= watcher.seat === seat;
      if (here && !nodes.has(node) && arrivals < LIMITS.arrivalsPerSeat) return { type: 'arrive', seat, node };
      for (const other of nodes) {
        const gone = other === node ? !here : this.#clock.isDead(other);
        if (gone) return { type: 'leave', seat, node: other };
      }
    }
    return table.timeUp(this.#clock.now());
  }

  async #catchUp(): Promise<Table> {
    const events = await this.#store.read(this.#id, this.#table?.length ?? 0);
    let table = this.#table;
    for (const event of events) {
      if (event.type === 'open') table = new Table(event);
      else if (table) insist(table.apply(event));
    }
    if (!table) throw new Failure({ code: 'unknown-game' });
    // Until the watchers have heard, the cache must not claim to have these events.
    this.#table = undefined;
    await this.#lookUpNames(table);
    this.#table = table;
    if (events.length > 0 || table.hasNames) this.#push(table);
    return table;
  }

  async #lookUpNames(table: Table): Promise<void> {
    if (!table.hasNames) return;
    this.#lookedUpAt = performance.now();
    table.holders = await this.#store.players.holders(table.players);
    // Ratings are read once for each seat, so that moves don't wait for them.
    const isRead = SEATS.every((seat) => !table.players[seat] || table.strengths[seat]);
    if (isRead || !table.preset || table.phase === 'over') return;
    const strengthOf = await this.#store.ratings.strengths(table.players);
    table.strengths = [strengthOf(table.players[0], table.preset), strengthOf(table.players[1], table.preset)];
  }

  #push(table: Table): void {
    const views = new Map<SeatNumber | null, TableView>();
    for (const [watcher, known] of this.#watchers) {
      if (watcher.mayStay?.(table) === false) continue;
      const view = views.get(watcher.seat) ?? table.view(watcher.seat, this.#clock.now());
      views.set(watcher.seat, view);
      const change = changeBetween(known, view);
      if (!change) continue;
      this.#watchers.set(watcher, view);
      watcher.send({ type: 'change', change });
    }
  }
}
