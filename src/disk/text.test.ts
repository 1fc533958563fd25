import { expect, test } from 'vitest';
import { home } from '../../test/support/product.js';
import { readLines } from './text.js';

const linesOf = (content) => [...readLines(home().write('file.txt', content), 1 << 20)];

test('a byte-order mark chooses the encoding, and is dropped', () => {
  const utf16 = Buffer.from('\uFEFFé 船\r\nb', 'utf16le');
  for (const content of ['\uFEFFé 船\nb', utf16, Buffer.from(utf16).swap16()]) {
    expect(linesOf(content)).toEqual(['é 船', 'b']);
  }
});

test('a byte that is not UTF-8 is marked, and a NUL is dropped', () => {
  expect(linesOf(Buffer.from('caf\xe9\0\r\0\n\0b', 'latin1'))).toEqual(['caf\uFFFD', 'b']);
});

test('a CRLF is one line end wherever it falls in a long file', () => {
  expect(linesOf('a\r\n'.repeat(100_000))).toEqual(Array(100_000).fill('a'));
});
