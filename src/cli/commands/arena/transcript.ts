import { appendFileSync, writeFileSync } from 'node:fs';
import type { Contest } from '../../../arena/contest.js';
import { keepAside } from '../../../storage/node/write-record.js';
import { printable } from '../../../terminal/text.js';

const ARROWS = { sent: '<-', received: '->' };

/** Each line is written at once, so that the file is whole however the run ends. */
export function openTranscript(path: string, names: readonly string[]): Contest['onLine'] {
  keepAside(path);
  writeFileSync(path, '', { mode: 0o600 });
  return (entrant, direction, line) => {
    appendFileSync(path, `${printable(`${names[entrant]} ${ARROWS[direction]} ${line}`)}\n`);
  };
}
