import type { PresetName } from '../game/rules.js';
import type { LobbyView, Me, Member, PlayerPage, Standings } from '../protocol/club.js';
import type { ServerApi } from './server-api.js';

/** A server's names, lobby and standings, as both screens use them. Keeping the secret is up to the screen. */
export class ClubApi {
  readonly #api: ServerApi;

  constructor(api: ServerApi) {
    this.#api = api;
  }

  takeName(name: string, bot: boolean = false): Promise<Member & { secret: string }> {
    return this.#api.call('api/players', { body: { name, bot } });
  }

  /** Another secret than the one in use can be tried before it is kept. */
  me(secret: string | undefined = this.#api.secret(), after?: string): Promise<Me> {
    return this.#api.call(withQuery('api/me', { after }), { token: secret });
  }

  rename(name: string): Promise<Member> {
    return this.#api.call('api/me', { method: 'PATCH', body: { name }, token: this.#api.secret() });
  }

  /** The old secret stops working on every device. */
  replaceSecret(): Promise<{ secret: string }> {
    return this.#api.call('api/me/secret', { body: {}, token: this.#api.secret() });
  }

  async removeName(): Promise<void> {
    await this.#api.call('api/me', { method: 'DELETE', token: this.#api.secret() });
  }

  lobby(after?: string): Promise<LobbyView> {
    return this.#api.call(withQuery('api/lobby', { after }));
  }

  standings(rules: PresetName, after?: string): Promise<Standings> {
    return this.#api.call(withQuery('api/standings', { rules, after }));
  }

  /** By a whole name or an id. */
  find(text: string): Promise<Member> {
    return this.#api.call(withQuery('api/players', { find: text }));
  }

  player(id: string, after?: string): Promise<PlayerPage> {
    return this.#api.call(withQuery(`api/players/${encodeURIComponent(id)}`, { after }));
  }
}

function withQuery(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return `${path}?${new URLSearchParams(given).toString()}`;
}
