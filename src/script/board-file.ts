import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { composed, type LineReader, plainForms } from '../storage/node/text.js';
import { isOverlong, readCommand } from './command.js';
import { echo, fieldsOf, LOST, printable } from './text.js';

const MAX_TITLE_LINES = 8;
const MAX_NAME_LINE = 4096;
/** The word `load` and what parts it from the name. A lost character just before the name may be a letter of it. */
const LOAD = /^[\s,;"\uFFFD]*load(?:"?[\s,;\uFFFD]*[\s,;]|\uFFFD|$)/i;
/** What follows a name. The look-behind tries each run of separators once, and not from each of its characters. */
const TRAILING = /(?<![\s,;"\uFFFD])(\uFFFD*)[\s,;"][\s,;"\uFFFD]*$/;

/**
 * The path of the board that a command file names. To find it, lines after that command may have to be read:
 * they are left in `ahead`, and their line numbers in `numbers`.
 */
export function findBoard(
  commands: string,
  script: LineReader,
  ahead: string[],
  numbers: number[],
  note: (text: string) => void,
): string {
  const opening = readOpening(script, ahead, numbers);
  const index = boardLine(commands, opening);
  const path = index < 0 ? '' : locate(commands, opening[index]);
  if (!path) throw new Error(whyNoBoard(commands, opening, index, numbers[index]));
  for (let title = 0; title < index; title++)
    note(`${commands}:${numbers[title]}: skipped "${echo(ahead[title])}" as a title`);
  ahead.splice(0, index + 1);
  numbers.splice(0, index + 1);
  return path;
}

/**
 * The index of the line that names the board, or should, or -1. A title looks just like a bare name, so it is
 * the first that names a real file. A title with lost characters may fit a file by chance, so those come last.
 */
function boardLine(commands: string, opening: string[]): number {
  const found = opening.map((line) => locate(commands, line) !== '');
  const exact = opening.findIndex((line, index) => found[index] && !line.includes(LOST));
  if (exact >= 0) return exact;
  if (isLoadOfFile(opening.at(-1) ?? '')) return opening.length - 1;
  if (found.includes(true)) return found.lastIndexOf(true);
  const load = opening.findLastIndex(isLoad);
  return load >= 0 ? load : opening.findIndex((line) => line !== '');
}

/** A `load` of a file with an extension is no title, even if the file is missing. */
function isLoadOfFile(line: string): boolean {
  return /^load .*\.\w+$/i.test(fieldsOf(line));
}

function isLoad(line: string): boolean {
  return /^load\b/i.test(fieldsOf(line));
}

function whyNoBoard(commands: string, opening: string[], index: number, number: number): string {
  const name = index < 0 ? '' : namesIn(opening[index])[0];
  if (!name) return `${commands}: the first command must name the board file, as in: load board.txt`;
  const place = `"${printable(name)}" beside it or in the working folder`;
  const suspects = isLoad(opening[index]) ? [name] : opening;
  if (!suspects.some((text) => text.includes(LOST))) return `${commands}:${number}: no board file ${place}`;
  return `${commands}:${number}: no single board file fits ${place}; save the command file as UTF-8`;
}

/** The lines that hold something before the first `try` or `display`, with '' for one too long to parse. */
function readOpening(script: LineReader, lines: string[], numbers: number[]): string[] {
  const opening: string[] = [];
  for (let line = script.read(); line !== undefined; line = script.read()) {
    const type = readCommand(line)[0];
    if (type === 'blank') continue;
    lines.push(line);
    numbers.push(script.number);
    if (type !== 'bad' || opening.length > MAX_TITLE_LINES) break;
    const text = isOverlong(line) ? '' : line.slice(0, MAX_NAME_LINE);
    opening.push(text);
    if (isLoadOfFile(text)) break;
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
  for (const text of [line, composed(plainForms(line)).replace(/\p{Cf}/gu, '')]) {
    const rest = text.replace(LOAD, '').replace(/^[\s,;]+/, '');
    const quoted = /^\uFFFD*["'“”‘’]+(?!["'“”‘’])(.*?)(?<!["'“”‘’])["'“”‘’]+[\s,;\uFFFD]*(#.*)?$/.exec(rest);
    const name = quoted ? quoted[1] : rest.replace(/\s#.*/, '').replace(TRAILING, '$1');
    names.push(name, name.replace(/#.*/, '').replaceAll('\\', '/'));
    const inLostQuotes = /^\uFFFD(.*?)\uFFFD[\s,;]*(#.*)?$/.exec(rest);
    if (inLostQuotes) names.push(inLostQuotes[1].trim());
  }
  return names.filter((name) => name !== '');
}

/** Matching takes time with the power of the gaps in a name. One with more is too garbled to guess at. */
const MAX_GAPS = 12;

/** The path of a file as it is spelt on disk, in any letter case, or '' unless exactly one fits. */
function findFile(path: string): string {
  if (isFile(path)) return path;
  const files = pathsLike(path).filter(isFile);
  return files.length === 1 ? files[0] : '';
}

/** Sees through links and other spellings of a path. */
export function isSameFile(a: string, b: string): boolean {
  const first = statSync(a, { throwIfNoEntry: false, bigint: true });
  const second = statSync(b, { bigint: true });
  return first !== undefined && first.isFile() && first.dev === second.dev && first.ino === second.ino;
}

function pathsLike(path: string): string[] {
  const parent = dirname(path);
  const folders = parent.includes(LOST) ? pathsLike(parent) : [parent];
  if ((basename(path).match(/\uFFFD+/g)?.length ?? 0) > MAX_GAPS) return [];
  const pattern = patternOf(basename(path));
  return folders.flatMap((folder) =>
    listFolder(folder)
      .filter((name) => pattern.test(name.normalize()))
      .map((name) => join(folder, name)),
  );
}

/** Each lost character stands for any one character, or none. */
function patternOf(name: string): RegExp {
  const literal = name.normalize().replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(`^${literal.replace(/\uFFFD+/g, (lost) => `.{0,${lost.length}}`)}$`, 'iu');
}

function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** A pipe counts as a file. */
function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}
