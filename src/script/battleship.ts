import { closeSync, openSync } from 'node:fs';
import { readLines, writeText } from '../disk/text.js';
import { display, load, newBoard, shipsRemain, tryCell } from './board.js';
import { findBoard } from './board-name.js';
import { isSameFile } from './files.js';
import { echo, fieldsOf, NUMBER, plainNumber } from './text.js';

const MAX_COMMANDS = 64 << 20;
const MAX_BOARD = 64 << 10;
const STANDARD_OUTPUT = 1;
const FLUSH_AT = 1 << 16;
const TRY = new RegExp(`^TRY ([A-Z]) ?${NUMBER}$`, 'i');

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
  const script = readLines(commands, MAX_COMMANDS);
  const lines = script[Symbol.iterator]();
  const boardFile = findBoard(commands, script, lines, note);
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
    else play(board, lines, verbose, print);
    writeText(file, pending);
    return !fault;
  } finally {
    if (output !== undefined) closeSync(file);
  }
}

function play(board: string[][], lines: Iterable<string>, verbose: boolean, print: (text: string) => void): void {
  // Drawing costs far more than any other command, so the picture is kept until a cell changes.
  let picture = '';
  for (const line of lines) {
    const command = fieldsOf(line);
    if (!command) continue;
    const cell = TRY.exec(command);
    if (cell) {
      const row = cell[1].toUpperCase();
      const outcome = tryCell(board, row, Number(cell[2]));
      if (verbose) print(`Command: try ${row} ${plainNumber(cell[2])}\n`);
      if (outcome === 'Off the board') print(`Bad try: ${row} ${plainNumber(cell[2])}\n`);
      else if (verbose) print(`${outcome}\n`);
      if (outcome === 'Off the board' || outcome === 'Already tried') continue;
      picture = '';
      if (!shipsRemain(board)) break;
    } else if (command.toLowerCase() === 'display') {
      if (verbose) print('Command: display\n');
      picture ||= display(board);
      print(picture);
    } else {
      if (verbose) print(`Command: ${echo(line)}\n`);
      print(`Bad command: ${echo(line)}\n`);
    }
  }
  print(`Game Over\n${display(board)}`);
}
