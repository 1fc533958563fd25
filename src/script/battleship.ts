import { closeSync, openSync } from 'node:fs';
import { readLines, writeText } from '../storage/node/text.js';
import { findBoard, isSameFile } from './board-file.js';
import { display, load, newBoard, shipsRemain, tryCell } from './board.js';
import { MAX_COMMAND, readCommand } from './command.js';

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
  const ahead: string[] = [];
  const numbers: number[] = [];
  const boardFile = findBoard(commands, script, ahead, numbers, note);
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

  let lineNumber = 0;
  function nextLine(): string | undefined {
    const line = ahead.shift() ?? script.read();
    lineNumber = numbers.shift() ?? script.number;
    return line;
  }

  try {
    const board = newBoard();
    const fault = load(board, ships, (line, text) => note(`${boardFile}:${line}: ${text}`));
    if (fault) print(`${fault}\nError: contained invalid ship.\n`);
    else play(board, nextLine, verbose, print, (text) => note(`${commands}:${lineNumber}: ${text}`));
    writeText(file, pending);
    return !fault;
  } finally {
    if (output !== undefined) closeSync(file);
  }
}

function play(
  board: string[][],
  nextLine: () => string | undefined,
  verbose: boolean,
  print: (text: string) => void,
  note: (text: string) => void,
): void {
  // Drawing costs far more than any other command, so the picture is kept until a cell changes.
  let picture = '';
  let dashExplained = false;
  for (let line = nextLine(); line !== undefined; line = nextLine()) {
    const command = readCommand(line);
    if (command[0] === 'try') {
      const [, row, column] = command;
      const outcome = tryCell(board, row, Number(column));
      if (verbose) print(`Command: try ${row} ${column}\n`);
      if (outcome === 'Off the board') print(`Bad try: ${row} ${column}\n`);
      else if (verbose) print(`${outcome}\n`);
      if (!dashExplained && /^-(?:[1-9]|10)$/.test(column)) {
        note(`a dash is read as a minus sign; write try ${row} ${column.slice(1)}`);
        dashExplained = true;
      }
      if (outcome === 'Off the board' || outcome === 'Already tried') continue;
      picture = '';
      if (!shipsRemain(board)) break;
    } else if (command[0] === 'display') {
      if (verbose) print('Command: display\n');
      picture ||= display(board);
      print(picture);
    } else if (command[0] === 'bad') {
      if (verbose) print(`Command: ${command[1]}\n`);
      print(`Bad command: ${command[1]}\n`);
    }
  }
  print(`Game Over\n${display(board)}`);
}
