import { openPlayerPair, type PlayerPair } from './online-client.js';
import { compare } from './online.js';
import { enrol, onEachDatabase, withServer } from './server.js';

let names = 0;

/** The move rate of rated games beside anonymous ones. */
export function run(): Promise<void> {
  return onEachDatabase(async (newDatabase) =>
    withServer(await newDatabase('rated'), (url) =>
      compare({ anonymous: () => openToTheEnd(url), 'named, listed and rated': () => openRated(url) }),
    ),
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
