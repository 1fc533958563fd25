import { randomInt } from 'node:crypto';
import { rulesKey } from '../../game/rules.js';
import { otherSeat, type SeatNumber, SEATS } from '../../game/shot.js';
import type { Pair } from '../../game/view.js';
import { isSecret } from '../../protocol/secret.js';
import type { TableAction, TableView } from '../../protocol/wire.js';
import type { Charge } from '../caps.js';
import { fail, Failure, unlessRefused } from '../failure.js';
import { LIMITS } from '../limits.js';
import { hashOf, idForKey, newId, newToken, tokenForKey } from '../secrets.js';
import { consequencesOf, type NewGame, newGameOf } from './consequences.js';
import type { Dated, Opening, Ruling } from './events.js';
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
  /** That of the secret which they showed. */
  readonly generation?: number;
  readonly bot?: boolean;
}

/** The seat that a token or a secret holds at a table as it stands. It throws a `Failure` if there is none. */
export type SeatFinder = (table: Table) => SeatNumber;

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

  /** A game that a client asks for. With a key it is made once, however often it is asked for. */
  async host(terms: Terms, taker: Taker): Promise<Ticket> {
    const { key, player } = taker;
    const id = key ? idForKey(`${player ?? ''} ${key}`) : newId();
    const made = key && (await unlessRefused(this.#live.get(id).read(({ opening }) => opening)));
    if (made) {
      const { rules, clock, listed } = made;
      if (rulesKey(rules) !== rulesKey(terms.rules) || clock !== terms.clock || listed !== terms.listed)
        throw new Failure({ code: 'key-reused' });
      return { id, token: tokenForKey(made.salt, key) };
    }
    const challenger = terms.listed ? player : undefined;
    if (challenger) await this.#withdrawChallenges(challenger, 0);
    const ticket = await this.create(terms, taker, id);
    // Of challenges posted at the same moment, the newest stays.
    if (challenger) await this.#withdrawChallenges(challenger, 1);
    return ticket;
  }

  async create(terms: Terms, taker: Taker, id: string = newId()): Promise<Ticket> {
    const { key = newToken(), player = null, generation = 0, bot = false } = taker;
    // Requests that race with one key must come to one token.
    const salt = id;
    const token = tokenForKey(salt, key);
    const seats = {
      salt,
      tokens: [hashOf(token)],
      players: [player, null],
      generations: [generation, 0],
      bots: [bot, false],
    } as const;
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
    await store.create(id, opening, table.expiry(at), consequencesOf(table, opening, clock.node));
    return { id, token };
  }

  /**
   * A tournament's game, for the caller to store. Seat 0 fires first. Nobody is given its tokens, so only the players'
   * secrets hold the seats, and each is away until they connect or act.
   */
  pair(
    players: Pair<string>,
    terms: Pick<Opening, 'rules' | 'tournament' | 'ruling'> & { readonly clock: number },
  ): NewGame {
    const id = newId();
    const opening: Dated<Opening> = {
      type: 'open',
      ...terms,
      placing: Math.min(LIMITS.placing, LIMITS.movesToPlace * terms.clock * 1000),
      strangers: true,
      salt: id,
      tokens: players.map(() => hashOf(newToken())),
      players,
      awaited: [true, true],
      first: 0,
      grace: this.#grace,
      earlierWins: [0, 0],
      at: this.#live.clock.now(),
    };
    const game = newGameOf(id, opening, this.#live.clock.node);
    // If both place at once, the first move is due before the time for placing is up.
    const due = opening.at + terms.clock * 1000;
    return { ...game, consequences: game.consequences && { ...game.consequences, due } };
  }

  /** Ends a game, unless it is over. */
  rule(id: string, ruling: Ruling): Promise<void> {
    return this.#live.get(id).submit(
      ({ phase }) => (phase === 'over' ? undefined : { type: 'ruling', ...ruling }),
      () => {},
    );
  }

  /** Takes seat 1. The seat of a game in the queue is only the queue's to give. */
  join(id: string, { key = newToken(), player, generation, bot }: Taker, fromQueue: boolean = false): Promise<string> {
    const tokenAt = (table: Table): string => tokenForKey(table.opening.salt, key);
    return this.#live.get(id).submit((table) => {
      const { strangers, listed } = table.opening;
      const isQueued = strangers && !listed;
      if (table.players[0] === player) throw new Failure({ code: 'own-game' });
      if (isQueued !== fromQueue) throw new Failure({ code: 'seat-taken' });
      const token = hashOf(tokenAt(table));
      return table.tokens[1] === token ? undefined : { type: 'join', token, player, generation, bot };
    }, tokenAt);
  }

  /** Gives up a game that nobody has joined. */
  withdraw(id: string): Promise<void> {
    return this.#live.get(id).submit(
      (table) => (table.withdrawn ? undefined : { type: 'withdraw' }),
      () => {},
    );
  }

  async view(id: string, bearer: string | undefined): Promise<TableView> {
    const seatIn = bearer === undefined ? () => null : await this.seatFinder(bearer);
    return this.#live.get(id).read((table) => table.view(seatIn(table), this.#live.clock.now()));
  }

  /**
   * Resolves once the action is stored, with what `look` then makes of the table.
   * A rematch is charged to whoever agrees to it, since that is what makes the game.
   */
  async act<Value>(
    id: string,
    who: string | SeatFinder,
    key: string,
    action: TableAction,
    charge: Charge,
    look: (table: Table, seat: SeatNumber) => Value,
  ): Promise<Value> {
    const seatIn = typeof who === 'string' ? await this.seatFinder(who) : who;
    let repeated = false;
    return this.#live.get(id).submit(
      (table) => {
        const seat = seatIn(table);
        if (action.type === 'withdraw') return table.withdrawn ? undefined : { type: 'withdraw' };
        if (action.type === 'rematch' && table.opening.tournament) fail('no-rematch');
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
  async seatFinder(bearer: string): Promise<SeatFinder> {
    if (!isSecret(bearer)) {
      const hash = hashOf(bearer);
      return (table) => table.seatOfToken(hash) ?? fail('wrong-token');
    }
    const { member, generation } = await this.#live.store.players.holderOf(bearer);
    return (table) => {
      const seat = SEATS.find((seat) => table.players[seat] === member.id) ?? fail('wrong-token');
      return table.holders[seat]?.generation === generation ? seat : fail('wrong-secret');
    };
  }

  /** All but so many of the newest. */
  async #withdrawChallenges(player: string, spared: number): Promise<void> {
    const isOpen = ({ opening, phase, withdrawn }: Table): boolean =>
      !!opening.listed && phase === 'waiting' && !withdrawn;
    const open: string[] = [];
    for (const id of await this.#live.store.listings.hostedBy(player))
      if (await unlessRefused(this.#live.get(id).read(isOpen))) open.push(id);
    for (const id of open.slice(spared)) await unlessRefused(this.withdraw(id));
  }
}
