import { OnlineClient } from '../../play/online/client.js';
import type { FinishedGame } from '../../play/online/known-games.js';
import type { ServerError } from '../../play/online/server-api.js';
import { t } from '../language.js';
import { freshSeed } from '../seeds.js';
import { FOLDER, games, store } from '../store.js';

/** How soon a silent server is asked again, in milliseconds. */
const RETRY = 5000;

/** The server that served the page, as this browser's player uses it. */
export const client = new OnlineClient({
  server: new URL('.', location.href).href,
  name: { store, id: FOLDER },
  store,
  searcher: 'key',
  place: FOLDER,
  keepGame,
  newKey: freshSeed,
  now: Date.now,
  fetch,
  WebSocket,
});

export const serverSought = findServer();

async function findServer(): Promise<void> {
  await client.findServer().catch(() => undefined);
  if (client.state.value === 'silent') setTimeout(() => void findServer(), RETRY);
}

async function keepGame(game: FinishedGame): Promise<void> {
  if (!games.summary(game.id)) await games.save({ ...game, earlierWins: [0, 0], watched: game.you === null });
}

export function wordServerError(error: unknown): string {
  const { code, retryAfter } = error as ServerError;
  if (code === 'too-many' && retryAfter) return t().name.wait(Math.ceil(retryAfter / 60));
  if (code === 'dead-link') return t().name.deadLink;
  const known: Record<string, string | undefined> = t().serverErrors;
  return known[code] ?? t().serverErrors.unreachable;
}
