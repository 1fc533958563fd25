import { expect, test } from 'vitest';
import { Pointer } from './pointer.js';

// Each event is its time in milliseconds, its type, the cell or - for none, and "waiting" if nothing is asked.
test.each([
  ['a move aims once, and a click fires', '0 move A1, 5 move A1, 9 left A1', 'point A1, click A1'],
  ['with no moves, a first click aims', '0 left A1, 900 left B2, 990 left B2', 'point A1, point B2, click B2'],
  ['a double click is one', '0 move A1, 9 left A1, 300 left A1, 900 left A1', 'point A1, click A1, click A1'],
  [
    'quick clicks on two cells are two',
    '0 move A1, 1 left A1, 2 move B1, 3 left B1',
    'point A1, click A1, point B1, click B1',
  ],
  [
    'the click that brings the focus aims',
    '0 move A1, 9 focus -, 10 left A1, 900 left A1',
    'point A1, point A1, click A1',
  ],
  [
    'so does one reported before the focus',
    '0 blur -, 5 move A1, 900 left A1, 1900 left A1',
    'point A1, point A1, click A1',
  ],
  [
    'a click out of turn aims, and its double is lost',
    '0 move A1, 9 left A1 waiting, 300 left A1',
    'point A1, point A1',
  ],
  ['clicks off the board do nothing', '0 move A1, 9 left -, 900 left -', 'point A1'],
  ['a burst of the wheel turns once', '0 wheel A1, 9 wheel A1, 20 right A1, 300 wheel A1', 'spin A1, spin A1, spin A1'],
])('%s', (_, events, meant) => {
  const pointer = new Pointer();
  const read = events.split(', ').flatMap((event) => {
    const [time, type, cell, waiting] = event.split(' ');
    return pointer.read({ type }, cell === '-' ? undefined : cell, !waiting, Number(time)) ?? [];
  });
  expect(read.map(({ type, cell }) => `${type} ${cell}`).join(', ')).toBe(meant);
});
