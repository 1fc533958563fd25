import { expect, test } from 'vitest';
import { LINGER, refill } from './slots.js';

/** Each call hands the list its items, a letter each, and answers with its rows: in capitals, those that have gone. */
function list(terms = {}) {
  let slots = [];
  return (now, letters) => {
    const items = [...letters].map((id) => ({ id }));
    slots = refill(slots, items, { now, inUse: () => false, fits: () => true, ...terms });
    return slots.map(({ item, goneAt }) => (goneAt === undefined ? item.id : item.id.toUpperCase())).join('');
  };
}

test('no row moves as others come and go', () => {
  const at = list();
  expect(at(0, 'abc')).toBe('abc');
  expect(at(1, 'dbc')).toBe('Abcd');
  expect(at(LINGER, 'ebc')).toBe('AbcDe');
  expect(at(LINGER + 1, 'fdb')).toBe('fbCdE');
  expect(at(LINGER * 3, 'db')).toBe('FbCd');
  expect(at(LINGER * 4, '')).toBe('FBCD');
  expect(at(LINGER * 5, '')).toBe('');
});

test.each([
  ['is in use', { inUse: ({ id }) => id === 'a' }],
  ['is of another height', { fits: () => false }],
])('a row that %s is not replaced', (_, terms) => {
  const at = list(terms);
  at(0, 'ab');
  at(0, 'b');
  expect(at(LINGER, 'cb')).toBe('Abc');
});
