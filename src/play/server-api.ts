import type { PresetName, Rules } from '../game/rules.js';
import type { TableView, WireError } from '../protocol/wire.js';

/** A seat's secret. The `key` is kept before joining, so that a join whose answer was lost can be made again. */
export interface Ticket {
  readonly token?: string;
  readonly key?: string;
  /** The seat was taken on another device, and the player's secret holds it here. */
  readonly named?: true;
  /** The search that took this one's place, after the waiting list dropped it. */
  readonly movedTo?: string;
}

export interface Tickets {
  get(id: string): Ticket | undefined;
  set(id: string, ticket: Ticket): void;
}

/** `code` is the server's, or `unreachable`, or `no-server` if something else answers there. */
export class ServerError extends Error {
  readonly code: string;
  /** In seconds, if the server said how long to wait. */
  readonly retryAfter: number | undefined;

  constructor({ code, message }: WireError, retryAfter?: number) {
    super(message);
    this.code = code;
    this.retryAfter = retryAfter;
  }
}

export const TEMPORARY = ['too-many', 'unreachable', 'unavailable'];

/** Whether the server is busy or down, so that the same request may work later. */
export function isTemporary(error: unknown, codes: readonly string[] = TEMPORARY): error is ServerError {
  return error instanceof ServerError && codes.includes(error.code);
}

interface Asking {
  readonly method?: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  readonly body?: object;
  readonly token?: string;
}

const TIMEOUT = 10_000;

/** The HTTP side of a server, as both screens use it. */
export class ServerApi {
  /** Ends with a slash. */
  readonly server: string;
  readonly tickets: Tickets;
  readonly newKey: () => string;
  /** Searches for a stranger that share this secret are one search. */
  searchKey: () => string;
  /** The player's secret on this server, if they have a name there. */
  secret: () => string | undefined = () => undefined;
  readonly #fetch: typeof fetch;

  constructor(server: string, tickets: Tickets, newKey: () => string, fetch = globalThis.fetch) {
    this.server = server;
    this.tickets = tickets;
    this.newKey = newKey;
    const ownKey = newKey();
    this.searchKey = () => ownKey;
    // A browser's fetch throws when it is called as a method of anything but the window.
    this.#fetch = fetch.bind(globalThis);
  }

  /** The address that the host wants in links, if it has set one. */
  async publicUrl(): Promise<string | undefined> {
    return (await this.call<{ publicUrl?: string }>('healthz')).publicUrl;
  }

  /** A `listed` game is an open challenge in the lobby. */
  create(rules: Rules, clock: number | null, listed: boolean = false): Promise<string> {
    return this.#takeSeat('api/games', { rules, clock, listed });
  }

  queue(rules: PresetName): Promise<string> {
    return this.#takeSeat('api/queue', { rules, key: this.searchKey() });
  }

  async join(id: string): Promise<void> {
    const key = this.tickets.get(id)?.key ?? this.newKey();
    this.tickets.set(id, { key });
    try {
      const ticket = await this.call<Ticket>(`api/games/${id}/join`, { body: { key }, token: this.secret() });
      this.tickets.set(id, ticket);
    } catch (error) {
      if ((error as ServerError).code === 'seat-taken') this.tickets.set(id, {});
      throw error;
    }
  }

  /** What proves that a seat at this game is ours, if one is. */
  tokenFor(id: string): string | undefined {
    const ticket = this.tickets.get(id);
    return ticket?.token ?? (ticket?.named && this.secret());
  }

  /** Takes up a seat that the player's name holds, though this device has no token for it. Says whether there is one. */
  async findSeat(id: string): Promise<boolean> {
    // A seat that was found under one name is asked for again, since the player may have another by now.
    const ticket = this.tickets.get(id);
    if (ticket?.token) return true;
    if (!this.secret()) return false;
    try {
      await this.look(id, this.secret());
    } catch (error) {
      if (!['wrong-token', 'wrong-secret'].includes((error as ServerError).code)) throw error;
      if (ticket?.named) this.tickets.set(id, {});
      return false;
    }
    if (!ticket?.named) this.tickets.set(id, { named: true });
    return true;
  }

  /** A seat's view, or without a token a spectator's. */
  look(id: string, token?: string): Promise<TableView> {
    return this.call(`api/games/${encodeURIComponent(id)}`, { token });
  }

  async #takeSeat(path: string, body: object): Promise<string> {
    const { id, token } = await this.call<{ id: string; token: string }>(path, { body, token: this.secret() });
    this.tickets.set(id, { token });
    return id;
  }

  async call<Answer>(path: string, { body, token, method = body ? 'POST' : 'GET' }: Asking = {}): Promise<Answer> {
    const headers = {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const request = { method, headers, body: body && JSON.stringify(body) };
    const response = await this.#fetch(this.server + path, { ...request, signal: AbortSignal.timeout(TIMEOUT) }).catch(
      () => undefined,
    );
    const answer = (await response?.json().catch(() => undefined)) as (Answer & { error?: WireError }) | undefined;
    if (!answer) {
      const code = response && response.status < 500 ? 'no-server' : 'unreachable';
      throw new ServerError({
        code,
        message: `No Battleship server answers at ${this.server} ("battleship serve" starts one)`,
      });
    }
    if (answer.error?.code === 'not-found')
      throw new ServerError({ code: 'not-found', message: `There is nothing at ${this.server}${path}` });
    const retryAfter = Number(response?.headers.get('retry-after')) || undefined;
    if (answer.error) throw new ServerError(answer.error, retryAfter);
    return answer;
  }
}
