import { content, echo, NUMBER, plainNumber, SEPARATOR } from './text.js';

/** In bytes of UTF-8, before the comment. */
export const MAX_COMMAND = 64 << 10;

const COMMAND = new RegExp(
  `^${SEPARATOR}*(?:(?:try${SEPARATOR}+([a-z])${SEPARATOR}*${NUMBER}|(display))${SEPARATOR}*)?$`,
  'i',
);
/** `#`, and its small and full-width forms. */
const COMMENT = /[#\uFE5F\uFF03]/;
const MOST_BYTES_A_UNIT = 3;

// A file of millions of lines has short ones, and there are few different short commands.
const SHORT_LINE = 12;
const SLOTS = 1 << 12;
const recentLines = Array<string>(SLOTS).fill('');
const recentCommands = Array<readonly string[]>(SLOTS).fill(['blank']);

/** What a line asks for: `['try', row, column]`, `['display']`, `['blank']` or `['bad', text]`. */
export function readCommand(line: string): readonly string[] {
  if (line.length > SHORT_LINE) return parse(line);
  let slot = 0;
  for (let at = 0; at < line.length; at++) slot = (slot * 31 + line.charCodeAt(at)) % SLOTS;
  if (recentLines[slot] !== line) {
    recentLines[slot] = line;
    recentCommands[slot] = parse(line);
  }
  return recentCommands[slot];
}

export function isOverlong(line: string): boolean {
  if (line.length * MOST_BYTES_A_UNIT <= MAX_COMMAND) return false;
  const [command] = line.split(COMMENT, 1);
  // A lost character was one byte in the file.
  return Buffer.byteLength(command.replace(/\uFFFD+/g, (lost) => ' '.repeat(lost.length))) > MAX_COMMAND;
}

function parse(line: string): string[] {
  if (isOverlong(line)) return ['bad', echo(line)];
  const text = content(line);
  const parts = COMMAND.exec(text);
  if (!parts) return ['bad', echo(line, text)];
  if (parts[1]) return ['try', parts[1].toUpperCase(), plainNumber(parts[2])];
  return [parts[3] ? 'display' : 'blank'];
}
