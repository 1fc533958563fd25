import { expect, test } from 'vitest';
import { answersOf } from '../../../test/support/games.js';
import { PRESETS } from '../../game/rules.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { gatherEvidence } from '../../knowledge/evidence.js';
import { Machine } from '../machine.js';
import { believe, theoriesFor } from './belief.js';
import { followHunch } from './hunch.js';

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

test('a hunch for ships beside hits favours those berths, in the belief and in whole layouts', () => {
  const evidence = gatherEvidence(new TargetingGrid(rules, answersOf('E5 hit Destroyer, F5 sunk Destroyer')));
  const [near, far] = ['D6', 'D9'].map((at) => evidence.grid.berth(at, 'right', 3));
  function oddsWith(beside) {
    const theories = followHunch({ field: Array(100).fill(1), beside }, evidence, theoriesFor(rules));
    const { berths, chances } = believe(evidence, theories).hidden;
    const chanceOf = ({ indexes }) => chances[berths.findIndex((berth) => berth.indexes.join() === indexes.join())];
    const weightOf = (berth) => theories[0].weighLayout([...evidence.settled, berth]);
    return { belief: chanceOf(near) / chanceOf(far), layouts: weightOf(near) / weightOf(far) };
  }
  // Two of the three cells count double.
  expect(oddsWith(1).belief / oddsWith(0).belief).toBeCloseTo(5 / 3);
  expect(oddsWith(1).layouts / oddsWith(0).layouts).toBeCloseTo(5 / 3);
});
