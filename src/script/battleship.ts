import { closeSync, openSync } from 'node:fs';
import type { LineReader } from '../disk/line-reader.js';
import { readLines, writeText } from '../disk/text.js';
import { display, load, newBoard, shipsRemain, tryCell } from './board.js';
import { findBoard, type Line } from './board-name.js';
import { MAX_COMMAND, readCommand } from './command.js';
import { isSameFile } from './files.js';

const MAX_COMMANDS = 64 << 20;
const MAX_BOARD = 64 << 10;
const STANDARD_OUTPUT = 1;
const FLUSH_AT = 1 << 16;

/**
 * Plays the one-sided game in the file `commands`, and writes what it prints to the file `output`.
 * A fault in the board is reported in the output. If a file can't be read, or the output is one of the
 * inputs, it throws and changes no file.
 */
export function battleship(commands: string, output: string): void {
  if (typeof commands !== 'string' || typeof output !== 'string') {
    throw new TypeError('battleship(commands, output) takes two file names');
  }
  runScript(commands, output, false, () => {});
}

/** As `battleship`, printing if there is no output file, and explaining to `note`. False if the board is faulty. */
export function runScript(
  commands: string,
  output: string | undefined,
  verbose: boolean,
  note: (text: string) => void,
): boolean {
  const script = readLines(commands, MAX_COMMANDS, MAX_COMMAND + 1);
  const { path: boardFile, readAhead } = findBoard(commands, script, note);
  const ships = readLines(boardFile, MAX_BOARD);
  if (output !== undefined && (isSameFile(output, commands) || isSameFile(output, boardFile))) {
    throw new Error(`${output} is one of the input files; choose another name for the output`);
  }

  const file = output === undefined ? STANDARD_OUTPUT : openSync(output, 'w');
  let pending = '';
  function print(text: string): void {
    pending += text;
    if (pending.length < FLUSH_AT) return;
    writeText(file, pending);
    pending = '';
  }

  try {
    const board = newBoard();
    const fault = load(board, ships, (line, text) => note(`${boardFile}:${line}: ${text}`));
    if (fault) print(`${fault}\nError: contained invalid ship.\n`);
    else play(board, readAhead, script, { verbose, print, note: (line, text) => note(`${commands}:${line}: ${text}`) });
    writeText(file, pending);
    return !fault;
  } finally {
    if (output !== undefined) closeSync(file);
  }
}

interface Reporting {
  readonly verbose: boolean;
  readonly print: (text: string) => void;
  readonly note: (line: number, text: string) => void;
}

function play(board: string[][], readAhead: Line[], script: LineReader, { verbose, print, note }: Reporting): void {
  // Drawing costs far more than any other command, so the picture is kept until a cell changes.
  let picture = '';
  let dashExplained = false;
  for (;;) {
    const ahead = readAhead.shift();
    const line = ahead?.text ?? script.read();
    if (line === undefined) break;
    const command = readCommand(line);
    if (command.type === 'try') {
      const { row, column } = command;
      const outcome = tryCell(board, row, Number(column));
      if (verbose) print(`Command: try ${row} ${column}\n`);
      if (outcome === 'Off the board') print(`Bad try: ${row} ${column}\n`);
      else if (verbose) print(`${outcome}\n`);
      if (!dashExplained && /^-(?:[1-9]|10)$/.test(column)) {
        note(ahead?.number ?? script.number, `a dash is read as a minus sign; write try ${row} ${column.slice(1)}`);
        dashExplained = true;
      }
      if (outcome === 'Off the board' || outcome === 'Already tried') continue;
      picture = '';
      if (!shipsRemain(board)) break;
    } else if (command.type === 'display') {
      if (verbose) print('Command: display\n');
      picture ||= display(board);
      print(picture);
    } else if (command.type === 'bad') {
      if (verbose) print(`Command: ${command.text}\n`);
      print(`Bad command: ${command.text}\n`);
    }
  }
  print(`Game Over\n${display(board)}`);
}
