import { expect, test } from 'vitest';
import { planFrom } from './plan.js';

const hunter = { level: 'hunter', name: 'hunter' };

test.each([
  [{ league: true }, [hunter, hunter], 'Two entrants are called "hunter"'],
  [{ league: true, games: 200_000 }, [], 'the limit is 500000'],
  [{ style: 'same' }, [], 'Add --match'],
  [{ transcript: 't.txt' }, [], 'needs a --bot'],
])('%j is refused', (flags, entrants, reason) => {
  expect(() => planFrom(entrants, flags)).toThrow(reason);
});

test('with no entrants, the four quick levels play', () => {
  expect(planFrom([], {}).entrants.map(({ name }) => name)).toEqual(['random', 'hunter', 'density', 'expert']);
});
