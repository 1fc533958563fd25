import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { parseRecord } from '../../game/parse-record.js';
import { MAX_RECORD_SIZE } from '../../game/record.js';
import { accept, refuse, type Result } from '../../game/result.js';
import type { AnyRefusal } from '../../words/wording.js';
import { importArchive, isArchive, makeArchive, MAX_ARCHIVE_SIZE } from '../storage/archive.js';
import { exportedRecord, type StoredGame } from '../storage/games.js';
import { importGame } from '../storage/import-game.js';

export function downloadGame(game: StoredGame): void {
  // One game is for passing on, and what the admiral remembered tells of all the others.
  download(`battleship-${game.id}.json`, { ...exportedRecord(game), remembered: undefined });
}

export function downloadEverything(): void {
  download('battleship-everything.json', makeArchive());
}

/** Takes in an archive, or one record and then gives its game's id. */
export async function importFile(file: File): Promise<Result<string | void, AnyRefusal>> {
  if (file.size > MAX_ARCHIVE_SIZE) return refuse({ code: 'record-too-large' });
  const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()), 'utf-8').replaceAll('\0', '');
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return refuse({ code: 'not-json' });
  }
  if (isArchive(data)) return importArchive(data, file.lastModified);
  if (file.size > MAX_RECORD_SIZE) return refuse({ code: 'record-too-large' });
  const record = parseRecord(text);
  return record.ok ? accept(importGame(record.value, file.lastModified)) : record;
}

function download(name: string, content: object): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([`${JSON.stringify(content)}\n`], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
