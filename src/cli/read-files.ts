import { parseRecord } from '../game/parse-record.js';
import { type GameRecord, MAX_RECORD_SIZE } from '../game/record.js';
import { readLimited } from '../script/files.js';
import { linesOf } from '../script/text.js';
import { wordRefusal } from '../terminal/wording.js';

/** A text file in any of the encodings that the scripted game reads, with plain line ends. */
export function readText(path: string, limit: number): string {
  return [...linesOf(readLimited(path, limit))].join('\n');
}

export function readRecord(path: string): GameRecord {
  const record = parseRecord(readText(path, MAX_RECORD_SIZE));
  if (!record.ok) throw new Error(`${path} can’t be opened. ${wordRefusal(record.refusal)}`);
  return record.value;
}
