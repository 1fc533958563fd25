import { createHash } from 'node:crypto';
import { TicketFolder } from '../../../disk/tickets.js';
import { ClubApi } from '../../../match/club-api.js';
import { ServerApi } from '../../../match/server-api.js';
import { c } from '../../../words/en/club-terminal.js';
import { t } from '../../../words/en/online-terminal.js';
import { secureSeed } from '../../flags.js';
import { explain, warn } from '../../output.js';
import { apiFor } from '../../server-client.js';
import { isPassing } from './patiently.js';
import type { OnlineFlags } from './plan.js';

/** The person at this keyboard, under their name if they have one. A name that can't be used is reported, and left out. */
export async function personAt(server: string, report: (trouble: string) => void): Promise<ServerApi> {
  const api = await apiFor(server);
  try {
    if (api.secret()) await new ClubApi(api).me();
  } catch (error) {
    if (isPassing(error)) throw error;
    report(t.nameless(explain(error)));
    api.secret = () => undefined;
  }
  return api;
}

/** A bot never has the person's name or seats. Unnamed bots that run at once each have their own, so they can meet. */
export async function botAt(server: string, { name, bot, level }: OnlineFlags): Promise<ServerApi> {
  if (name !== undefined) return apiFor(server, { bot: name });
  const program = createHash('sha256').update(JSON.stringify({ bot, level })).digest('hex').slice(0, 12);
  const failed = (error: unknown): void => warn(c.seatNotKept(explain(error)));
  for (let copy = 1; ; copy++) {
    const tickets = new TicketFolder(server, `unnamed-${program}-${copy}`, failed);
    if (tickets.claim()) return new ServerApi(server, tickets, secureSeed);
  }
}
