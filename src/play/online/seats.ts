import type { PresetName, Rules } from '../../game/rules.js';
import type { TableView } from '../../protocol/wire.js';
import { SEARCH, type Ticket, ticketsAt, UNANSWERED } from '../../storage/online.js';
import type { Collection, Store } from '../../storage/store.js';
import type { PlayerName } from './player-name.js';
import { hasCode, type ServerApi } from './server-api.js';

export interface SeatSettings {
  /** Holds the seats, and the keys of the requests for them. */
  readonly store: Store;
  /** Tells this server's seats and games from those of other servers, and of other players here. */
  readonly place: string;
  /** The id of those keys. Tabs that share it are one searcher, and can't meet each other. */
  readonly searcher: string;
  /** A program plays these seats, and its opponents are told so. */
  readonly program?: boolean;
  readonly newKey: () => string;
}

/** Takes seats on a server, and keeps what proves them ours. */
export class Seats {
  readonly api: ServerApi;
  readonly newKey: () => string;
  readonly #name: PlayerName;
  readonly #tickets: Collection<Ticket>;
  readonly #settings: SeatSettings;

  constructor(api: ServerApi, name: PlayerName, settings: SeatSettings) {
    this.api = api;
    this.newKey = settings.newKey;
    this.#name = name;
    this.#tickets = settings.store.of(ticketsAt(settings.place));
    this.#settings = settings;
  }

  /** The games in which this device has a seat. */
  get held(): string[] {
    return this.#tickets.entries().flatMap(([id]) => (this.holds(id) ? [id] : []));
  }

  tokenFor(id: string): string | undefined {
    const ticket = this.#tickets.get(id);
    return ticket?.token ?? (ticket?.named && this.#name.current?.secret);
  }

  holds(id: string): boolean {
    return !!this.tokenFor(id);
  }

  /** Whether a join was sent and its answer lost, so that the seat may be ours. */
  isJoining(id: string): boolean {
    return !!this.#tickets.get(id)?.key;
  }

  /** Whether a join can succeed. A search in the queue waits too, but only the queue fills it. */
  mayJoin(id: string, view: Pick<TableView, 'listed' | 'strangers'> & { phase: string }): boolean {
    return this.isJoining(id) || (view.phase === 'waiting' && (view.listed || !view.strangers));
  }

  /** A `listed` game is an open challenge in the lobby. */
  async create(rules: Rules, clock: number | null, listed: boolean): Promise<string> {
    const { store, searcher } = this.#settings;
    const unanswered = store.of(UNANSWERED);
    const fresh = { request: JSON.stringify([rules, clock, listed, this.#name.current?.id]), key: this.newKey() };
    await unanswered.load(searcher);
    await unanswered.update(searcher, (earlier) => (earlier?.request === fresh.request ? earlier : fresh));
    const id = await this.#take('api/games', { rules, clock, listed, key: unanswered.get(searcher)?.key });
    await unanswered.remove(searcher);
    return id;
  }

  async queue(rules: PresetName, peopleOnly?: boolean): Promise<string> {
    const { store, searcher } = this.#settings;
    const keys = store.of(SEARCH);
    const fresh = this.newKey();
    await keys.load(searcher);
    await keys.update(searcher, (key) => key ?? fresh);
    return this.#take('api/queue', { rules, peopleOnly, key: keys.get(searcher) }, { peopleOnly });
  }

  /** Ends a search or a challenge on the server. Rejects if someone has taken it up. */
  async withdraw(id: string): Promise<void> {
    const body = { key: this.newKey(), type: 'withdraw' };
    await this.api.call(`api/games/${id}/actions`, { body, token: this.tokenFor(id) });
  }

  /** The search that takes the place of one that the waiting list dropped. */
  async searchAgain(dropped: string, rules: PresetName): Promise<string> {
    const search = this.#tickets.get(dropped);
    const movedTo = search?.movedTo ?? (await this.queue(rules, search?.peopleOnly));
    await this.#tickets.update(dropped, (ticket) => ({ ...ticket, movedTo }));
    return movedTo;
  }

  async join(id: string): Promise<void> {
    const key = this.#tickets.get(id)?.key ?? this.newKey();
    await this.#tickets.update(id, (ticket) => ({ ...ticket, key }));
    try {
      const { token } = await this.#ask(`api/games/${id}/join`, { key });
      await this.#tickets.set(id, { token });
    } catch (error) {
      if (hasCode(error, 'seat-taken', 'own-game', 'opponent-left')) await this.#dropUnlessToken(id);
      throw error;
    }
  }

  /** Says whether there is a seat of ours, which the player's name may have taken on another device. */
  async find(id: string): Promise<boolean> {
    // A seat that was found under one name is asked for again, since the player may have another by now.
    if (this.#tickets.get(id)?.token) return true;
    if (!this.#name.current) return false;
    try {
      await this.#name.withSecret((secret) => this.api.look(id, secret));
    } catch (error) {
      if (!hasCode(error, 'wrong-token', 'wrong-secret')) throw error;
      if (this.#tickets.get(id)?.named) await this.#dropUnlessToken(id);
      return false;
    }
    this.holdByName(id);
    return true;
  }

  holdByName(id: string): void {
    if (!this.holds(id)) void this.#tickets.update(id, (ticket) => ({ token: ticket?.token, named: true }));
  }

  /** A seat's token holds in its rematch too. */
  carryOver(id: string, rematch: string): void {
    const ticket = this.#tickets.get(id);
    if (ticket && !this.holds(rematch)) void this.#tickets.set(rematch, { token: ticket.token, named: ticket.named });
  }

  /** Gives the games that are left. Seats that were taken on this device have tokens of their own, and stay. */
  leaveNamed(): string[] {
    const ids = this.#tickets.entries().flatMap(([id, { named, token }]) => (named && !token ? [id] : []));
    for (const id of ids) void this.#tickets.remove(id);
    return ids;
  }

  async #take(path: string, body: object, notes: Ticket = {}): Promise<string> {
    const { id, token } = await this.#ask(path, body);
    await this.#tickets.set(id, { ...notes, token });
    return id;
  }

  #ask(path: string, request: object): Promise<{ id: string; token: string }> {
    const body = { ...request, bot: this.#settings.program };
    return this.#name.withSecretIfAny((token) => this.api.call(path, { body, token }));
  }

  /** Another tab may have got the seat meanwhile. */
  async #dropUnlessToken(id: string): Promise<void> {
    await this.#tickets.update(id, (ticket) => (ticket?.token ? { token: ticket.token } : undefined));
  }
}
