import { createHash } from 'node:crypto';
import { ClubApi } from '../../../play/club-api.js';
import { isTemporary, ServerApi } from '../../../play/server-api.js';
import { t } from '../../../words/en/online-terminal.js';
import { secureSeed } from '../../flags.js';
import { explain } from '../../output.js';
import { apiFor, ticketsFor } from '../../server-client.js';
import type { OnlineFlags } from './plan.js';

/** The person at this keyboard, under their name if they have one. A name that can't be used is reported, and left out. */
export async function personAt(server: string, report: (trouble: string) => void): Promise<ServerApi> {
  const api = await apiFor(server);
  try {
    if (api.secret()) await new ClubApi(api).me();
  } catch (error) {
    if (isTemporary(error)) throw error;
    report(t.nameless(explain(error)));
    api.secret = () => undefined;
  }
  return api;
}

/** A bot never has the person's name or seats. Unnamed bots that run at once each have their own, so they can meet. */
export async function botAt(server: string, { name, bot, level }: OnlineFlags): Promise<ServerApi> {
  if (name !== undefined) return apiFor(server, { bot: name });
  const program = createHash('sha256').update(JSON.stringify({ bot, level })).digest('hex').slice(0, 12);
  for (let copy = 1; ; copy++) {
    const tickets = ticketsFor(server, `unnamed-${program}-${copy}`);
    if (tickets.claim()) return new ServerApi(server, tickets, secureSeed);
  }
}
