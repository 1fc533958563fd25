import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bruteForce } from '../../test/support/brute-force.js';
import { answersOf, anyRules, playOut, rulesWith } from '../../test/support/games.js';
import { Random } from '../game/random.js';
import { PRESETS } from '../game/rules.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { targetingOf } from '../game/view.js';
import { countLayouts } from './exact/count.js';
import { gatherEvidence } from './evidence.js';
import { listLayouts } from './list.js';
import { computeOdds } from './odds.js';
import { sampleLayouts } from './sampling/draw.js';

const after = (rules, shots) => new TargetingGrid(rules, answersOf(shots));
const position = (rules, seed, shots) => targetingOf(playOut(rules, seed, { actions: 2 + 2 * shots }).view(0), 0);
const worstError = (a, b) => Math.max(...a.map((value, index) => Math.abs(value - b[index])));
const shares = ({ covered, layouts }) => [...covered].map((count) => count / layouts);

test('counting and listing agree with brute force, under every switch', () => {
  const property = fc.property(anyRules(6, 3), fc.nat(), fc.nat(14), fc.boolean(), (drawn, seed, shots, ownNames) => {
    const rules = ownNames
      ? { ...drawn, fleet: drawn.fleet.map(({ size }, index) => ({ name: `No${index}`, size })) }
      : drawn;
    const targeting = position(rules, seed, shots);
    const truth = bruteForce(targeting);
    const { layouts, chances } = computeOdds(targeting, 'exact').value;
    const evidence = gatherEvidence(targeting);
    expect(layouts).toBe(truth.layouts);
    expect(worstError(chances, shares(truth))).toBeLessThan(1e-12);
    expect(listLayouts(evidence, Infinity, Infinity).layouts.length * evidence.namings).toBe(truth.layouts);
  });
  fc.assert(property, { numRuns: 100 });
});

test.each([
  ['classic', PRESETS.classic, 30_093_975_536],
  ['classic without touching', { ...PRESETS.classic, touching: false }, 3_851_502_784],
])('the empty %s board has its published number of layouts', (_, rules, layouts) => {
  expect(computeOdds(after(rules, ''), 'exact').value.layouts).toBe(layouts);
});

test.each([
  ['sea-battle', PRESETS['sea-battle'], 18],
  ['classic', { ...PRESETS.classic, reveal: 'sunk' }, 25],
])('sampling %s is within 0.015 of counting', (_, rules, shots) => {
  for (const seed of [1, 2, 3]) {
    const evidence = gatherEvidence(position(rules, seed, shots));
    const [exact, sampled] = [countLayouts(evidence, Infinity), sampleLayouts(evidence, new Random(seed))];
    expect(worstError(shares(exact), shares(sampled))).toBeLessThan(0.015);
    expect(sampled.layouts / exact.layouts).toBeCloseTo(1, 1);
  }
});

test('a huge position is estimated, the same every time, and refused if it must be exact', () => {
  const targeting = after(
    rulesWith([9, 8, 7, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 10, 11, 12], { width: 26, height: 26 }),
    'M13 hit',
  );
  expect(computeOdds(targeting).value).toEqual({ ...computeOdds(targeting).value, exact: false });
  expect(computeOdds(targeting, 'exact').refusal.code).toBe('too-large');
});

test('a share of the effort bounds counting, sampling and searching', () => {
  const opening = after(PRESETS.classic, 'E5 miss');
  const [whole, some, little] = [1, 0.01, 0.0001].map((share) => computeOdds(opening, share).value);
  expect(whole).toEqual(computeOdds(opening, 'quick').value);
  expect([whole.exact, some.exact, little.exact]).toEqual([true, false, false]);
  expect(worstError(some.chances, whole.chances)).toBeLessThan(worstError(little.chances, whole.chances) / 3);

  const impossible = after(rulesWith([3, 3], { width: 3, height: 3, touching: false }), 'A1 miss, C3 miss');
  expect(computeOdds(impossible, 1).refusal.code).toBe('impossible');
  expect(computeOdds(impossible, 0).refusal.code).toBe('too-crowded');
  expect(() => computeOdds(opening, 2)).toThrow('from 0 to 1');
});

test.each([
  ['A2 miss, B1 miss, A1 hit Carrier, J9 miss', 2],
  ['A1 hit Destroyer, A2 hit Destroyer', 1],
  ['E5 miss, A1 sunk Cruiser', 1],
  ['A1 hit, A2 sunk Destroyer, C1 hit, C2 sunk Destroyer', 3],
])('in "%s" shot %i is the first that cannot be true', (shots, shot) => {
  expect(computeOdds(after(PRESETS.classic, shots)).refusal).toEqual({ code: 'impossible', shot });
});

test('the first report that cannot be true is named', () => {
  const reports = [
    { cells: ['A1', 'C3'], hits: 0, sunk: [] },
    { cells: ['B2', 'D3'], hits: 2, sunk: ['Destroyer'] },
    { cells: ['J1', 'J2'], hits: 1, sunk: [] },
  ];
  expect(computeOdds(new TargetingGrid(PRESETS['blind-salvo'], reports)).refusal).toEqual({
    code: 'impossible',
    shot: 1,
  });
});

test('shaped ships on an open board are estimated, and a hopeless count is refused', () => {
  const opening = after(PRESETS.shapes, 'E5 miss');
  expect(computeOdds(opening).value.exact).toBe(false);
  expect(computeOdds(opening, 'exact').refusal.code).toBe('too-large');
});
