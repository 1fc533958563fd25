import { content, echo, NUMBER, plainNumber, SEPARATOR } from './text.js';

/** In bytes of UTF-8, before the comment. */
export const MAX_COMMAND = 64 << 10;

export type Command =
  | { readonly type: 'blank' | 'display' }
  | { readonly type: 'try'; readonly row: string; readonly column: string }
  | { readonly type: 'bad'; readonly text: string };

const COMMAND = new RegExp(
  `^${SEPARATOR}*(?:(?:try${SEPARATOR}+([a-z])${SEPARATOR}*${NUMBER}|(display))${SEPARATOR}*)?$`,
  'i',
);
/** `#`, and its small and full-width forms. */
const COMMENT = /[#\uFE5F\uFF03]/;
const MOST_BYTES_A_UNIT = 3;

// A file of millions of lines has short ones, and there are few different short commands.
const SHORT_LINE = 12;
const MOST_REMEMBERED = 1 << 12;
const remembered = new Map<string, Command>();

export function readCommand(line: string): Command {
  if (line.length > SHORT_LINE) return parse(line);
  const known = remembered.get(line);
  if (known) return known;
  const command = parse(line);
  if (remembered.size < MOST_REMEMBERED) remembered.set(line, command);
  return command;
}

export function isOverlong(line: string): boolean {
  if (line.length * MOST_BYTES_A_UNIT <= MAX_COMMAND) return false;
  const [command] = line.split(COMMENT, 1);
  // A lost character was one byte in the file.
  return Buffer.byteLength(command.replace(/\uFFFD+/g, (lost) => ' '.repeat(lost.length))) > MAX_COMMAND;
}

function parse(line: string): Command {
  const parts = isOverlong(line) ? null : COMMAND.exec(content(line));
  if (!parts) return { type: 'bad', text: echo(line) };
  if (parts[1]) return { type: 'try', row: parts[1].toUpperCase(), column: plainNumber(parts[2]) };
  return { type: parts[3] ? 'display' : 'blank' };
}
