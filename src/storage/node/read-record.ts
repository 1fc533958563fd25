import { parseRecord } from '../../game/parse-record.js';
import { MAX_RECORD_SIZE } from '../../game/record.js';
import { readWhole } from './text.js';

/** The record in a file, or why it is refused. Throws if the file can't be read. */
export function readRecord(path: string): ReturnType<typeof parseRecord> {
  return parseRecord(readWhole(path, MAX_RECORD_SIZE));
}
