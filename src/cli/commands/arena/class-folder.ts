import { createHash } from 'node:crypto';
import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { extname, join, parse } from 'node:path';
import type { Entrant } from '../../../arena/batch.js';
import { type BotProgram, hasInterpreter } from '../../../arena/launch.js';
import { readWhole } from '../../../storage/node/text.js';
import { explain } from '../../output.js';

const COMMAND_FILE = 'command.txt';
const MAX_COMMAND_FILE = 16 << 10;
/** What systems and tools leave behind. */
const LITTER = /^(\.|__|node_modules$)/;
/** Among several programs, the one to start. */
const MAIN_NAMES = ['main', 'bot', 'index'];
/** How a compiled program begins: ELF, Mach-O, a universal Mach-O, or Windows' MZ. */
const COMPILED = /^(7f454c46|cffaedfe|cafebabe|4d5a90)/;
const COMPILED_EXTENSIONS = ['', '.exe', '.out', '.bin'];

export interface ClassFolder {
  readonly entrants: readonly Entrant[];
  readonly leftOut: readonly { readonly name: string; readonly why: string }[];
  /** Follows from all the programs. So every run has the same, and no pupil can know it beforehand. */
  readonly seed: string;
}

/** The bots in a folder: each file that is a program, and each folder that holds one. `taken` are other entrants' names. */
export function readClassFolder(folder: string, taken: readonly string[] = []): ClassFolder {
  const found: { entry: string; short: string; program: BotProgram }[] = [];
  const leftOut: ClassFolder['leftOut'][number][] = [];
  const hash = createHash('sha256');
  for (const entry of readdirSync(folder).sort()) {
    const path = join(folder, entry);
    try {
      if (LITTER.test(entry)) throw new Error('hidden, or made by a tool');
      const isFolder = statSync(path).isDirectory();
      if (!isFolder && !isProgram(path)) throw new Error('not a Python, JavaScript or executable program');
      const program = isFolder ? programIn(path) : { source: path, file: entry };
      hash.update(
        readFileSync(isFolder ? join(program.source, 'file' in program ? program.file : COMMAND_FILE) : path),
      );
      found.push({ entry, short: (isFolder ? entry : parse(entry).name).normalize(), program });
    } catch (error) {
      leftOut.push({ name: entry, why: explain(error) });
    }
  }
  const shorts = [...taken, ...found.map(({ short }) => short)];
  const entrants = found.map(({ entry, short, program }) => {
    const fullName = entry.normalize() === short ? `${short}/` : entry.normalize();
    const isClear = short.trim() && shorts.indexOf(short) === shorts.lastIndexOf(short);
    return { ...program, name: isClear ? short : fullName };
  });
  return { entrants, leftOut, seed: hash.digest('hex').slice(0, 16) };
}

function programIn(source: string): BotProgram & { source: string } {
  const entries = readdirSync(source)
    .filter((entry) => !LITTER.test(entry))
    .sort();
  if (entries.includes(COMMAND_FILE)) return { source, command: commandIn(join(source, COMMAND_FILE)) };
  const programs = entries.filter((entry) => isProgram(join(source, entry)));
  const named = MAIN_NAMES.flatMap((name) => programs.filter((file) => parse(file).name.toLowerCase() === name));
  if (named.length > 0 || programs.length === 1) return { source, file: named[0] ?? programs[0] };
  if (programs.length > 1)
    throw new Error(
      `it has several programs (${programs.join(', ')}): name one main, or put its command in ${COMMAND_FILE}`,
    );
  // Unzipping often gives a folder within a folder.
  const folders = readdirSync(source, { withFileTypes: true }).filter(
    (entry) => entry.isDirectory() && !LITTER.test(entry.name),
  );
  if (folders.length === 1) return programIn(join(source, folders[0].name));
  throw new Error(`no program was found in it: put the command that starts one in ${COMMAND_FILE}`);
}

function commandIn(path: string): string {
  const command = readWhole(path, MAX_COMMAND_FILE).trim();
  if (!command) throw new Error(`its ${COMMAND_FILE} is empty`);
  return command;
}

/** Goes by how a file begins and not by its mode, which a memory stick sets on every file and a zip file on none. */
function isProgram(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  if (hasInterpreter(path)) return true;
  const start = firstBytes(path);
  const mayBeCompiled = COMPILED_EXTENSIONS.includes(extname(path).toLowerCase());
  return start.toString().startsWith('#!') || (mayBeCompiled && COMPILED.test(start.toString('hex')));
}

function firstBytes(path: string): Buffer {
  const bytes = Buffer.alloc(4);
  const file = openSync(path, 'r');
  try {
    readSync(file, bytes);
    return bytes;
  } finally {
    closeSync(file);
  }
}
