import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { GameRecord } from '../../game/record.js';
import { isOver } from '../../game/score.js';
import { sweepGames } from './claim.js';
import { gamesFolder } from './data-folder.js';

export interface GameFile {
  readonly path: string;
  readonly changed: Date;
}

/** Whether there is anything to come back to: the player's fleet, a result, or the score of a match. */
export function isBegun({ fleets, seat, ending, earlierWins }: GameRecord): boolean {
  return isOver({ ending }) || fleets[seat ?? 0].length > 0 || earlierWins !== undefined;
}

/** The files of the saved games, newest first. */
export function gameFiles(): GameFile[] {
  const folder = gamesFolder();
  if (!existsSync(folder)) return [];
  sweepGames();
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(folder, name))
    .map((path) => ({ path, changed: statSync(path, { throwIfNoEntry: false })?.mtime ?? new Date(0) }))
    .sort((a, b) => b.changed.getTime() - a.changed.getTime());
}

/** The path itself, unless it is no file but the name of a saved game. */
export function locateGame(path: string): string {
  const saved = join(gamesFolder(), path);
  return !existsSync(path) && basename(path) === path && existsSync(saved) ? saved : path;
}

/** Every game gets a file of its own, so a new one never replaces another. */
export function newGamePath(): string {
  const today = new Date().toISOString().slice(0, 10);
  return join(gamesFolder(), `${today}-${crypto.randomUUID().slice(0, 8)}.json`);
}
