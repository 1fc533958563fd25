import { expect, test } from 'vitest';
import { Random } from '../../game/random.js';
import { PRESETS } from '../../game/rules.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { gatherEvidence } from '../../knowledge/evidence.js';
import { Machine } from '../machine.js';
import { HUNCH } from '../tuning.js';
import { believe, theoriesFor } from './belief.js';
import { drawHunch, followHunch } from './hunch.js';

const rules = PRESETS.classic;
const seeds = [...Array(60).keys()];

test('the admiral opens in more ways than the eight that turning and mirroring give', () => {
  const openings = (level) =>
    new Set(seeds.map((seed) => new Machine(level, seed).aim(new TargetingGrid(rules), 1)[0]));
  expect(openings('expert').size).toBeLessThanOrEqual(8);
  expect(openings('admiral').size).toBeGreaterThan(16);
});

test('a hunch lasts the game, so the second shot is on the side of the first', () => {
  const loyal = seeds.filter((seed) => {
    const machine = new Machine('admiral', seed);
    const [first] = machine.aim(new TargetingGrid(rules), 1);
    const [second] = machine.aim(new TargetingGrid(rules, [{ cell: first, outcome: 'miss' }]), 1);
    return first < 'F' === second < 'F';
  });
  expect(loyal.length).toBeGreaterThan(45);
});

test.each([
  ['D1', 'right', 2, 1.5],
  ['D10', 'right', 2, 1.5],
  ['A4', 'down', 2, 1.5],
  ['J4', 'down', 2, 1.5],
  ['D1', 'down', 2, 1],
  ['D1', 'right', 4, 1],
])('the rim leans %s %s, of %i cells, by %f, in the belief and in whole layouts', (at, direction, size, gain) => {
  const evidence = gatherEvidence(new TargetingGrid(rules));
  const [outer, inner] = [at, 'D5'].map((cell) => evidence.grid.berth(cell, direction, size));
  function oddsWith(rim) {
    const theories = followHunch({ field: Array(100).fill(1), rim }, evidence, theoriesFor(rules));
    const { berths, chances } = believe(evidence, theories).hidden;
    const chanceOf = ({ indexes }) => chances[berths.findIndex((berth) => berth.indexes.join() === indexes.join())];
    const weightOf = (berth) => theories[0].weighLayout([berth]);
    return { belief: chanceOf(outer) / chanceOf(inner), layouts: weightOf(outer) / weightOf(inner) };
  }
  expect(oddsWith(0.5).belief / oddsWith(0).belief).toBeCloseTo(gain);
  expect(oddsWith(0.5).layouts / oddsWith(0).layouts).toBeCloseTo(gain);
});

test('the grain gives each cell a weight of its own', () => {
  const { field } = drawHunch(rules, new Random(1), { ...HUNCH, spot: 0 });
  expect(new Set(field).size).toBe(100);
  expect(Math.max(...field)).toBeLessThan(1 + HUNCH.grain);
});
