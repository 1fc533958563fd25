import type { PresetName } from '../../game/rules.js';
import type { LobbyView, Me, Member, PlayerPage, Standings } from '../../protocol/club.js';
import { isSecret } from '../../protocol/secret.js';
import type { TableView, WireError } from '../../protocol/wire.js';

/** `code` is the server's, or `unreachable`, `redirected`, or `no-server` if something else answers there. */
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

export const WITHDRAWN = { code: 'withdrawn', message: 'This challenge was withdrawn.' };

export const TEMPORARY = ['too-many', 'unreachable', 'unavailable'];

export function hasCode(error: unknown, ...codes: readonly string[]): boolean {
  return error instanceof ServerError && codes.includes(error.code);
}

/** Whether the server is busy or down, so that the same request may work later. */
export function isTemporary(error: unknown, codes: readonly string[] = TEMPORARY): error is ServerError {
  return hasCode(error, ...codes);
}

interface Request {
  readonly method?: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  readonly body?: object;
  readonly token?: string;
}

const TIMEOUT = 10_000;

/** The HTTP side of a server. It keeps nothing. */
export class ServerApi {
  /** Ends with a slash. */
  readonly server: string;
  readonly #fetch: typeof fetch;

  constructor(server: string, fetch = globalThis.fetch) {
    this.server = server;
    // A browser's fetch throws when it is called as a method of anything but the window.
    this.#fetch = fetch.bind(globalThis);
  }

  socketAddress(path: string): string {
    return this.server.replace(/^http/, 'ws') + path;
  }

  /** The address that the host wants in links. */
  async publicAddress(): Promise<string> {
    return (await this.call<{ publicUrl?: string }>('healthz')).publicUrl ?? this.server;
  }

  /** A seat's view, or without a token a spectator's. */
  look(id: string, token?: string): Promise<TableView> {
    return this.call(`api/games/${encodeURIComponent(id)}`, { token });
  }

  me(secret: string | undefined, after?: string): Promise<Me> {
    return this.call(withQuery('api/me', { after }), { token: secret });
  }

  lobby(after?: string): Promise<LobbyView> {
    return this.call(withQuery('api/lobby', { after }));
  }

  standings(rules: PresetName, after?: string): Promise<Standings> {
    return this.call(withQuery('api/standings', { rules, after }));
  }

  /** By a whole name or an id. */
  findPlayer(text: string): Promise<Member> {
    return this.call(withQuery('api/players', { find: text }));
  }

  /** With the record of `viewer`, another player's id, against them. */
  player(id: string, after?: string, viewer?: string): Promise<PlayerPage> {
    return this.call(withQuery(`api/players/${encodeURIComponent(id)}`, { after, viewer }));
  }

  /**
   * A request that carries a secret, or asks for one, follows no redirect. `fetch` would pass the secret on to another
   * folder of the same host, and a secret that came from elsewhere would be kept under the wrong address.
   */
  async call<Answer>(path: string, { body, token, method = body ? 'POST' : 'GET' }: Request = {}): Promise<Answer> {
    const response = await this.#fetch(this.server + path, {
      method,
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      redirect: isSecret(token) || /^api\/(players$|links$|tournaments)/.test(path) ? 'manual' : 'follow',
      signal: AbortSignal.timeout(TIMEOUT),
    }).catch(() => undefined);
    const answer = (await response?.json().catch(() => undefined)) as (Answer & { error?: WireError }) | undefined;
    if (!answer) throw new ServerError(this.#whyNoAnswer(response));
    if (answer.error?.code === 'not-found')
      throw new ServerError({ code: 'not-found', message: `There is nothing at ${this.server}${path}` });
    if (answer.error) throw new ServerError(answer.error, Number(response?.headers.get('retry-after')) || undefined);
    return answer;
  }

  #whyNoAnswer(response: Response | undefined): WireError {
    const location = response?.headers.get('location');
    if (location) {
      const advice = 'and a name’s code goes to no other address. Give the server’s own address.';
      return { code: 'redirected', message: `The server redirects to ${location}, ${advice}` };
    }
    const code = response && response.status < 500 ? 'no-server' : 'unreachable';
    return { code, message: `No Battleship server answers at ${this.server} ("battleship serve" starts one)` };
  }
}

function withQuery(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return `${path}?${new URLSearchParams(given).toString()}`;
}
