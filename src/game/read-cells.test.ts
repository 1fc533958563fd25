import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { parseCell } from './cell.js';
import { readCells, readOnlyCells } from './read-cells.js';

const SETTINGS = { seed: 11, numRuns: 1500 };
const cell = fc.record({ letter: fc.constantFrom(...'ABCDEHJMSZabcj'), row: fc.integer({ min: 1, max: 26 }) });
const style = fc.record({
  joint: fc.constantFrom('', ' ', ',', ', ', '-', ' - ', '\t', '，', '\u00a0'),
  rowFirst: fc.boolean(),
  brackets: fc.constantFrom(['', ''], ['', ''], ['(', ')'], ['[', ']'], ['（', '）']),
  wide: fc.boolean(),
});
const separator = fc.constantFrom(' ', ',', ', ', ';', '; ', '、', '，', '\t', ' / ', '\u3000');
const widen = (text) => text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
const nameOf = ({ letter, row }) => `${letter.toUpperCase()}${row}`;

function write({ letter, row }, { joint, rowFirst, brackets, wide }) {
  const text = brackets.join((rowFirst ? [row, letter] : [letter, row]).join(joint));
  return wide ? widen(text) : text;
}

test.each([
  ['b,7 c,8 d,9 a,1 j,10', 'B7 C8 D9 A1 J10'],
  ['2,C;9,H', 'C2 H9'],
  ['A1、B2、C3', 'A1 B2 C3'],
  ['(B,7) (C,8)', 'B7 C8'],
  ['a1b2 3c4d.', 'A1 B2 C3 D4'],
])('%s is %s', (line, cells) => {
  expect(readOnlyCells(line)).toEqual(cells.split(' '));
});

test('a list in any one style reads as its cells', () => {
  const property = fc.property(fc.array(cell), style, separator, (cells, how, between) => {
    expect(readOnlyCells(cells.map((each) => write(each, how)).join(between))).toEqual(cells.map(nameOf));
  });
  fc.assert(property, SETTINGS);
});

test('in mixed styles, and with a bad piece, a list gives the cells typed or is refused whole', () => {
  const bad = fc.constantFrom('', 'c', '8', 'oops', 'cc,8', 'c,xx', 'c,,', '8 8', 'Ж 4', 'D4D');
  const property = fc.property(
    fc.array(fc.tuple(cell, style)),
    separator,
    bad,
    fc.nat(9),
    (items, between, piece, at) => {
      const texts = items.map(([each, how]) => write(each, how));
      const reading = readCells(texts.toSpliced(at, 0, piece).join(between));
      if (reading.ok)
        expect(reading.value.flatMap((each) => each.cell ?? [])).toEqual(items.map(([each]) => nameOf(each)));
      else expect(reading.refusal.code).toBe('two-readings');
    },
  );
  fc.assert(property, SETTINGS);
});

test.each(['b 7 c', 'b,7 8 d,9 a', 'cc,8 d,xx', 'b,7c,8', '8 d-9 a'])('%s reads two ways', (line) => {
  expect(readCells(line).refusal).toEqual({ code: 'two-readings', text: line });
});

test.each(['А1', '1 б'])('%s is in the wrong alphabet', (text) => {
  expect(readCells(text).value).toEqual([{ code: 'not-latin', text }]);
});

test('a flood of combining marks is refused without being normalised, though padding is no bar', () => {
  const normalize = vi.spyOn(String.prototype, 'normalize');
  const flood = `A${'\u0301\u0316'.repeat(40_000)}1`;
  const results = [parseCell(flood), readCells(flood).refusal.code, normalize.mock.calls.length];
  normalize.mockRestore();
  expect(results).toEqual([undefined, 'line-too-long', 0]);
  expect(parseCell(`d${' ，'.repeat(40_000)}4`)).toBe('D4');
});
