import { isUtf8 } from 'node:buffer';

// Makes files as people save them read like clean ones.

const CHUNK = 1 << 16;
const MAX_ECHO = 1000;

/** A whole number, perhaps with the `.0` that a spreadsheet adds. */
export const NUMBER = '([-+]?\\d+)(?:\\.0+)?';

/** The lines of a file in UTF-8, UTF-16 or Windows-1252, decoded a piece at a time. */
export function* linesOf(bytes: Buffer): Generator<string> {
  const decoder = new TextDecoder(encodingOf(bytes));
  let unfinished = '';
  let afterReturn = false;
  for (let start = 0; start < bytes.length; start += CHUNK) {
    let text = decoder.decode(bytes.subarray(start, start + CHUNK), { stream: start + CHUNK < bytes.length });
    if (afterReturn && text[0] === '\n') text = text.slice(1);
    afterReturn = text.endsWith('\r');
    const lines = text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  if (unfinished) yield unfinished;
}

/** A line's fields with one space between them, and no comment. */
export function fieldsOf(line: string): string {
  if (/^\w+(?: \w+){0,3}$/.test(line)) return line;
  return content(line)
    .replace(/[\s,;"“”、]+/g, ' ')
    .trim();
}

/** A line to quote back: as it was written, but spaced as a clean file would be. */
export function echo(line: string): string {
  const text = content(line.slice(0, MAX_ECHO))
    .replace(/[,;]+(?![,;]* \S)/g, ' ')
    .replace(/\s+/g, ' ');
  return printable(text.trim());
}

/** Control characters become visible, so that a file can't drive the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
}

export function plainNumber(digits: string): string {
  return digits[0] > '0' ? digits : digits.replace(/^\+?(-?)0*(?=\d)/, '$1');
}

function content(line: string): string {
  // eslint-disable-next-line no-control-regex -- old Windows editors end a file with Ctrl-Z
  const text = line.normalize('NFKC').replace(/[\p{Cf}\x1a]/gu, '');
  const comment = text.indexOf('#');
  return comment < 0 ? text : text.slice(0, comment);
}

function encodingOf(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a byte-order mark, UTF-16 shows in the zero half of each Latin letter.
  const head = bytes.subarray(0, 256);
  if (head.filter((byte) => byte === 0).length > head.length / 4) return head.indexOf(0) % 2 ? 'utf-16le' : 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
