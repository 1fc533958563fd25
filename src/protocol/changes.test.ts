import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChange, changeBetween } from './changes.js';

const viewWith = (field, now = 0) => ({ shots: [], field, now });

test.each([
  [[{ a: 1 }], [{ a: 2 }]],
  [{ a: 1 }, { a: 1, b: 2 }],
  [{ a: 1, b: 2 }, { a: 1 }],
  [[[{ a: [1] }]], [[{ a: [2] }]]],
  [[], {}],
  [null, {}],
])('%j to %j is a change', (was, is) => {
  expect(changeBetween(viewWith(was), viewWith(is, 5))).toEqual({ field: is, now: 5 });
});

test('an equal copy at a later time is no change', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (field) => {
      expect(changeBetween(viewWith(field), viewWith(structuredClone(field), 5))).toBeUndefined();
    }),
  );
});

test('shots and chat travel as their new entries only', () => {
  const before = { shots: ['a'], chat: ['b'], now: 0 };
  const after = { shots: ['a', 'c'], chat: ['b', 'd'], now: 5 };
  const change = changeBetween(before, after);
  expect(change).toEqual({ shots: ['c'], chat: ['d'], now: 5 });
  expect(applyChange(before, change)).toEqual(after);
});
