import { expect, test } from 'vitest';
import { rulesWith } from '../../test/support/games.js';
import { checkRules } from './check-rules.js';
import { Grid } from './grid.js';
import { OceanGrid } from './ocean-grid.js';
import { randomFleet } from './random-fleet.js';
import { Random } from './random.js';

const SMALL = { width: 5, height: 5 };

test('every legal layout is equally likely', () => {
  const rules = rulesWith([4, 3], { ...SMALL, touching: false });
  const all = (ship) =>
    Grid.of(rules)
      .berths(ship.size)
      .map(({ at, direction }) => ({ name: ship.name, at, direction }));
  const legal = all(rules.fleet[0])
    .flatMap((a) => all(rules.fleet[1]).map((b) => [a, b]))
    .filter((fleet) => OceanGrid.withFleet(rules, fleet).ok);
  const counts = new Map(legal.map((fleet) => [JSON.stringify(fleet), 0]));
  for (let seed = 0; seed < legal.length * 100; seed++) {
    const key = JSON.stringify(randomFleet(rules, new Random(seed)));
    counts.set(key, counts.get(key) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  expect(chiSquared).toBeLessThan(legal.length + 4 * Math.sqrt(2 * legal.length));
});

test.each([
  rulesWith([5, 5, 5, 5, 5], SMALL),
  rulesWith(Array(9).fill(1), { ...SMALL, touching: false }),
  rulesWith(Array(20).fill(5)),
])('a fleet that only just fits is still placed', (rules) => {
  expect(checkRules(rules).ok).toBe(true);
  expect(OceanGrid.withFleet(rules, randomFleet(rules, new Random(1))).ok).toBe(true);
});

test.each([
  ['no-room', rulesWith([5, 5, 5, 5], { ...SMALL, touching: false })],
  ['no-room', rulesWith([6], SMALL)],
  ['no-room', rulesWith(Array(9).fill(4), { width: 6, height: 6 })],
  ['too-crowded', rulesWith(Array(18).fill(8), { width: 12, height: 12 })],
  ['name-has-two-sizes', { ...rulesWith([]), fleet: [2, 3].map((size) => ({ name: 'Twin', size })) }],
  ['bad-rules', rulesWith(Array(21).fill(1))],
])('rules are refused as %s', (code, rules) => {
  expect(checkRules(rules).refusal.code).toBe(code);
});
