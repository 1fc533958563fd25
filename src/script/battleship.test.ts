import fc from 'fast-check';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { home } from '../../test/support/product.js';
import { columnOf, makeCell, rowOf } from '../game/cell.js';
import { OceanGrid } from '../game/ocean-grid.js';
import { randomFleet } from '../game/random-fleet.js';
import { Random } from '../game/random.js';
import { PRESETS } from '../game/rules.js';
import { battleship, runScript } from './battleship.js';

const BOARD = readFileSync('examples/board.txt', 'utf8');
const WIN = readFileSync('examples/win.txt', 'utf8');

function play(commands, board = BOARD, name = 'board.txt') {
  const { write, path, read } = home();
  write(name, board);
  battleship(write('commands.txt', commands), path('out.txt'));
  return read('out.txt');
}

test('a display shows hits and misses, and hides the ships', () => {
  const rows = play('board.txt\ntry B 2\ntry A 10\ntry A 10\ndisplay').split('\n');
  expect(rows.slice(0, 3)).toEqual(['   1 2 3 4 5 6 7 8 9 10', 'A  . . . . . . . . . O', 'B  . X . . . . . . . .']);
  expect(rows.slice(11, 13)).toEqual(['', 'Game Over']);
});

test('commands after the last sinking are ignored', () => {
  expect(play(`${WIN}try A 2\nnonsense\n`)).toBe(play(WIN));
});

test('bad tries and commands are reported, and play goes on', () => {
  expect(play('load board.txt\ntry o19\ntry A 0\ntry\nfire\tA 3\nHello, you\n\x1b[2J').split('\n').slice(0, 7)).toEqual(
    [
      'Bad try: O 19',
      'Bad try: A 0',
      'Bad command: try',
      'Bad command: fire A 3',
      'Bad command: Hello, you',
      'Bad command: \uFFFD[2J',
      'Game Over',
    ],
  );
});

test.each(readdirSync('examples/faults'))('the example %s prints the fault in its first line', (name) => {
  const board = readFileSync(`examples/faults/${name}/board.txt`, 'utf8');
  expect(play('load board.txt', board)).toBe(`${board.split('\n')[0].slice(2)}\nError: contained invalid ship.\n`);
});

test.each([
  ['D A 3 u', 'Bad row/column: @, 3'],
  ['D A 1 l', 'Bad row/column: A, 0'],
  ['D A 10 r', 'Bad row/column: A, 11'],
  ['w k 15 Z', 'Bad ship: W'],
  ['d k 15 Z', 'Bad direction: z'],
  ['d\ta', 'Bad line: D A'],
  ['d a3', 'Bad line: D A 3'],
  ['', 'Missing ship: A'],
])('the board %j gives %s', (board, line) => {
  expect(play('load board.txt', board).split('\n')[0]).toBe(line);
});

const bytes = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(text, 'utf16le');
test.each([
  ['upper case', (text) => text.toUpperCase()],
  ['lower case', (text) => text.toLowerCase()],
  ['joined cells', (text) => text.replace(/([A-O]) (\d)/g, '$1$2')],
  ['a spreadsheet', (text) => text.replace(/^[^#\n].*/gm, (line) => `"${line.replaceAll(' ', '";"')}";;`)],
  ['commas', (text) => text.replaceAll(' ', ',')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['full width', (text) => text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0))],
  ['whole words', (text) => text.replace(/ l$/m, ' Left').replace(/ u$/m, ' up # north')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['CRLF and a mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => utf16(`\uFEFF${text}`)],
  ['UTF-16 big-endian, unmarked', (text) => utf16(text).swap16()],
  ['UTF-16 big-endian', (text) => utf16(`\uFEFF${text}`).swap16()],
  ['UTF-16, unmarked, with CRLF', (text) => utf16(text.replaceAll('\n', '\r\n'))],
  ['NULs', (text) => `${text.replaceAll(' ', '\0 ')}\0\0`],
  ['Windows-1252 no-break spaces', (text) => bytes(text.replaceAll(' ', '\xa0'))],
  ['Windows-1252 quotes', (text) => bytes(text.replace(/[^\s#]+/g, '\x93$&\x94'))],
  ['a Windows-1252 title', (text) => bytes(`Bob\x92s 2nd game\nA\xf1o 2024\n${text}`)],
  ['a title that is all lost', (text) => bytes(`${'\xff'.repeat(9)}\n${text}`)],
  ['a title', (text) => `Load test, Bob's 2nd game\n\n${text}`],
])('files with %s read like clean ones', (_, change) => {
  expect(play(change(WIN), change(BOARD))).toBe(play(WIN));
});

test.each(['load "my board #1.txt"', 'load my board #1.txt', "'my board #1.txt' # ours"])(
  '%s finds the board',
  (line) => {
    const name = line.includes('"') || line.includes("'") ? 'my board #1.txt' : 'my board';
    expect(play(line, BOARD, name)).toMatch(/^Game Over/);
  },
);

test.each([
  ['load caf\xe9.txt', 'café.txt'],
  ['load caf\xe9.txt', 'cafe\u0301.txt'],
  ['load \xe9t\xe9 (1).txt', 'été (1).txt'],
  ['Title\n\xe9t\xe9.txt', 'été.txt'],
  ['load\xa0my\xa0board.txt\xa0', 'my board.txt'],
  ['load \x93my board #1.txt\x94 # ours', 'my board #1.txt'],
])('%j in Windows-1252 finds the board %j', (line, name) => {
  expect(play(bytes(line), BOARD, name)).toMatch(/^Game Over/);
});

test('a lost character may be in the name of a folder', () => {
  const { write, path, read } = home();
  mkdirSync(path('años'));
  write('años/board.txt', BOARD);
  battleship(write('commands.txt', bytes('load a\xf1os/board.txt')), path('out.txt'));
  expect(read('out.txt')).toMatch(/^Game Over/);
});

test.each([[[]], [['café.txt', 'cafè.txt']], [['cafées.txt']]])(
  'a name with a lost character, beside %j, is refused with advice',
  (names) => {
    const { write, path } = home();
    for (const name of names) write(name, BOARD);
    const commands = write('commands.txt', bytes('load caf\xe9.txt'));
    expect(() => battleship(commands, path('out.txt'))).toThrow('save the command file as UTF-8');
  },
);

test('a lost character parts the fields of a faulty line too', () => {
  expect(play(bytes('board.txt\nfire\xa0A\xa03'))).toMatch(/^Bad command: fire A 3\n/);
  expect(play('board.txt', bytes('D\xa0A\xa03'))).toMatch(/^Bad line: D A 3\n/);
  expect(play('board.txt', bytes('D\xa0A'))).toMatch(/^Bad line: D A\n/);
});

test('a missing or oversized input, or an output that is an input, throws and changes nothing', () => {
  const { write, path, read } = home();
  const commands = write('commands.txt', 'load b.txt');
  expect(() => battleship(commands, path('out.txt'))).toThrow('no board file "b.txt"');
  write('b.txt', ' '.repeat(65_537));
  expect(() => battleship(commands, path('out.txt'))).toThrow('64 KiB');
  symlinkSync(write('b.txt', BOARD), path('link.txt'));
  expect(() => battleship(commands, path('link.txt'))).toThrow('one of the input files');
  truncateSync(commands, (64 << 20) + 1);
  expect(() => battleship(commands, path('out.txt'))).toThrow('64 MiB');
  expect([existsSync(path('out.txt')), read('b.txt')]).toEqual([false, BOARD]);
});

test('it gives the same outcomes as the engine', () => {
  const { write, path, read } = home();
  const letter = (row) => 'ABCDEFGHIJ'[row];
  const property = fc.property(fc.nat(), (seed) => {
    const random = new Random(seed);
    const fleet = randomFleet(PRESETS.classic, random);
    const ocean = OceanGrid.withFleet(PRESETS.classic, fleet).value;
    const lines = fleet.map(
      ({ at, direction }, i) => `${'ABCSD'[i]} ${letter(rowOf(at))} ${columnOf(at) + 1} ${direction}`,
    );
    const order = random.shuffled([...Array(100).keys()]).map((index) => [Math.floor(index / 10), index % 10]);
    write('board.txt', lines.join('\n'));
    const commands = ['board.txt', ...order.map(([row, column]) => `try ${letter(row)} ${column + 1}`)];
    runScript(write('commands.txt', commands.join('\n')), path('out.txt'), true, () => {});
    const truth = order.flatMap(([row, column]) =>
      ocean.shipsAfloat ? [ocean.receive(makeCell(column, row)).outcome] : [],
    );
    expect(
      read('out.txt')
        .toLowerCase()
        .match(/^(miss|hit|sunk)/gm),
    ).toEqual(truth);
  });
  fc.assert(property);
});
