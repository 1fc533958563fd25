import { openPlayerPair, type PlayerPair } from './online-client.js';
import { compare } from './online.js';
import { enrol, onEachDatabase, withServer } from './server.js';

let names = 0;

/** The move rate of rated games beside anonymous ones. EARLIER may name the folder of another built release. */
export function run(): Promise<void> {
  const { EARLIER } = process.env;
  return onEachDatabase(async (newDatabase) =>
    withServer(await newDatabase('rated'), async (url) => {
      const ours = { anonymous: () => openToTheEnd(url), 'named, listed and rated': () => openRated(url) };
      if (!EARLIER) return compare(ours);
      const compareAll = (old: string): Promise<void> =>
        compare({ 'the earlier release': () => openToTheEnd(old), ...ours });
      return withServer(await newDatabase('earlier'), compareAll, EARLIER);
    }),
  );
}

async function openRated(url: string): Promise<PlayerPair> {
  const players = [await enrol(url, `Host ${names++}`), await enrol(url, `Guest ${names++}`)];
  const secrets = players.map(({ secret }) => secret);
  return openToTheEnd(url, secrets);
}

/** The ending is timed too, since that is when a game is rated. */
async function openToTheEnd(url: string, secrets?: string[]): Promise<PlayerPair> {
  const pair = await openPlayerPair(url, { secrets });
  async function end(): Promise<void> {
    const { ratings } = await pair.resign();
    if (secrets && !ratings) throw new Error('A game between two names was not rated.');
  }
  return { ...pair, end };
}
