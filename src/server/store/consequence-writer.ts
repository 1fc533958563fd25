import { PostgresIntrospector, type Transaction } from 'kysely';
import type { Pair } from '../../game/view.js';
import type { RatingChange } from '../../protocol/club.js';
import type { Consequences, Ending, NewGame } from '../games/consequences.js';
import type { TableEvent } from '../games/events.js';
import { Listings } from './listings.js';
import type { Tables } from './schema.js';

/** An event on its way to the database. */
export interface Entry {
  readonly game: string;
  readonly number: number;
  readonly event: TableEvent;
  readonly consequences?: Consequences;
}

export type EndedGame = Ending & { readonly game: string };

/**
 * The hook for a game's end. It gets all the endings of one commit together, so that it can treat them in a few
 * statements. If it throws, none of its work is stored, and it is called again with each ending alone.
 */
export type EndingSubscriber = (endings: readonly EndedGame[], commit: EndingCommit) => Promise<void>;

/** What a subscriber can do. All of it is stored with the endings, or not at all. */
export interface EndingCommit {
  /** The only way to the database: on SQLite any other query would wait for this one to end. */
  readonly transaction: Transaction<Tables>;
  /** Gives the ids that exist, and makes other nodes wait for those rows. Lock all that you need in one call. */
  lock(table: TableWithId, ids: readonly string[]): Promise<Set<string>>;
  open(game: NewGame): void;
  /** Spares a game that has ended from expiry. */
  keep(game: string): void;
  /** Adds the changes to the event that ends the game. */
  showRatings(game: string, ratings: Pair<RatingChange>): void;
  /** `tell` must not throw. */
  afterCommit(tell: () => void): void;
}

type TableWithId = { [Name in keyof Tables]: Tables[Name] extends { id: string } ? Name : never }[keyof Tables];

/** The due date of a game that is kept. */
const NEVER = 9e15;

/** Stores what follows from the events of one commit, with one statement for each table. */
export class ConsequenceWriter implements EndingCommit {
  readonly transaction: Transaction<Tables>;
  readonly #entries: Entry[];
  readonly #written = new Map<string, Entry>();
  readonly #kept = new Set<string>();
  readonly #listeners: (() => void)[] = [];

  /** The entries have won their keys, so no other node is storing what follows from them. */
  constructor(transaction: Transaction<Tables>, entries: readonly Entry[]) {
    this.transaction = transaction;
    this.#entries = [...entries];
  }

  async lock(table: TableWithId, ids: readonly string[]): Promise<Set<string>> {
    // Every node takes rows in one order, so none deadlocks. A transaction of SQLite's has the whole file already.
    const rows = await this.transaction
      .selectFrom(table)
      .select('id')
      .where('id', 'in', ids)
      .orderBy('id')
      .$if(this.transaction.introspection instanceof PostgresIntrospector, (query) => query.forUpdate())
      .execute();
    return new Set(rows.map(({ id }) => id));
  }

  open({ id, opening, due, consequences }: NewGame): void {
    const entry = {
      game: id,
      number: 0,
      event: opening,
      consequences: { listing: consequences?.listing ?? null, due: consequences?.due ?? due },
    };
    this.#entries.push(entry);
    this.#written.set(id, entry);
  }

  keep(game: string): void {
    this.#kept.add(game);
  }

  showRatings(game: string, ratings: Pair<RatingChange>): void {
    const entry = this.#entries.find((other) => other.game === game && other.consequences?.ending);
    if (!entry) throw new Error('Ratings were given for a game that has not just ended.');
    this.#written.set(game, { ...entry, event: { ...entry.event, ratings } });
  }

  afterCommit(tell: () => void): void {
    this.#listeners.push(tell);
  }

  async store(subscribers: readonly EndingSubscriber[]): Promise<void> {
    const endings: EndedGame[] = [];
    for (const { game, consequences } of [...this.#entries]) {
      if (consequences?.rematch) this.open(consequences.rematch);
      if (consequences?.ending) endings.push({ game, ...consequences.ending });
    }
    if (endings.length > 0) for (const subscriber of subscribers) await subscriber(endings, this);
    await this.#storeListings();
    await this.#storeDates();
    await this.#storeEvents();
  }

  /** With what the subscribers have added. */
  eventOf({ game, number, event }: Entry): TableEvent {
    const written = this.#written.get(game);
    return written?.number === number ? written.event : event;
  }

  committed(): void {
    for (const tell of this.#listeners) tell();
  }

  async #storeListings(): Promise<void> {
    const changes = this.#entries.flatMap(({ game, consequences }) => {
      return consequences ? [[game, consequences.listing] as const] : [];
    });
    await new Listings(this.transaction).change(new Map(changes));
  }

  async #storeDates(): Promise<void> {
    const rows = new Map<string, Tables['games']>();
    for (const { game: id, consequences } of this.#entries) {
      if (consequences?.due !== undefined) rows.set(id, { id, due: consequences.due, kept: null });
    }
    for (const id of this.#kept) rows.set(id, { id, due: NEVER, kept: Date.now() });
    if (rows.size === 0) return;
    await this.transaction
      .insertInto('games')
      .values([...rows.values()])
      .onConflict((clash) =>
        clash.column('id').doUpdateSet((eb) => ({ due: eb.ref('excluded.due'), kept: eb.ref('excluded.kept') })),
      )
      .execute();
  }

  async #storeEvents(): Promise<void> {
    if (this.#written.size === 0) return;
    await this.transaction
      .insertInto('events')
      .values([...this.#written.values()].map(rowOf))
      .onConflict((clash) => clash.columns(['game', 'number']).doUpdateSet((eb) => ({ body: eb.ref('excluded.body') })))
      .execute();
  }
}

export function rowOf({ game, number, event }: Entry): Tables['events'] {
  return { game, number, body: JSON.stringify(event) };
}
