import { type PresetName, PRESETS } from '../../game/rules.js';
import type { Charge } from '../caps.js';
import { unlessRefused } from '../failure.js';
import { LIMITS } from '../limits.js';
import { hashOf, newId, newToken, tokenForKey } from '../secrets.js';
import type { Games, Taker, Ticket } from './games.js';
import type { LiveGames } from './live-games.js';

export interface Seeker extends Taker {
  readonly peopleOnly?: boolean;
  /** Tells this search from others whose tokens come from the same key. */
  readonly search?: string;
}

/** Each preset has three places to wait in, named by these endings. A seeker tries those that suit, then takes their own. */
const PLACES = {
  anyone: { own: '', suited: [' people', '', ' bot'] },
  peopleOnly: { own: ' people', suited: [' people', ''] },
  bot: { own: ' bot', suited: ['', ' bot'] },
} as const;

interface Waiter {
  readonly id: string;
  readonly place: string;
}

/** The waiting list. */
export class Queue {
  readonly #live: LiveGames;
  readonly #games: Games;
  /** The last request under each preset. A node serves them in turn, so only different nodes race. */
  readonly #last = new Map<PresetName, Promise<unknown>>();

  constructor(live: LiveGames, games: Games) {
    this.#live = live;
    this.#games = games;
  }

  /**
   * Joins the stranger who waits under these rules, or else starts to wait. Whoever asks again with the same key
   * is given the same seat at no charge until it has placed its fleet, and never meets themselves.
   */
  enter(preset: PresetName, charge: Charge, { key = newToken(), ...seeker }: Seeker): Promise<Ticket> {
    const serve = (): Promise<Ticket> => this.#serve(preset, charge, { ...seeker, key });
    const served = (this.#last.get(preset) ?? Promise.resolve()).then(serve, serve);
    this.#last.set(preset, served);
    return served;
  }

  async #serve(preset: PresetName, charge: Charge, seeker: Seeker & { key: string }): Promise<Ticket> {
    const { store, clock } = this.#live;
    const person = seeker.peopleOnly ? PLACES.peopleOnly : PLACES.anyone;
    const { own, suited } = seeker.bot ? PLACES.bot : person;
    const place = preset + own;
    const places = suited.map((ending) => preset + ending);
    const search = hashOf(JSON.stringify([preset, seeker.key, seeker.search]));
    const receipt = newId();
    for (;;) {
      // Read first: a game leaves the list only after it is paired, so one of the two readings has it.
      const [waiter] = await this.#waitersIn(places);
      const paired = await this.#unplacedSeat(search, seeker.key);
      if (paired) return paired;
      const waiting = waiter && (await unlessRefused(this.#ownSearch(waiter.id, seeker.key)));
      if (waiting && waiter.place === place) {
        await store.searches.add(search, waiting.id, clock.now());
        return waiting;
      }
      charge(receipt);
      if (waiter) {
        await store.searches.add(search, waiter.id, clock.now());
        // One's own search for another kind of opponent gives way to this one.
        if (waiting) await unlessRefused(this.#games.withdraw(waiter.id));
        const token = waiting ? undefined : await unlessRefused(this.#meet(waiter.id, seeker));
        await store.stopWaiting(waiter.id);
        if (token) return { id: waiter.id, token };
        continue;
      }
      const terms = { rules: PRESETS[preset], clock: LIMITS.strangersClock, strangers: true };
      const ticket = await this.#games.create(terms, seeker);
      await store.searches.add(search, ticket.id, clock.now());
      const isListed = await store.startWaiting(place, ticket.id);
      // Another node may have put someone who suits in another place meanwhile.
      if (isListed && (await this.#waitersIn(places)).every(({ id }) => id === ticket.id)) return ticket;
      await unlessRefused(this.#games.withdraw(ticket.id));
    }
  }

  async #waitersIn(places: readonly string[]): Promise<Waiter[]> {
    const ids = await Promise.all(places.map((place) => this.#live.store.waiter(place)));
    return ids.flatMap((id, at) => (id ? { id, place: places[at] } : []));
  }

  /** The seat that this search was paired into, unless it has placed. Games that can't be that seat are forgotten. */
  async #unplacedSeat(search: string, key: string): Promise<Ticket | undefined> {
    const { searches } = this.#live.store;
    for (const id of await searches.gamesOf(search)) {
      const table = await unlessRefused(
        this.#live.get(id).read((table) => {
          const token = tokenForKey(table.opening.salt, key);
          return { token, seat: table.seatOfToken(hashOf(token)), ...table.view(null, 0) };
        }),
      );
      if (table?.phase === 'placing' && table.seat !== undefined && !table.placed[table.seat])
        return { id, token: table.token };
      if (table?.phase !== 'waiting' || table.withdrawn) await searches.remove(search, id);
    }
    return undefined;
  }

  /** It may have been paired a moment ago. */
  #ownSearch(id: string, key: string): Promise<Ticket | undefined> {
    return this.#live.get(id).read((table) => {
      const token = tokenForKey(table.opening.salt, key);
      const open = !table.withdrawn && table.phase !== 'over' && !table.view(null, 0).placed[0];
      return open && table.seatOfToken(hashOf(token)) === 0 ? { id, token } : undefined;
    });
  }

  /** A waiter who has gone is withdrawn, so that nobody is paired with an empty chair. So is one's own earlier search. */
  async #meet(id: string, seeker: Seeker): Promise<string> {
    await this.#live.get(id).submit(
      ({ presence: [waiter], opening, players }) => {
        const onTheWay = waiter.arrivals === 0 && this.#live.clock.now() < opening.at + LIMITS.hello;
        const present = waiter.nodes.size > 0 || onTheWay;
        return present && players[0] !== seeker.player ? undefined : { type: 'withdraw' };
      },
      () => {},
    );
    return this.#games.join(id, seeker, true);
  }
}
