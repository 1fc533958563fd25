import { parseRecord } from '../game/parse.js';
import { type GameRecord, keeperOf, MAX_RECORD_SIZE } from '../game/record.js';
import { isOver } from '../game/score.js';
import { shotsBy } from '../game/shot.js';
import { localRivalIn } from '../play/local-game.js';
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

/** The newest games that can go on here. What can't be read is passed over in silence: `games` tells of it. */
export function unfinishedGames(most: number): SavedGame[] {
  const games: SavedGame[] = [];
  for (const file of orNothing(gameFiles) ?? []) {
    // A record is replayed as it is opened, which would be slow over years of finished games.
    const ended = orNothing(() => isOver(JSON.parse(readWhole(file.path, MAX_RECORD_SIZE)) as GameRecord));
    const record = ended === false ? orNothing(() => openRecord(file.path)) : undefined;
    if (record && isBegun(record) && localRivalIn(record)) games.push({ ...file, record });
    if (games.length === most) break;
  }
  return games;
}

/** This year's games have their time in place of the year. */
export function playedAt({ record, changed }: SavedGame): string {
  const date = record.date ? new Date(record.date) : changed;
  const full = date.toLocaleString('sv');
  return date.getFullYear() === new Date().getFullYear() ? full.slice(5, 16) : full.slice(0, 10);
}

/** The player's own shots. A game that is no one player's has both sides'. */
export function shotsFired(record: GameRecord): number {
  const seat = keeperOf(record);
  return (seat === null ? record.shots : shotsBy(seat, record.shots)).length;
}

function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
