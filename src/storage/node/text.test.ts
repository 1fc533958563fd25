import { expect, test } from 'vitest';
import { home } from '../../../test/support/product.js';
import { readLines } from './text.js';

function linesOf(content, longest) {
  const reader = readLines(home().write('file.txt', content), 1 << 20, longest);
  const lines = [];
  for (let line = reader.read(); line !== undefined; line = reader.read()) lines.push(`${reader.number} ${line}`);
  return lines;
}

test('empty lines are counted but not given, and a long line is cut', () => {
  expect(linesOf('\n\r\n\ra\0bcdef\n\0\ng', 3)).toEqual(['4 abc', '6 g']);
});

test('a byte-order mark chooses the encoding, and is dropped', () => {
  const utf16 = Buffer.from('\uFEFFé 船\r\nb', 'utf16le');
  for (const content of ['\uFEFFé 船\nb', utf16, Buffer.from(utf16).swap16()]) {
    expect(linesOf(content)).toEqual(['1 é 船', '2 b']);
  }
});

test('a byte that is not UTF-8 is marked, and a NUL is dropped', () => {
  expect(linesOf(Buffer.from('caf\xe9\0\r\0\n\0b', 'latin1'))).toEqual(['1 caf\uFFFD', '2 b']);
});

test('a CRLF is one line end wherever it falls in a long file', () => {
  expect(linesOf('a\r\n'.repeat(100_000))).toHaveLength(100_000);
  expect(linesOf('a\r\n'.repeat(100_000)).at(-1)).toBe('100000 a');
});
