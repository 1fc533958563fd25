import * as z from 'zod/mini';
import { parseRecord } from '../../game/parse-record.js';
import type { GameRecord } from '../../game/record.js';
import { cellSchema, seatSchema } from '../../game/schemas.js';
import type { SeatNumber } from '../../game/shot.js';
import type { Pair } from '../../game/view.js';
import { freshSeed } from '../seeds.js';
import { drafts } from './drafts.js';
import { skills } from './skills.js';
import { Collection } from './stored-value.js';
import { tickets } from './tickets.js';

export interface StoredGame {
  readonly id: string;
  /** When it was last played, in milliseconds since 1970. */
  readonly played: number;
  /** The seat of this browser's player; `null` for someone else's game. */
  readonly you: SeatNumber | null;
  /** The score of its match before it. */
  readonly earlierWins: Pair<number>;
  readonly record: GameRecord;
  /** Others played it online. Its record alone reads like that of two players at this screen. */
  readonly watched?: boolean;
}

export const scoreSchema = z.readonly(z.tuple([z.int(), z.int()]));

const games = new Collection(
  'game',
  z.object({
    played: z.number(),
    you: z.nullable(seatSchema),
    earlierWins: scoreSchema,
    record: z.unknown(),
    watched: z.optional(z.boolean()),
  }),
);

/** By game: the cells called so far. They count only while the player has fired `after` shots. */
export const volleys = new Collection('volley', z.object({ after: z.int(), called: z.readonly(z.array(cellSchema)) }));

/** By game: the shot that its review is open at. */
export const reviewPlaces = new Collection('review', z.object({ index: z.int().check(z.gte(0)), trying: z.boolean() }));

/** Reading a record replays it, so each is read once. */
const replayed = new WeakMap<object, StoredGame>();

export function newGameId(): string {
  return freshSeed().slice(0, 10);
}

/** Two players at one screen each have a layout and a volley of their own, stored under this id. */
export function seatId(id: string, seat: SeatNumber): string {
  return `${id} ${seat}`;
}

export function saveGame({ id, played = Date.now(), ...game }: Omit<StoredGame, 'played'> & { played?: number }): void {
  games.set(id, { ...game, played });
}

export function loadGame(id: string): StoredGame | undefined {
  const stored = games.get(id);
  if (!stored) return undefined;
  const known = replayed.get(stored);
  if (known) return known;
  const record = parseRecord(JSON.stringify(stored.record ?? null));
  if (!record.ok) return record.refusal.code === 'newer-version' ? undefined : games.setAside(id);
  const game = { ...stored, id, record: record.value };
  replayed.set(stored, game);
  return game;
}

export function deleteGame(id: string): void {
  for (const collection of [games, volleys, reviewPlaces, skills, drafts, tickets]) collection.remove(id);
  for (const seat of [0, 1] as const) {
    drafts.remove(seatId(id, seat));
    volleys.remove(seatId(id, seat));
  }
}

/** Newest first. A rematch counts once its player has touched a ship. */
export function storedGames(which: 'all' | 'unfinished' = 'all'): StoredGame[] {
  const over = (record: unknown): boolean => typeof (record as Partial<GameRecord> | null)?.winner === 'number';
  return games
    .entries()
    .filter(([, { record }]) => which === 'all' || !over(record))
    .flatMap(([id]) => loadGame(id) ?? [])
    .filter(isBegun)
    .sort((a, b) => b.played - a.played);
}

function isBegun({ id, you, record }: StoredGame): boolean {
  const draft = drafts.get(you === null ? seatId(id, 0) : id);
  return record.winner !== null || record.fleets[you ?? 0].length > 0 || draft?.edited === true;
}

/** The record with its place in this history, so that importing it gives the same back. */
export function exportedRecord({ id, played, you, record }: StoredGame): GameRecord {
  return { ...record, id, date: new Date(played).toISOString(), seat: you };
}
