import { type Kysely, sql } from 'kysely';
import type { Consequences } from '../games/consequences.js';
import type { TableEvent } from '../games/events.js';
import { ConsequenceWriter, type EndingCommit, type EndingSubscriber } from './consequence-writer.js';
import { type CommitListener, GroupCommit } from './group-commit.js';
import { Listings } from './listings.js';
import { Players } from './players.js';
import { Ratings } from './ratings.js';
import type { Tables } from './schema.js';
import { Searches } from './searches.js';
import { WriteProbe } from './write-probe.js';

export interface StoreListener {
  stored(game: string, number: number): void;
  /** Events may have been missed. */
  reconnected(): void;
}

/** Starts to pass on what other nodes store, and returns the way to stop. */
export type Listen = (listener: StoreListener) => Promise<() => Promise<void>>;

export const SWEEP_BATCH = 500;
/** A tournament keeps its games, and watches their clocks itself. */
const IN_NO_TOURNAMENT = sql<boolean>`not exists (select 1 from tournament_games where tournament_games.id = games.id)`;

/** All that the server keeps, in SQL that SQLite and PostgreSQL share. */
export class Store {
  /** Told of each commit of events: how long it took, and how many it stored. */
  onCommit: CommitListener | undefined;
  /** For a part of the server that has tables of its own. */
  readonly database: Kysely<Tables>;
  readonly players: Players;
  readonly listings: Listings;
  readonly ratings: Ratings;
  readonly #subscribers: EndingSubscriber[] = [];
  readonly searches: Searches;
  readonly #commits: GroupCommit;
  readonly #probe: WriteProbe;
  readonly #listen: Listen | undefined;
  #stopListening: (() => Promise<void>) | undefined;

  constructor(database: Kysely<Tables>, listen?: Listen) {
    this.players = new Players(database);
    this.listings = new Listings(database);
    this.ratings = new Ratings(database);
    this.searches = new Searches(database);
    this.database = database;
    this.#commits = new GroupCommit(database, this.#subscribers, (seconds, events) => this.onCommit?.(seconds, events));
    this.#probe = new WriteProbe(database);
    this.#listen = listen;
  }

  /** Subscribers are called in the order in which they came, in the transaction that stores the endings. */
  onEndings(subscriber: EndingSubscriber): void {
    this.#subscribers.push(subscriber);
  }

  /** Gives other work what a subscriber has: locks, and games that are opened with the rest or not at all. */
  async transact<Value>(work: (commit: EndingCommit) => Promise<Value>): Promise<Value> {
    const { value, writer } = await this.database.transaction().execute(async (transaction) => {
      const writer = new ConsequenceWriter(transaction, []);
      const value = await work(writer);
      await writer.store([]);
      return { value, writer };
    });
    writer.committed();
    return value;
  }

  /** `due` is when to see whether the game has expired. */
  async create(id: string, opening: TableEvent, due: number, consequences?: Consequences): Promise<void> {
    await this.database
      .insertInto('games')
      .values({ id, due })
      .onConflict((clash) => clash.doNothing())
      .execute();
    if (consequences) await this.appendWith(id, 0, opening, consequences);
    else await this.append(id, 0, opening);
  }

  /** True once it is committed; false if another event has taken the number. */
  async append(game: string, number: number, event: TableEvent): Promise<boolean> {
    return (await this.#commits.add({ game, number, event })) !== undefined;
  }

  /** Stores an event and all that follows from it in one transaction. Gives nothing if the number is taken. */
  appendWith(
    game: string,
    number: number,
    event: TableEvent,
    consequences: Consequences,
  ): Promise<TableEvent | undefined> {
    return this.#commits.add({ game, number, event, consequences });
  }

  async read(game: string, from: number): Promise<TableEvent[]> {
    const rows = await this.database
      .selectFrom('events')
      .select('body')
      .where('game', '=', game)
      .where('number', '>=', from)
      .orderBy('number')
      .execute();
    return rows.map(({ body }) => JSON.parse(body) as TableEvent);
  }

  /** For the host's command, which has no game in memory: makes every node's copy of a player's games stale. */
  async shutOut(player: string): Promise<void> {
    for (const game of await this.listings.allOf(player)) {
      let events: TableEvent[];
      do events = await this.read(game, 0);
      while (
        events.length > 0 &&
        !(await this.append(game, events.length, { type: 'recheck', at: events.at(-1)!.at }))
      );
    }
  }

  /** One batch of the games that have fallen due. */
  async due(now: number): Promise<string[]> {
    const rows = await this.database
      .selectFrom('games')
      .select('id')
      .where('due', '<=', now)
      .where(IN_NO_TOURNAMENT)
      .orderBy('due')
      .limit(SWEEP_BATCH)
      .execute();
    return rows.map(({ id }) => id);
  }

  /** One batch of the games that have been kept since before a time. */
  async keptBefore(time: number): Promise<string[]> {
    const query = this.database.selectFrom('games').select('id').where('kept', '<', time).where(IN_NO_TOURNAMENT);
    return (await query.limit(SWEEP_BATCH).execute()).map(({ id }) => id);
  }

  /** A game that is kept stays so, even if it has ended since it fell due. */
  async postpone(id: string, due: number): Promise<void> {
    await this.database.updateTable('games').set({ due }).where('id', '=', id).where('kept', 'is', null).execute();
  }

  /** The game's own row goes last, so that a removal cut short is taken up again. */
  async remove(id: string): Promise<void> {
    await this.listings.remove(id);
    await this.database.deleteFrom('events').where('game', '=', id).execute();
    await this.database.deleteFrom('games').where('id', '=', id).execute();
  }

  async waiter(preset: string): Promise<string | undefined> {
    return (await this.database.selectFrom('waiting').select('game').where('preset', '=', preset).executeTakeFirst())
      ?.game;
  }

  /** False if someone else already waits. */
  async startWaiting(preset: string, game: string): Promise<boolean> {
    const added = await this.database
      .insertInto('waiting')
      .values({ preset, game })
      .onConflict((clash) => clash.doNothing())
      .returning('game')
      .execute();
    return added.length > 0;
  }

  async stopWaiting(game: string): Promise<void> {
    await this.database.deleteFrom('waiting').where('game', '=', game).execute();
  }

  /** Notes that a node is up at `wall`, and returns the total of all gaps between beats longer than `silence`. */
  async beat(wall: number, silence: number): Promise<number> {
    const { downtime } = await this.database
      .updateTable('uptime')
      .set({
        downtime: sql`downtime + case when beat > 0 and ${wall} - beat > ${silence} then ${wall} - beat else 0 end`,
        beat: sql`case when beat > ${wall} then beat else ${wall} end`,
      })
      .returning('downtime')
      .executeTakeFirstOrThrow();
    return downtime;
  }

  /** Signs a node in, and lists all that have signed in within `patience`. */
  async rollCall(id: string, now: number, patience: number): Promise<string[]> {
    await this.database
      .insertInto('nodes')
      .values({ id, beat: now })
      .onConflict((clash) => clash.column('id').doUpdateSet({ beat: now }))
      .execute();
    await this.database
      .deleteFrom('nodes')
      .where('beat', '<', now - patience)
      .execute();
    return (await this.database.selectFrom('nodes').select('id').execute()).map((node) => node.id);
  }

  async listen(listener: StoreListener): Promise<void> {
    this.#stopListening = await this.#listen?.(listener);
  }

  /** Rejects unless the database can store. */
  ping(): Promise<void> {
    return this.#probe.run();
  }

  async close(): Promise<void> {
    await this.#stopListening?.();
    await this.#commits.drain();
    await this.database.destroy();
  }
}
