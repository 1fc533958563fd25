import { createInterface, type Interface } from 'node:readline';
import { t } from '../words/terminal.js';

const MAX_LINE_MIB = 1;

/** Standard input, line by line. A line that never ends is an error, since `readline` would hoard it. */
export function openInputLines(): Interface {
  let unfinished = 0;
  function watch(chunk: Buffer): void {
    const end = Math.max(chunk.lastIndexOf('\n'), chunk.lastIndexOf('\r'));
    unfinished = end < 0 ? unfinished + chunk.length : chunk.length - end;
    if (unfinished > MAX_LINE_MIB << 20) process.stdin.destroy(new Error(t.endlessLine(MAX_LINE_MIB)));
  }
  const lines = createInterface({ input: process.stdin, terminal: false });
  process.stdin.on('data', watch);
  return lines.once('close', () => process.stdin.off('data', watch));
}
