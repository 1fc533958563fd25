import type { Transaction } from 'kysely';
import type { Consequences, Rematch } from '../consequences.js';
import type { TableEvent } from '../events.js';
import { Listings } from './listings.js';
import { rateGame } from './rate-game.js';
import type { Tables } from './schema.js';

/**
 * Writes an event and all that follows from it, and gives it back as stored. The event's key comes first, so of nodes
 * that race to end a game just one goes on to rate it, and just one opens its rematch. The others get nothing.
 */
export async function writeEvent(
  database: Transaction<Tables>,
  game: string,
  number: number,
  event: TableEvent,
  { listing, result, due, rematch }: Consequences,
): Promise<TableEvent | undefined> {
  const added = await database
    .insertInto('events')
    .values({ game, number, body: JSON.stringify(event) })
    .onConflict((clash) => clash.doNothing())
    .returning('game')
    .execute();
  if (added.length === 0) return undefined;
  const listings = new Listings(database);
  await (listing ? listings.set(game, listing) : listings.remove(game));
  if (due !== undefined) await database.updateTable('games').set({ due }).where('id', '=', game).execute();
  if (rematch) await writeRematch(database, rematch);
  const ratings = result && (await rateGame(database, game, result));
  if (!ratings) return event;
  const rated = { ...event, ratings };
  const ending = database.updateTable('events').where('game', '=', game).where('number', '=', number);
  await ending.set({ body: JSON.stringify(rated) }).execute();
  return rated;
}

async function writeRematch(database: Transaction<Tables>, { id, opening, due, consequences }: Rematch): Promise<void> {
  await database.insertInto('games').values({ id, due }).execute();
  await writeEvent(database, id, 0, opening, consequences ?? { listing: null });
}
