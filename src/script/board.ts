import type { LineReader } from '../storage/node/text.js';
import { fieldsOf, NUMBER, plainNumber, printable } from './text.js';

// The board is a 10×10 array of characters: water, a ship's letter, a hit or a miss. The letter is the row.
const SIDE = 10;
const WATER = '.';
const HIT = 'X';
const MISS = 'O';
const LETTER_A = 65;

const SHIPS: readonly string[] = ['A', 'B', 'C', 'S', 'D'];
const SHIP_SIZES: readonly number[] = [5, 4, 3, 3, 2];
const SHIP_NAMES: readonly string[] = ['aircraft carrier', 'battleship', 'carrier', 'submarine', 'destroyer'];

const DIRECTIONS: readonly string[] = ['left', 'right', 'up', 'down'];
const ROW_STEPS: readonly number[] = [0, 0, -1, 1];
const COLUMN_STEPS: readonly number[] = [-1, 1, 0, 0];

const SHIP_LINE = new RegExp(`^(\\S+) ([A-Z]) ?${NUMBER}(?: (\\S+)|([A-Z]+))$`);

export function newBoard(): string[][] {
  return Array.from({ length: SIDE }, () => Array<string>(SIDE).fill(WATER));
}

/** Puts the ships of a board file on the board. Returns the first fault, or '' if there is none. */
export function load(board: string[][], lines: LineReader, note: (line: number, text: string) => void): string {
  let lastShip = 0;
  for (let line = lines.read(); line !== undefined; line = lines.read()) {
    const { number } = lines;
    const fields = printable(fieldsOf(line).toUpperCase());
    if (!fields) continue;
    if (!lastShip && (isTitle(fields) || isAccentedTitle(line, fields))) {
      note(number, 'skipped as a title');
      continue;
    }
    lastShip = number;
    const fault = placeShip(board, fields, (text) => note(number, text));
    if (fault) return fault;
  }
  const missing = SHIPS.find((ship) => !holds(board, ship));
  if (!missing) return '';
  note(lastShip || 1, `the file ends without ship ${missing}, the ${SHIP_NAMES[SHIPS.indexOf(missing)]}`);
  return `Missing ship: ${missing}`;
}

/** Fires at a cell and says what happened. */
export function tryCell(board: string[][], letter: string, number: number): string {
  const row = letter.charCodeAt(0) - LETTER_A;
  const column = number - 1;
  if (!isOnBoard(row, column)) return 'Off the board';
  const found = board[row][column];
  if (found === HIT || found === MISS) return 'Already tried';
  board[row][column] = found === WATER ? MISS : HIT;
  if (found === WATER) return 'Miss';
  return `${holds(board, found) ? 'Hit' : 'Sunk'}: ${SHIP_NAMES[SHIPS.indexOf(found)]}`;
}

/** The board with its unhit ships hidden, and an empty line. */
export function display(board: string[][]): string {
  const rows = board.map(
    (cells, row) => `${rowLetter(row)}  ${cells.map((cell) => (SHIPS.includes(cell) ? WATER : cell)).join(' ')}`,
  );
  // Joined in one step: text built piece by piece is put together again each time that it is written.
  return ['   1 2 3 4 5 6 7 8 9 10', ...rows, '', ''].join('\n');
}

export function shipsRemain(board: string[][]): boolean {
  return SHIPS.some((ship) => holds(board, ship));
}

function placeShip(board: string[][], fields: string, explain: (text: string) => void): string {
  function fault(message: string, explanation: string): string {
    explain(explanation);
    return message;
  }

  const parts = SHIP_LINE.exec(fields);
  if (!parts) {
    const line = fields.replace(/^(\S+ [A-Z])(\d)/, '$1 $2').replace(/^(\S+ \S+ )(.*)/, lowerCaseTail);
    return fault(`Bad line: ${line}`, 'expected a ship, a row letter, a column number and a direction, as in D A 3 l');
  }
  const ship = parts[1];
  if (!SHIPS.includes(ship)) return fault(`Bad ship: ${ship}`, `there is no ship ${ship}; use A, B, C, S or D`);
  if (holds(board, ship)) return fault(`Bad ship: ${ship}`, `ship ${ship} is given twice`);
  const word = (parts[4] ?? parts[5]).toLowerCase();
  const direction = DIRECTIONS.findIndex((name) => word === name || word === name[0]);
  if (direction < 0) return fault(`Bad direction: ${word}`, `there is no direction ${word}; use l, r, u or d`);

  let row = parts[2].charCodeAt(0) - LETTER_A;
  let column = Number(parts[3]) - 1;
  if (!isOnBoard(row, column)) {
    const start = `${parts[2]}, ${plainNumber(parts[3])}`;
    return fault(`Bad row/column: ${start}`, `ship ${ship} starts off the board; rows are A to J, columns 1 to 10`);
  }
  for (let left = SHIP_SIZES[SHIPS.indexOf(ship)]; left > 0; left--) {
    const cell = `${rowLetter(row)}, ${column + 1}`;
    if (!isOnBoard(row, column)) return fault(`Bad row/column: ${cell}`, `ship ${ship} runs off the board at ${cell}`);
    if (board[row][column] !== WATER) {
      return fault(
        `Board is taken at ${row}, ${column}`,
        `ship ${ship} overlaps ship ${board[row][column]} at ${cell}`,
      );
    }
    board[row][column] = ship;
    row += ROW_STEPS[direction];
    column += COLUMN_STEPS[direction];
  }
  return '';
}

function lowerCaseTail(_line: string, head: string, tail: string): string {
  return head + tail.toLowerCase();
}

/** A title holds no cell. A ship's letter and a row's, as in `D A`, are a ship cut short rather than a title. */
function isTitle(fields: string): boolean {
  return !/(?<![\p{L}\d'’])\p{L} ?-?\d/u.test(fields) && !/^[ABCSD] [A-Z]( [LRUD])?$/.test(fields);
}

/** In `Bob’s 2nd game` or `Año 2024` a lost character leaves a lone letter, which is no row unless a ship's line opens so. */
function isAccentedTitle(line: string, fields: string): boolean {
  if (/^\S [A-Z]( ?[-+]?\d\d?(?!\d)| [LRUD]$|$)/.test(fields)) return false;
  return isTitle(fieldsOf(line.replace(/(?<=\p{L})\uFFFD+(?=\p{L})/gu, '')).toUpperCase());
}

function holds(board: string[][], ship: string): boolean {
  return board.some((row) => row.includes(ship));
}

function isOnBoard(row: number, column: number): boolean {
  return row >= 0 && row < SIDE && column >= 0 && column < SIDE;
}

function rowLetter(row: number): string {
  return String.fromCharCode(LETTER_A + row);
}
