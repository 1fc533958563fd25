import { TicketFolder } from '../storage/node/tickets.js';
import { ClubApi } from '../play/club-api.js';
import { ServerApi, ServerError, type Ticket } from '../play/server-api.js';
import { SECRET_PREFIX } from '../protocol/secret.js';
import { c } from '../words/en/club-terminal.js';
import { commandFor } from './club-flags.js';
import { secureSeed } from './flags.js';
import { NameStore } from './name-store.js';
import { explain, warn } from './output.js';

/** A guest is a second, nameless player at this computer. Each role keeps its seats apart. */
export type Role = 'own' | 'guest' | { readonly bot: string };

/** A server as one of this computer's players uses it. A bot's name is taken there the first time. */
export async function apiFor(server: string, role: Role = 'own'): Promise<ServerApi> {
  if (role === 'guest') return new ServerApi(server, ticketsFor(server, 'guest'), secureSeed);
  if (role === 'own') return new NamedApi(new NameStore(server));
  const store = new NameStore(server, role.bot);
  const { id } = store.get() ?? (await store.keepNew(() => new ClubApi(new NamedApi(store)).takeName(role.bot, true)));
  const tickets = ticketsFor(server, `bot-${id}`);
  // The server would give a second copy the first one's seat.
  if (!tickets.claim()) throw new Error(c.botRunning(role.bot));
  return new NamedApi(store, tickets);
}

/** Plays under the name in a store, if it holds one. */
export class NamedApi extends ServerApi {
  readonly #store: NameStore;

  constructor(store: NameStore, tickets: TicketFolder<Ticket> = ticketsFor(store.server, '')) {
    super(store.server, tickets, secureSeed, fetchGuardingSecrets);
    this.#store = store;
    this.secret = () => store.get()?.secret;
  }

  override async call<Answer>(...request: Parameters<ServerApi['call']>): Promise<Answer> {
    try {
      return await super.call<Answer>(...request);
    } catch (error) {
      if ((error as ServerError).code !== 'wrong-secret') throw error;
      const held = this.#store.get();
      if (!held || held.secret !== request[1]?.token) throw error;
      const message = c.lostSecret(held.name, commandFor('name', this.#store));
      throw new ServerError({ code: 'wrong-secret', message });
    }
  }
}

export function ticketsFor(server: string, holder: string): TicketFolder<Ticket> {
  return new TicketFolder(server, holder, (error) => warn(c.seatNotKept(explain(error))));
}

/**
 * A request that carries a secret, or asks for one, follows no redirect. `fetch` would pass the secret on to another
 * folder of the same host, and a secret that came from elsewhere would be kept under the wrong address.
 */
const fetchGuardingSecrets: typeof fetch = async (address, request) => {
  const carries = new Headers(request?.headers).get('authorization')?.includes(SECRET_PREFIX);
  const asks = typeof address === 'string' && address.endsWith('/api/players');
  if (!carries && !asks) return fetch(address, request);
  const response = await fetch(address, { ...request, redirect: 'manual' });
  const location = response.status >= 300 && response.status < 400 && response.headers.get('location');
  return location ? Response.json({ error: { code: 'redirected', message: c.redirected(location) } }) : response;
};
