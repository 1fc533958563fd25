import { accept, refuse, type Result } from './result.js';

export interface NewerVersion {
  readonly code: 'newer-version';
  readonly version: number;
}

/** Every format asks here. What a newer Battleship wrote is never read, replaced or called damaged. */
export function checkVersion(version: number, newestKnown: number): Result<void, NewerVersion> {
  return version > newestKnown ? refuse({ code: 'newer-version', version }) : accept();
}
