import { expect, test } from 'vitest';
import { answersOf, playOut, rulesWith } from '../../test/support/games.js';
import { PRESETS } from '../game/rules.js';
import { judgeShots } from './judge.js';
import { summarise } from './summary.js';

const judge = (rules, shots) => [...judgeShots({ rules, shots: answersOf(shots).map((shot) => ({ by: 0, ...shot })) })];

test('a shot is judged by what was known before it', () => {
  const [corner] = judge(PRESETS.classic, 'A1 hit Carrier');
  expect([corner.chance, corner.bestChance, corner.best, corner.exact]).toEqual([
    expect.closeTo(0.08),
    expect.closeTo(0.2136, 4),
    'E5',
    true,
  ]);
});

test.each([
  ['cramped', PRESETS.classic, 'A1 miss'],
  ['no-fit', PRESETS.classic, 'B1 miss, A2 miss, A1 miss'],
  ['left-wounded', PRESETS.classic, 'E5 hit Carrier, H8 miss'],
  ['wrong-side', PRESETS.classic, 'E5 hit Carrier, E6 hit Carrier, D5 miss'],
  ['known-empty', rulesWith([3, 2], { touching: false }), 'E5 hit Cruiser, F6 miss'],
  [undefined, PRESETS.classic, 'C3 miss'],
])('the last shot’s fault is %s', (code, rules, shots) => {
  expect(judge(rules, shots).at(-1).fault?.code).toBe(code);
});

test('a volley is judged from one position, and is not blamed for taking the best cell only once', () => {
  const shots = [
    ...answersOf('A1 hit Destroyer').map((shot) => ({ by: 0, ...shot })),
    { by: 1, cell: 'A1', outcome: 'miss' },
  ];
  shots.push(...answersOf('B1 miss, D4 miss, A2 sunk Destroyer').map((shot) => ({ by: 0, ...shot })));
  const volley = [...judgeShots({ rules: rulesWith([2, 3], { turns: 'salvo' }), shots })].slice(2);
  expect(volley.map(({ turnStart, fault }) => [turnStart, fault])).toEqual(Array(3).fill([2, undefined]));
  expect(volley[2].chance).toBeCloseTo(0.5, 1);
});

test('luck is hits less expected hits, and a sound shooter is seldom scolded', () => {
  const view = playOut(rulesWith([4, 3, 2], { width: 8, height: 8 }), 2, { levels: ['expert', 'random'] }).view(null);
  const judgements = [...judgeShots(view)];
  const [expert, random] = [summarise(judgements, 0), summarise(judgements, 1)];
  const expected = judgements.reduce((sum, { by, chance }) => sum + (by === 0 ? chance : 0), 0);
  expect([expert.hits, expert.luck]).toEqual([9, expect.closeTo(9 - expected)]);
  expect(expert.costlyShots * 3).toBeLessThan(random.costlyShots);
  expect(random.costliest).toHaveLength(3);
});
