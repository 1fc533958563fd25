import { createHash } from 'node:crypto';
import type { OnlineClient } from '../../../play/online/client.js';
import { ServerApi } from '../../../play/online/server-api.js';
import { t } from '../../../words/terminal.js';
import { rulesFrom } from '../../flags.js';
import { claimCopy, claimSeats, openClient, openNamedClient, requireSaved, wordLapse } from '../../online-client.js';
import { stopOnSignals } from '../../signals.js';
import { BotVisit } from './bot-visit.js';
import { entrantFor } from './entrant.js';
import { type OnlineFlags, venueOf } from './flags.js';
import { patiently } from './patiently.js';

/** In milliseconds: how long a resignation may take to reach the server after a signal. */
const PARTING = 3000;

export async function playAsBot(link: string | undefined, flags: OnlineFlags): Promise<void> {
  const { server, id } = venueOf(link, flags);
  const wanted = rulesFrom(flags);
  const stop = stopOnSignals(PARTING);
  const api = new ServerApi(server);
  let client: OnlineClient | undefined;
  try {
    // A server that has never answered is more likely a wrong address than a restart.
    const address = await patiently(() => api.publicAddress(), stop, ['too-many']);
    const rules = id ? (await patiently(() => api.look(id), stop)).rules : wanted;
    const entrant = await entrantFor(flags, server, rules);
    client = await (flags.name === undefined ? unnamedBot(server, flags) : namedBot(server, flags.name, stop));
    const visit = new BotVisit({ client, address, entrant, flags, stop });
    await (id ? visit.follow(id) : visit.host()).finally(() => entrant.contestant.close());
  } catch (error) {
    const lapse = client && wordLapse(client.name, server);
    if (!stop.aborted) throw lapse ? new Error(lapse) : error;
  }
}

/** The name is taken at its first use. */
export async function namedBot(server: string, bot: string, stop: AbortSignal): Promise<OnlineClient> {
  const { name } = await openNamedClient(server, bot);
  if (!name.held) requireSaved(await patiently(() => name.take(bot), stop), name);
  const holder = `bot-${name.held!.id}`;
  // The server would give a second copy the first one's seat.
  if (!claimSeats(server, holder)) throw new Error(t.botRunning(bot));
  return openClient(server, { holder, bot, program: true });
}

/** Unnamed bots that run at once each have seats of their own, so they can meet. */
function unnamedBot(server: string, { bot, level }: OnlineFlags): Promise<OnlineClient> {
  const program = createHash('sha256').update(JSON.stringify({ bot, level })).digest('hex').slice(0, 12);
  return openClient(server, { holder: claimCopy(server, `unnamed-${program}`), nameless: true, program: true });
}
