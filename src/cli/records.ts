import { parseRecord } from '../game/parse.js';
import { type GameRecord, MAX_RECORD_SIZE } from '../game/record.js';
import { type GameFile, gameFiles, isBegun, locateGame } from '../storage/node/saved-games.js';
import { readWhole } from '../storage/node/text.js';
import { t } from '../words/terminal.js';
import { wordRefusal } from '../words/game.js';
import { explain, warn } from './output.js';

export interface SavedGame extends GameFile {
  readonly record: GameRecord;
}

/** The record in a file, or an error that says what is wrong with it. */
export function openRecord(path: string): GameRecord {
  const record = parseRecord(readWhole(locateGame(path), MAX_RECORD_SIZE));
  if (!record.ok) throw new Error(t.cannotOpen(path, wordRefusal(t, record.refusal)));
  return record.value;
}

/** Newest first. A file that can't be opened is passed over with a warning. */
export function* savedGames(): Generator<SavedGame> {
  for (const file of gameFiles()) {
    try {
      const record = openRecord(file.path);
      if (isBegun(record)) yield { ...file, record };
    } catch (error) {
      warn(`Skipped: ${explain(error)}`);
    }
  }
}
