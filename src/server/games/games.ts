import { randomInt } from 'node:crypto';
import { otherSeat, type SeatNumber } from '../../game/shot.js';
import { isSecret } from '../../protocol/secret.js';
import type { TableAction, TableView } from '../../protocol/wire.js';
import type { Charge } from '../caps.js';
import { Failure } from '../failure.js';
import { hashOf, newId, newToken, tokenForKey } from '../secrets.js';
import { consequencesOf } from './consequences.js';
import type { Dated, Opening } from './events.js';
import type { LiveGames } from './live-games.js';
import { Table } from './table.js';

export interface Ticket {
  readonly id: string;
  readonly token: string;
}

/** Who asks for a seat. The same key gives the same token, so that a request can be made again. */
export interface Taker {
  readonly key?: string;
  /** Their id, if they have a name. */
  readonly player?: string;
}

type Terms = Pick<Opening, 'rules' | 'clock' | 'strangers' | 'listed'>;

/** What a client can ask of a game, whether it asks over HTTP or a socket. */
export class Games {
  /** Hears of each shot or volley that this node stores. */
  onMove: (() => void) | undefined;
  readonly #live: LiveGames;
  readonly #grace: number;

  constructor(live: LiveGames, grace: number) {
    this.#live = live;
    this.#grace = grace;
  }

  async create(terms: Terms, { key = newToken(), player }: Taker): Promise<Ticket> {
    const salt = newId();
    const token = tokenForKey(salt, key);
    const seats = { salt, tokens: [hashOf(token)], players: player ? ([player, null] as const) : undefined };
    const first = randomInt(2) as SeatNumber;
    const { clock, store } = this.#live;
    const at = clock.now();
    const opening: Dated<Opening> = {
      type: 'open',
      ...terms,
      ...seats,
      first,
      grace: this.#grace,
      earlierWins: [0, 0],
      at,
    };
    const table = new Table(opening);
    const id = newId();
    await store.create(id, opening, table.expiry(at), consequencesOf(table, opening, clock.node));
    return { id, token };
  }

  /** Takes seat 1. The seat of a game in the queue is only the queue's to give. */
  join(id: string, { key = newToken(), player }: Taker, fromQueue: boolean = false): Promise<string> {
    const tokenAt = (table: Table): string => tokenForKey(table.opening.salt, key);
    return this.#live.get(id).submit((table) => {
      const { strangers, listed } = table.opening;
      const isQueued = strangers && !listed;
      if (table.players[0] === player) throw new Failure({ code: 'own-game' });
      if (isQueued !== fromQueue) throw new Failure({ code: 'seat-taken' });
      const token = hashOf(tokenAt(table));
      return table.tokens[1] === token ? undefined : { type: 'join', token, player };
    }, tokenAt);
  }

  /** The seat that a token or a player's secret holds, or `null` without one. */
  async seatOf(id: string, bearer: string | undefined): Promise<SeatNumber | null> {
    const seatIn = bearer === undefined ? () => null : await this.#seatFinder(bearer);
    return this.#live.get(id).read<SeatNumber | null>(seatIn);
  }

  async view(id: string, bearer: string | undefined): Promise<TableView> {
    const seatIn = bearer === undefined ? () => null : await this.#seatFinder(bearer);
    return this.#live.get(id).read((table) => table.view(seatIn(table), this.#live.clock.now()));
  }

  /**
   * Resolves once the action is stored, with what `look` then makes of the table.
   * A rematch is charged to whoever agrees to it, since that is what makes the game.
   */
  async act<Value>(
    id: string,
    who: string | SeatNumber,
    key: string,
    action: TableAction,
    charge: Charge,
    look: (table: Table, seat: SeatNumber) => Value,
  ): Promise<Value> {
    const seatIn = typeof who === 'string' ? await this.#seatFinder(who) : () => who;
    let repeated = false;
    return this.#live.get(id).submit(
      (table) => {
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
        return { ...event, next: newId() };
      },
      (table) => {
        if (action.type === 'fire' && !repeated) this.onMove?.();
        return look(table, seatIn(table));
      },
    );
  }

  /** Hashes are compared, so the time that takes tells nothing about a token. */
  async #seatFinder(bearer: string): Promise<(table: Table) => SeatNumber> {
    const player = isSecret(bearer) ? (await this.#live.store.players.identify(bearer)).id : undefined;
    return (table) => {
      const seat = player ? table.players.indexOf(player) : table.tokens.indexOf(hashOf(bearer));
      if (seat < 0) throw new Failure({ code: 'wrong-token' });
      return seat as SeatNumber;
    };
  }
}
