import { dirname, isAbsolute, join } from 'node:path';
import { findFile } from './files.js';
import { echo, fieldsOf, linesOf, printable } from './text.js';

const MAX_TITLE_LINES = 8;
const MAX_NAME_LINE = 4096;

/** The path of the board that a command file names. Reads `lines` up to and including that command. */
export function findBoard(
  commands: string,
  script: Buffer,
  lines: Iterator<string>,
  note: (text: string) => void,
): string {
  const opening = openingLines(script);
  // A title looks just like a bare name, so the board is the first line that names a real file.
  let index = opening.findIndex((line) => locate(commands, line) !== '');
  const path = index < 0 ? '' : locate(commands, opening[index]);
  if (!path) {
    index = opening.findLastIndex((line) => /^load\b/i.test(fieldsOf(line)));
    if (index < 0) index = opening.findIndex((line) => line !== '');
    const name = index < 0 ? '' : namesIn(opening[index])[0];
    if (!name) throw new Error(`${commands}: the first command must name the board file, as in: load board.txt`);
    throw new Error(`${commands}:${index + 1}: no board file "${printable(name)}" beside it or in the working folder`);
  }
  for (let number = 1; number <= index + 1; number++) {
    lines.next();
    if (number <= index && opening[number - 1])
      note(`${commands}:${number}: skipped "${echo(opening[number - 1])}" as a title`);
  }
  return path;
}

/** The lines before the first `try` or `display`, with '' for those that hold nothing. */
function openingLines(script: Buffer): string[] {
  const opening: string[] = [];
  let filled = 0;
  for (const line of linesOf(script)) {
    const fields = fieldsOf(line);
    if (/^(try [a-z] ?-?\d+|display)$/i.test(fields) || filled > MAX_TITLE_LINES) break;
    opening.push(fields ? line.slice(0, MAX_NAME_LINE) : '');
    if (fields) filled++;
    // A `load` of a file with an extension is no title, even if the file is missing.
    if (/^load .*\.\w+$/i.test(fields)) break;
  }
  return opening;
}

function locate(commands: string, line: string): string {
  if (!line) return '';
  for (const name of namesIn(line)) {
    const path = (isAbsolute(name) ? '' : findFile(join(dirname(commands), name))) || findFile(name);
    if (path) return path;
  }
  return '';
}

/** The file names that a line could mean, the most literal first. */
function namesIn(line: string): string[] {
  const names: string[] = [];
  for (const text of [line, line.normalize('NFKC').replace(/\p{Cf}/gu, '')]) {
    const rest = text.replace(/^[\s,;"]*load(?:"?[\s,;]+|$)/i, '').replace(/^[\s,;]+/, '');
    const quoted = /^["'“”‘’]+(.*?)["'“”‘’]+[\s,;]*(#.*)?$/.exec(rest);
    const name = quoted ? quoted[1] : rest.replace(/\s#.*/, '').replace(/[\s,;"]+$/, '');
    names.push(name, name.replace(/#.*/, '').replaceAll('\\', '/'));
  }
  return names.filter((name) => name !== '');
}
