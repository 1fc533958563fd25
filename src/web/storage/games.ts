import * as z from 'zod/mini';
import { cellSchema } from '../../game/schemas.js';
import { gameFormat, seatId, type StoredGame } from '../../storage/games.js';
import { freshSeed } from '../seeds.js';
import { games, SMALL_FORMATS } from '../store.js';
import { Collection } from './stored-value.js';

export { exportedRecord, scoreSchema, seatId, type StoredGame } from '../../storage/games.js';

SMALL_FORMATS.push(gameFormat);

/** By game: the cells called so far. They count only while the player has fired `after` shots. */
export const volleys = new Collection('volley', z.object({ after: z.int(), called: z.readonly(z.array(cellSchema)) }));

/** By game: the shot that its review is open at. */
export const reviewPlaces = new Collection('review', z.object({ index: z.int().check(z.gte(0)), trying: z.boolean() }));

export function newGameId(): string {
  return freshSeed().slice(0, 10);
}

export function saveGame(game: Omit<StoredGame, 'played'> & { played?: number }): void {
  void games.save(game);
}

export function loadGame(id: string): StoredGame | undefined {
  return games.get(id);
}

export function deleteGame(id: string): void {
  void games.remove(id);
}

export function storedGames(which: 'all' | 'unfinished' = 'all'): StoredGame[] {
  return which === 'all' ? games.summaries().flatMap(({ id }) => games.get(id) ?? []) : games.unfinished();
}
