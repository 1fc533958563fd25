import * as z from 'zod/mini';
import { parseRecord } from '../../game/parse-record.js';
import type { GameRecord } from '../../game/record.js';
import { seatSchema } from '../../game/schemas.js';
import type { SeatNumber } from '../../game/shot.js';
import type { Pair } from '../../game/view.js';
import { freshSeed } from '../seeds.js';
import { StoredValue } from './stored-value.js';

export interface PastGame {
  /** When it was last played, in milliseconds since 1970. */
  readonly played: number;
  /** The seat of this browser's player; `null` for an imported or watched game. */
  readonly you: SeatNumber | null;
  /** The score of its match before it. */
  readonly earlierWins: Pair<number>;
  readonly record: GameRecord;
}

// Each game is stored by itself, so that damage, or another tab, can spoil at most one.
const storedSchema = z.object({
  played: z.number(),
  you: z.nullable(seatSchema),
  earlierWins: z.readonly(z.tuple([z.int(), z.int()])),
  record: z.unknown(),
});
const storedGame = (id: string): StoredValue<z.infer<typeof storedSchema>> =>
  new StoredValue(`game:${id}`, storedSchema);

export function newGameId(): string {
  return freshSeed().slice(0, 10);
}

export function saveGame(id: string, game: Omit<PastGame, 'played'>): string {
  storedGame(id).write({ ...game, played: Date.now() });
  return id;
}

export function loadGame(id: string): PastGame | undefined {
  const stored = storedGame(id).read();
  if (!stored) return undefined;
  const record = parseRecord(JSON.stringify(stored.record ?? null));
  if (record.ok) return { ...stored, record: record.value };
  return record.refusal.code === 'newer-version' ? undefined : storedGame(id).setAside();
}

/** Calls the listener with the id of each game that another tab stores or deletes. */
export function watchGames(listener: (id: string) => void): () => void {
  return StoredValue.watch((name) => name.startsWith('game:') && listener(name.slice('game:'.length)));
}

export function deleteGame(id: string): void {
  storedGame(id).remove();
}

/** Newest first, and replayed only as far as they are asked for. */
export function* pastGames(): Generator<PastGame & { readonly id: string }> {
  const dated = StoredValue.namesAfter('game:').map((id) => ({ id, played: storedGame(id).read()?.played ?? 0 }));
  for (const { id } of dated.sort((a, b) => b.played - a.played)) {
    const game = loadGame(id);
    if (game) yield { ...game, id };
  }
}

export function downloadRecord(id: string, record: GameRecord): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([`${JSON.stringify(record)}\n`], { type: 'application/json' }));
  link.download = `battleship-${id}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
