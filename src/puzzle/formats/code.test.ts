import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../deduction/step.js';
import { GIVENS } from '../signs.js';
import { makeCode, makeLinkName, parseLinkName } from './code.js';

const samples = (version) => JSON.parse(readFileSync(`test/samples/puzzle-links-v${version}.json`, 'utf8'));
const nameOf = (link) => link.split('/').at(-1);

const counts = fc.array(fc.option(fc.nat(30)), { minLength: 1, maxLength: 30 });
const fleets = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1 }).map((fleet) => fleet.sort((a, b) => b - a));
const puzzles = fc
  .tuple(fleets, counts, counts, fc.array(fc.constantFrom(...GIVENS)))
  .map(([fleet, rows, columns, signs]) => {
    const givens = Array.from({ length: rows.length * columns.length }, (_, index) => signs.at(-index) ?? '.');
    return { width: columns.length, height: rows.length, fleet, rows, columns, givens };
  });

test('a link carries any puzzle and its level, and ends in a letter or digit', () => {
  const property = fc.property(puzzles, fc.constantFrom(undefined, ...DIFFICULTIES), (puzzle, level) => {
    const name = makeLinkName(puzzle, level);
    expect(name).toMatch(/^[\da-z]+(-[\da-z]+)+$/);
    expect(parseLinkName(name)).toEqual({ puzzle, code: makeCode(puzzle), level });
  });
  fc.assert(property, { seed: 1 });
});

test.each(samples(1))('$link keeps its code, also when a last dash is trimmed', ({ link }) => {
  const code = nameOf(link);
  const { puzzle } = parseLinkName(code);
  for (const name of [code, code.replace(/-$/, ''), makeLinkName(puzzle, 'easy')])
    expect(parseLinkName(name)).toMatchObject({ puzzle, code });
});

test.each([...samples(2), ...samples(3)])('$link is read and written the same', ({ link, level, givens }) => {
  const found = parseLinkName(nameOf(link));
  expect([found.level, found.puzzle.givens.join('')]).toEqual([level, givens]);
  expect(makeLinkName(found.puzzle, level)).toBe(nameOf(link));
});

test.each([
  '',
  'v2-',
  'v2-hard',
  'v4-31-3001-21100',
  'v2-tricky-31-3001-21100',
  '31-3001-21100-0z1',
  '31-3001-21100-01d',
  'v3-022-3001-21100',
  'v3-022i-3001-21100',
  'v3-10-3001-21100',
])('%j is no link', (name) => expect(parseLinkName(name)).toBeUndefined());
