import { type PresetName, PRESETS } from '../../game/rules.js';
import type { Charge } from '../caps.js';
import { unlessRefused } from '../failure.js';
import { LIMITS } from '../limits.js';
import { hashOf, newId, newToken, tokenForKey } from '../secrets.js';
import type { Games, Taker, Ticket } from './games.js';
import type { LiveGames } from './live-games.js';

/** The waiting list, which has room for one waiter under each preset. */
export class Queue {
  readonly #live: LiveGames;
  readonly #games: Games;

  constructor(live: LiveGames, games: Games) {
    this.#live = live;
    this.#games = games;
  }

  /**
   * Joins the stranger who waits under these rules, or else starts to wait.
   * Whoever asks again with the same key is given their own search back at no charge, and never meets themselves.
   */
  async enter(preset: PresetName, charge: Charge, { key = newToken(), player }: Taker): Promise<Ticket> {
    const { store } = this.#live;
    const terms = { rules: PRESETS[preset], clock: LIMITS.strangersClock, strangers: true };
    const receipt = newId();
    let own: Ticket | undefined;
    for (;;) {
      const id = await store.waiter(preset);
      const resumed = id && (await unlessRefused(this.#ownSearch(id, key)));
      if (resumed) return this.#insteadOf(own, resumed);
      charge(receipt);
      if (id === undefined) {
        own ??= await this.#games.create(terms, { key, player });
        if (await store.startWaiting(preset, own.id)) return own;
        continue;
      }
      const token = await unlessRefused(this.#meet(id, player));
      await store.stopWaiting(id);
      if (token) return this.#insteadOf(own, { id, token });
    }
  }

  /** A search that lost the race for the list is withdrawn, or it would stay among its player's unfinished games. */
  async #insteadOf(lost: Ticket | undefined, ticket: Ticket): Promise<Ticket> {
    if (lost) await this.#withdraw(lost.id);
    return ticket;
  }

  async #ownSearch(id: string, key: string): Promise<Ticket | undefined> {
    return this.#live.get(id).read((table) => {
      const token = tokenForKey(table.opening.salt, key);
      const open = table.phase === 'waiting' && !table.view(null, 0).withdrawn;
      return open && table.tokens[0] === hashOf(token) ? { id, token } : undefined;
    });
  }

  /** A waiter who has gone is withdrawn, so that nobody is paired with an empty chair. So is one's own earlier search. */
  async #meet(id: string, player: string | undefined): Promise<string> {
    await this.#live.get(id).submit(
      ({ presence: [waiter], opening, players }) => {
        const onTheWay = waiter.arrivals === 0 && this.#live.clock.now() < opening.at + LIMITS.hello;
        const present = waiter.nodes.size > 0 || onTheWay;
        return present && players[0] !== player ? undefined : { type: 'withdraw' };
      },
      () => {},
    );
    return this.#games.join(id, { player }, true);
  }

  #withdraw(id: string): Promise<void> {
    return this.#live.get(id).submit(
      () => ({ type: 'withdraw' }),
      () => {},
    );
  }
}
