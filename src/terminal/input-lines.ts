import { createInterface, type Interface } from 'node:readline';
import { Transform } from 'node:stream';
import { t } from '../words/terminal.js';
import { REPORT } from './render/mouse-reports.js';

const MAX_LINE_MIB = 1;
/** A terminal in line mode passes on the arrow keys and the mouse as text. */
const NOT_TYPED = new RegExp(`\x1b[[O][A-D]|${REPORT.source}`, 'g');

/** Standard input, line by line. A line that never ends is an error, since `readline` would hoard it. */
export function openInputLines(): Interface {
  let unfinished = 0;
  function watch(chunk: Buffer): void {
    const end = Math.max(chunk.lastIndexOf('\n'), chunk.lastIndexOf('\r'));
    unfinished = end < 0 ? unfinished + chunk.length : chunk.length - end;
    if (unfinished > MAX_LINE_MIB << 20) process.stdin.destroy(new Error(t.endlessLine(MAX_LINE_MIB)));
  }
  const input = process.stdin.isTTY ? process.stdin.pipe(typedText()) : process.stdin;
  const lines = createInterface({ input, terminal: false });
  process.stdin.on('data', watch);
  return lines.once('close', () => process.stdin.off('data', watch).unpipe().pause());
}

/** A terminal hands over whole lines, so nothing is split between two chunks. */
function typedText(): Transform {
  return new Transform({
    transform: (line: Buffer, _encoding, done) => done(null, String(line).replace(NOT_TYPED, '')),
  });
}
