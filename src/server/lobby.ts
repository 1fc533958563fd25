import { randomInt } from 'node:crypto';
import { type PresetName, PRESETS, type Rules } from '../game/rules.js';
import { otherSeat, type SeatNumber } from '../game/shot.js';
import type { TableAction, TableView } from '../protocol/wire.js';
import type { Charge } from './caps.js';
import type { Opening } from './events.js';
import { Failure } from './failure.js';
import { LIMITS } from './limits.js';
import type { Rooms } from './rooms.js';
import { hashOf, newId, newToken, tokenForKey } from './secrets.js';
import type { Table } from './table.js';

export interface Ticket {
  readonly id: string;
  readonly token: string;
}

/** What a client can ask for, whether it asks over HTTP or a socket. */
export class Lobby {
  /** Hears of each shot or volley that this node stores. */
  onMove: (() => void) | undefined;
  readonly #rooms: Rooms;
  readonly #grace: number;

  constructor(rooms: Rooms, grace: number) {
    this.#rooms = rooms;
    this.#grace = grace;
  }

  async create(
    rules: Rules,
    clock: number | null,
    strangers: boolean = false,
    key: string = newToken(),
  ): Promise<Ticket> {
    const salt = newId();
    const token = tokenForKey(salt, key);
    const first = randomInt(2) as SeatNumber;
    const terms = { rules, first, clock, strangers, grace: this.#grace, earlierWins: [0, 0] } as const;
    const id = await this.#open({ type: 'open', ...terms, salt, tokens: [hashOf(token)] });
    return { id, token };
  }

  /** Takes seat 1 of a friend game. Joining again with the same key gives the same token. */
  join(id: string, key: string = newToken(), strangers: boolean = false): Promise<string> {
    const tokenAt = (table: Table): string => tokenForKey(table.opening.salt, key);
    return this.#rooms.get(id).submit((table) => {
      if (table.opening.strangers !== strangers) throw new Failure({ code: 'seat-taken' });
      const token = hashOf(tokenAt(table));
      return table.tokens[1] === token ? undefined : { type: 'join', token };
    }, tokenAt);
  }

  /**
   * Joins the stranger who waits under these rules, or else starts to wait. A preset has room for one waiter.
   * Whoever asks again with the same key is given their own search back at no charge, and never meets themselves.
   */
  async queue(preset: PresetName, charge: Charge, key: string = newToken()): Promise<Ticket> {
    const { store } = this.#rooms;
    const receipt = newId();
    let own: Ticket | undefined;
    for (;;) {
      const id = await store.waiter(preset);
      const resumed = id && (await this.#ownSearch(id, key));
      if (resumed) return resumed;
      charge(receipt);
      if (id === undefined) {
        own ??= await this.create(PRESETS[preset], LIMITS.strangersClock, true, key);
        if (await store.startWaiting(preset, own.id)) return own;
        continue;
      }
      const token = await this.#meet(id);
      await store.stopWaiting(id);
      if (token) return { id, token };
    }
  }

  /** The seat that a token holds, or `null` without one. */
  seatOf(id: string, token: string | undefined): Promise<SeatNumber | null> {
    return this.#rooms.get(id).read((table) => viewerAt(table, token));
  }

  view(id: string, token: string | undefined): Promise<TableView> {
    return this.#rooms.get(id).read((table) => table.view(viewerAt(table, token), this.#rooms.clock.now()));
  }

  /**
   * Resolves once the action is stored, with what `look` then makes of the table.
   * A rematch is charged to whoever agrees to it, since that is what makes the game.
   */
  act<Value>(
    id: string,
    who: string | SeatNumber,
    key: string,
    action: TableAction,
    charge: Charge,
    look: (table: Table, seat: SeatNumber) => Value,
  ): Promise<Value> {
    const seatIn = (table: Table): SeatNumber => (typeof who === 'string' ? seatAt(table, who) : who);
    let repeated = false;
    return this.#rooms.get(id).submit(
      async (table) => {
        const seat = seatIn(table);
        const earlier = table.keyUse(seat, key, action);
        if (earlier === 'other') throw new Failure({ code: 'key-reused' });
        repeated = earlier === 'same';
        if (repeated) return undefined;
        const event = { type: 'act', seat, key, action } as const;
        const agreed =
          action.type === 'rematch' && table.view(seat, 0).rematch[otherSeat(seat)] && table.permits(event, 0).ok;
        if (!agreed) return event;
        // A game has one rematch, however often it takes asking.
        charge(id);
        return { ...event, next: await this.#openRematch(table) };
      },
      (table) => {
        if (action.type === 'fire' && !repeated) this.onMove?.();
        return look(table, seatIn(table));
      },
    );
  }

  async #ownSearch(id: string, key: string): Promise<Ticket | undefined> {
    try {
      return await this.#rooms.get(id).read((table) => {
        const token = tokenForKey(table.opening.salt, key);
        const open = table.phase === 'waiting' && !table.view(null, 0).withdrawn;
        return open && table.tokens[0] === hashOf(token) ? { id, token } : undefined;
      });
    } catch (error) {
      if (error instanceof Failure) return undefined;
      throw error;
    }
  }

  /** A waiter who has gone is withdrawn rather than met, so that nobody is paired with an empty chair. */
  async #meet(id: string): Promise<string | undefined> {
    try {
      await this.#rooms.get(id).submit(
        ({ presence: [waiter], opening }) => {
          const onTheWay = waiter.arrivals === 0 && this.#rooms.clock.now() < opening.at + LIMITS.hello;
          return waiter.nodes.size > 0 || onTheWay ? undefined : { type: 'withdraw' };
        },
        () => {},
      );
      return await this.join(id, newToken(), true);
    } catch (error) {
      if (error instanceof Failure) return undefined;
      throw error;
    }
  }

  /** The new game exists before the old one points to it. If that never happens, it simply expires. */
  #openRematch(table: Table): Promise<string> {
    const { opening, tokens } = table;
    return this.#open({ ...opening, first: otherSeat(opening.first), tokens, earlierWins: table.view(null, 0).score });
  }

  async #open(opening: Opening): Promise<string> {
    const id = newId();
    const at = this.#rooms.clock.now();
    await this.#rooms.store.create(id, { ...opening, at }, at + LIMITS.unfinishedKept);
    return id;
  }
}

function viewerAt(table: Table, token: string | undefined): SeatNumber | null {
  return token === undefined ? null : seatAt(table, token);
}

/** Hashes are compared, so the time that takes tells nothing about a token. */
function seatAt(table: Table, token: string): SeatNumber {
  const seat = table.tokens.indexOf(hashOf(token));
  if (seat < 0) throw new Failure({ code: 'wrong-token' });
  return seat as SeatNumber;
}
