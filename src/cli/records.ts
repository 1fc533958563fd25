import { readRecord } from '../disk/read-record.js';
import { type GameFile, gameFiles } from '../disk/saved-games.js';
import type { GameRecord } from '../game/record.js';
import { t } from '../words/en/saving.js';
import { wordRefusal } from '../words/game.js';
import { explain, warn } from './output.js';

export interface SavedGame extends GameFile {
  readonly record: GameRecord;
}

/** The record in a file, or an error that says what is wrong with it. */
export function openRecord(path: string): GameRecord {
  const record = readRecord(path);
  if (!record.ok) throw new Error(t.cannotOpen(path, wordRefusal(t, record.refusal)));
  return record.value;
}

/** Newest first. A file that can't be opened is passed over with a warning. */
export function* savedGames(): Generator<SavedGame> {
  for (const file of gameFiles()) {
    try {
      yield { ...file, record: openRecord(file.path) };
    } catch (error) {
      warn(`Skipped: ${explain(error)}`);
    }
  }
}
