import { expect, test } from 'vitest';
import { answersOf, fleetOf, playOut, rulesWith } from '../../test/support/games.js';
import { Grid } from '../game/grid.js';
import { makeRecord } from '../game/record.js';
import { PRESETS } from '../game/rules.js';
import { words } from '../words/en.js';
import { wordVerdict } from '../words/review.js';
import { judgeFleet } from './fleet.js';
import { judgeShots } from './judge.js';
import { review } from './review.js';
import { skillOf, summarise } from './summary.js';

const PLAYERS = [{ kind: 'person' }, { kind: 'bot' }];
const SMALL = rulesWith([3, 2], { width: 6, height: 6 });
const FLEET = fleetOf('Carrier A1', 'Battleship A3', 'Cruiser A5', 'Submarine A7', 'Destroyer A9');

function summaryOf(shots, rules = PRESETS.classic) {
  const game = { rules, fleets: [FLEET, FLEET], shots: answersOf(shots).map((shot) => ({ by: 0, ...shot })) };
  return summarise(game, [...judgeShots(game)], 0);
}

test('a game splits into par, shots given away, shots still needed and luck', () => {
  const record = makeRecord(playOut(SMALL, 2, { levels: ['expert', 'random'] }), PLAYERS);
  const { shots, players } = review(record).value;
  const [expert, random] = players;
  expect(expert).toMatchObject({ hits: 5, givenAway: 0, skill: 100, stillNeeded: 0, costliest: [] });
  expect(expert.par).toBeGreaterThan(12);
  expect(expert.par).toBeLessThan(18);
  expect(random.stillNeeded).toBeGreaterThanOrEqual(5 - random.hits);
  expect(random.givenAway).toBeCloseTo(shots.reduce((sum, { cost }) => sum + cost, 0));
  expect(random.luckInShots).toBeCloseTo(random.par + random.givenAway - random.shots - random.stillNeeded);
  expect(random.luck).toBeCloseTo(random.hits - random.expectedHits);
  expect(random.costliest.map((place) => shots[place].by)).toContain(1);
});

test('a lucky hit moves luck and not skill', () => {
  const [hit, miss] = ['A9 hit Destroyer', 'J9 miss'].map((shot) => summaryOf(shot));
  expect(hit.skill).toBe(miss.skill);
  expect(hit.luckInShots).toBeGreaterThan(miss.luckInShots + 2);
});

test.each(Object.keys(PRESETS))('under %s, one miss is not luck, and is too little to score', (preset) => {
  const rules = PRESETS[preset];
  const game = playOut(rules, 3, { levels: ['random', 'random'], actions: 3 });
  const { hits, shots, luckInShots, scored } = review(makeRecord(game, PLAYERS)).value.players[0];
  expect(scored).toBe(false);
  expect(Math.abs(luckInShots)).toBeLessThan(hits > 0 ? 4 * hits : 0.5 + shots);
});

test.each(Object.keys(PRESETS))('under %s, expert scores 100 and blind firing near 0', (preset) => {
  const judged = [...judgeShots(playOut(PRESETS[preset], 1, { levels: ['expert', 'random'] }).view(null))];
  const [expert, blind] = [0, 1].map((seat) => skillOf(judged.filter(({ by }) => by === seat)));
  expect(expert).toEqual({ skill: 100, scored: true });
  expect(blind.skill).toBeLessThan(25);
});

test('a short game is scored only if much was at stake, and a long one also if little was', () => {
  const scored = (shots, atStake) => skillOf(Array(shots).fill({ cost: 0, blindCost: atStake / shots })).scored;
  expect([scored(9, 5), scored(12, 1), scored(12, 3), scored(80, 0.1), scored(80, 0.4)]).toEqual([
    false,
    false,
    true,
    false,
    true,
  ]);
});

test.each([4, 10])('over every fleet, luck averages 0 in a game that stops after %i shots', (most) => {
  const rules = rulesWith([1], { width: 5, height: 5 });
  const [{ name }] = rules.fleet;
  const { cells } = Grid.of(rules);
  const lucks = cells.map((at, place) => {
    const shots = cells
      .slice(0, Math.min(most, place + 1))
      .map((cell) => ({ by: 0, cell, ...(cell === at ? { outcome: 'sunk', ship: name } : { outcome: 'miss' }) }));
    const game = { rules, fleets: [[], [{ name, at, direction: 'right' }]], shots };
    return summarise(game, [...judgeShots(game)], 0).luckInShots;
  });
  expect(Math.min(...lucks)).toBeLessThan(-1);
  expect(Math.abs(lucks.reduce((sum, luck) => sum + luck) / lucks.length)).toBeLessThan(1);
});

test('three ways of playing badly give three different lessons', () => {
  const { costliest } = summaryOf('I10 miss, J9 miss, J10 miss, J1 miss, J2 miss, A5 hit Cruiser, I1 miss');
  expect(costliest.map(({ fault }) => fault.code).sort()).toEqual(['cramped', 'left-wounded', 'no-fit']);
});

test('the verdict’s figures add up', () => {
  const verdict = (shots, stillNeeded, name) =>
    wordVerdict(words, { shots, par: 44.4, givenAway: 4.6, stillNeeded }, name);
  expect(verdict(52, 0)).toBe('You needed 52. Par is 44; you gave away 5, and 3 were bad luck.');
  expect(verdict(40, 7.2, 'Hunter')).toBe(
    'Hunter fired 40, with about 7 to go. Par is 44; they gave away 5, and luck saved 2.',
  );
});

test('a board with no water is summed up whole, with nothing given away', () => {
  const record = makeRecord(playOut(rulesWith(Array(20).fill(5)), 1, { actions: 72 }), PLAYERS);
  const { shots, players } = review(record).value;
  expect([shots.length, players[0].par, players[0].givenAway]).toEqual([70, 100, expect.closeTo(0, 0)]);
});

test('a damaged record is refused', () => {
  expect(review({ ...makeRecord(playOut(SMALL, 2), PLAYERS), winner: null }).refusal.code).toBe('wrong-ending');
});

test('a fleet in the middle is judged easier for density than a random one', () => {
  const [, , density] = judgeFleet(SMALL, fleetOf('Cruiser B3', 'Destroyer C4'));
  expect([density.level, density.shots < density.usual - 1]).toEqual(['density', true]);
});
