import { parseRecord } from '../game/parse-record.js';
import { type GameRecord, MAX_RECORD_SIZE } from '../game/record.js';
import { wordRefusal } from '../terminal/wording.js';
import { readText } from './read-text.js';

export function readRecord(path: string): GameRecord {
  const record = parseRecord(readText(path, MAX_RECORD_SIZE));
  if (!record.ok) throw new Error(`${path} can’t be opened. ${wordRefusal(record.refusal)}`);
  return record.value;
}
