import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { GameRecord } from '../game/record.js';
import { gamesFolder } from './data-folder.js';
import { explain, warn } from './output.js';
import { readRecord } from './read-record.js';

export interface SavedGame {
  readonly path: string;
  readonly changed: Date;
  readonly record: GameRecord;
}

/** Newest first. A file that can't be opened is passed over with a warning. */
export function* savedGames(): Generator<SavedGame> {
  const folder = gamesFolder();
  const files = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(folder, name))
    .map((path) => ({ path, changed: statSync(path, { throwIfNoEntry: false })?.mtime ?? new Date(0) }))
    .sort((a, b) => b.changed.getTime() - a.changed.getTime());
  for (const file of files) {
    try {
      yield { ...file, record: readRecord(file.path) };
    } catch (error) {
      warn(`Skipped: ${explain(error)}`);
    }
  }
}

export function newestUnfinished(): string {
  for (const { path, record } of savedGames()) if (record.winner === null) return path;
  throw new Error('There is no unfinished game to resume. "battleship games" lists the saved ones.');
}
