import { emitKeypressEvents } from 'node:readline';
import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { sortKeys } from './mouse-reports.js';

/** What is heard of some reads, through Node's own reading of keys. */
function heard(...reads) {
  const all = [];
  const input = new PassThrough();
  const sort = sortKeys(
    ({ name, sequence }) => all.push(name ?? sequence),
    (report) => all.push(Object.values(report).join(' ')),
  );
  emitKeypressEvents(input);
  input.on('keypress', (_, key) => sort(key));
  for (const read of reads) input.emit('data', Buffer.from(read));
  return { all, sort };
}

test('reports among keys are read alike wherever the reads split them', () => {
  const text = 'd\x1b[<35;120;7M\x1b[I\x1b[<0;3;4M\x1b[<0;3;4m4\x1b[A\x1b[<2;1;1M\x1b[<65;1;1M\x1b[O[';
  const expected = ['d', 'move 119 6', 'focus', 'left 2 3', '4', 'up', 'right 0 0', 'wheel 0 0', 'blur', '['];
  for (let cut = 1; cut < text.length; cut++) expect(heard(text.slice(0, cut), text.slice(cut)).all).toEqual(expected);
  expect(heard(...text).all).toEqual(expected);
});

test.each([
  ['with Shift', '\x1b[<4;3;4M'],
  ['in the old encoding', '\x1b[M #q'],
  ['cut short', '\x1b[<0;3'],
])('a press %s is dropped, and the next key is kept', (_, report) => {
  expect(heard(report, 'x').all).toEqual(['x']);
});

test('a report whose escape came long before the rest is no text', () => {
  const { all, sort } = heard();
  sort({ name: 'escape', sequence: '\x1b' });
  for (const sequence of '[<0;3;4M') sort({ sequence });
  expect(all).toEqual(['escape', 'left 2 3']);
});
