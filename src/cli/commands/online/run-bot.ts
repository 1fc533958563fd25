import { rulesFrom } from '../../flags.js';
import { apiFor } from '../../server-client.js';
import { stopOnSignals } from '../../signals.js';
import { botAt } from './identity.js';
import { BotVisit } from './bot-visit.js';
import { entrantFor } from './entrant.js';
import { patiently } from './patiently.js';
import { type OnlineFlags, venueOf } from './plan.js';

/** In milliseconds: how long a resignation may take to reach the server after a signal. */
const PARTING = 3000;

export async function playAsBot(link: string | undefined, flags: OnlineFlags): Promise<void> {
  const { server, id } = venueOf(link, flags);
  const wanted = rulesFrom(flags);
  const stop = stopOnSignals(PARTING);
  try {
    const guest = await apiFor(server, 'guest');
    // A server that has never answered is more likely a wrong address than a restart.
    const address = (await patiently(() => guest.publicUrl(), stop, ['too-many'])) ?? server;
    const rules = id ? (await patiently(() => guest.look(id), stop)).rules : wanted;
    const entrant = await entrantFor(flags, server, rules);
    const api = await patiently(() => botAt(server, flags), stop);
    const visit = new BotVisit({ api, address, entrant, flags, stop });
    await (id ? visit.follow(id) : visit.host(rules)).finally(() => entrant.contestant.close());
  } catch (error) {
    if (!stop.aborted) throw error;
  }
}
