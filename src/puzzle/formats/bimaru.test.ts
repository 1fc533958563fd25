import { expect, test } from 'vitest';
import { parsePuzzles } from './parse-puzzles.js';
import { makeText } from './text.js';

const HINTS = ['0 0 L', '0 1 M', '0 2 R', '1 3 T', '2 3 B', '2 0 C', '1 0 W'].map((hint) => `HINT ${hint}\n`);
const FILE = `ROW 3 1 2\nCOLUMN 2 1 1 2\n7\n${HINTS.join('')}`.replaceAll(' ', '\t');
const TEXT = 'fleet 4 3 3 2 2 2 1 1 1 1\nrows 3 1 2\ncolumns 2 1 1 2\n<m>.\n~..^\no..v\n';

const read = (text) => parsePuzzles(text).value.map(({ puzzle }) => makeText(puzzle));

test.each([FILE, FILE.replaceAll('\t', '  ').toLowerCase(), `Instance 1\n\n${FILE}`.replaceAll('\n', ',\r\n')])(
  '%j is read',
  (text) => expect(read(text)).toEqual([TEXT]),
);

test('files may be joined, and each hint knows its line', () => {
  const entries = parsePuzzles(`ROW 1\nCOLUMN 1\n0\n${FILE}`).value;
  expect([entries.length, entries[1].lines.rows, entries[1].lines.grid[2]]).toEqual([2, 4, 9]);
});

test.each([
  ['COLUMN', 'COL', 'bad-bimaru', 2],
  ['7\n', '', 'bad-bimaru', 3],
  ['\tW', '', 'bad-bimaru', 10],
  ['7\n', '8\n', 'hint-count', 3],
  ['ROW\t3', 'ROW\tx', 'bad-number', 1],
  ['0\t2\tR', '0\t4\tR', 'bad-hint', 6],
  ['0\t2\tR', '3\t2\tR', 'bad-hint', 6],
  ['0\t2\tR', '0.5\t0\tR', 'bad-hint', 6],
  ['0\t2\tR', '0\t1\tR', 'bad-hint', 6],
  ['0\t2\tR', '0\t2\tX', 'bad-hint', 6],
])('with %j changed to %j it is refused as %s on line %i', (part, changed, code, line) => {
  expect(parsePuzzles(FILE.replace(part, changed)).refusal).toMatchObject({ code, line });
});
