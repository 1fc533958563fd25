import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answersOf, anyRules, fleetOf, playOut, rulesWith } from '../../test/support/games.js';
import { FLEET, recordOf } from '../../test/support/reviewed.js';
import { Game } from '../game/game.js';
import { randomFleet } from '../game/random-fleet.js';
import { Random } from '../game/random.js';
import { PRESETS } from '../game/rules.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { targetingOf } from '../game/view.js';
import { Machine } from '../machine/machine.js';
import { advise, Counsel } from './advice.js';
import { Clues } from './causes.js';
import { judgeShots, judgeTry } from './judge.js';
import { withOdds } from './with-odds.js';

const played = (rules, shots) => ({ rules, shots: answersOf(shots).map((shot) => ({ by: 0, ...shot })) });
const judge = (rules, shots) => [...judgeShots(played(rules, shots))];
const total = (shots) => shots.reduce((sum, { cost }) => sum + cost, 0);

test('a shot is judged by what was known before it, and exact odds change no cost', () => {
  const game = played(PRESETS.classic, 'A1 hit Carrier');
  const [quick] = judgeShots(game);
  const [corner] = withOdds(game, [quick]);
  expect(corner).toMatchObject({ chance: expect.closeTo(0.08), bestChance: expect.closeTo(0.2136, 4), best: 'E5' });
  expect([quick.exact, corner.exact, corner.cost]).toEqual([false, true, quick.cost]);
});

test.each([
  ['cramped', PRESETS.classic, 'C1 miss, A2 miss, B1 miss', ['C1']],
  ['no-fit', PRESETS.classic, 'B1 miss, A2 miss, A1 miss', ['B1', 'A2']],
  ['left-wounded', PRESETS.classic, 'E5 hit Carrier, J10 miss', ['E5']],
  ['left-wounded', PRESETS.classic, 'A1 hit Cruiser, J10 miss', ['A1']],
  ['wrong-side', PRESETS.classic, 'E5 hit Carrier, E6 hit Carrier, D5 miss', ['E5', 'E6']],
  ['known-empty', rulesWith([3, 2], { touching: false }), 'E5 hit Cruiser, F6 miss', ['E5']],
  [undefined, PRESETS.classic, 'D4 miss', undefined],
])('the last shot’s fault is %s, shown by its causes', (code, rules, shots, because) => {
  const { fault } = judge(rules, shots).at(-1);
  expect([fault?.code, fault?.because]).toEqual([code, because]);
});

test('advice that is followed costs nothing, under every switch and on heavy boards', () => {
  const heavy = fc.constant(rulesWith([9, 8, 8, 7], { turns: 'salvo' }));
  const property = fc.property(fc.oneof(anyRules(), heavy), fc.nat(), (rules, seed) => {
    const game = new Game(rules);
    for (const seat of [0, 1]) game.act(seat, { type: 'place', ships: randomFleet(rules, new Random(seed, seat)) });
    for (let view = game.view(null); view.turn !== null; view = game.view(null)) {
      const advice = () => ({ type: 'fire', cells: advise(targetingOf(view, 0), view.volley).toReversed() });
      game.act(view.turn, view.turn === 0 ? advice() : new Machine('random', seed).decide(view));
    }
    expect(total([...judgeShots(game.view(null))].filter(({ by }) => by === 0))).toBe(0);
  });
  fc.assert(property, { numRuns: 16 });
});

test.each(['sea-battle', 'salvo', 'standard'])(
  'under %s, expert is not scolded, and density gives more away',
  (preset) => {
    const shots = [1].flatMap((seed) => [
      ...judgeShots(playOut(PRESETS[preset], seed, { levels: ['expert', 'density'] }).view(null)),
    ]);
    const [expert, density] = [0, 1].map((seat) => shots.filter(({ by }) => by === seat));
    expect(expert.filter(({ fault }) => fault).length).toBeLessThanOrEqual(0.02 * expert.length);
    expect(total(expert)).toBeLessThan(total(density));
  },
);

test('a volley is judged as a whole: its order does not matter, and bunching it costs', () => {
  const cost = (cells) => total(judge(PRESETS.salvo, cells.map((cell) => `${cell} miss`).join(', ')));
  const bunched = ['E5', 'E6', 'F5', 'F6', 'D5'];
  expect(cost(bunched.toReversed())).toBeCloseTo(cost(bunched), 10);
  expect(cost(bunched)).toBeGreaterThan(cost(['E5', 'F6', 'D4', 'G7', 'C3']) + 0.2);
});

test('another try is priced as the shot was, and may not be a cell of the same volley', () => {
  const game = played(PRESETS.salvo, 'B1 miss, A1 miss');
  const { cost, fault } = [...judgeShots(game)][1];
  expect(fault).toMatchObject({ code: 'bunched', because: ['B1'] });
  expect(judgeTry(game, 1, 'B1').refusal.code).toBe('called-twice');
  expect(judgeTry(game, 1, 'A1').value).toMatchObject({ cost, sound: false });
  expect(judgeTry(game, 1, fault.better).value).toMatchObject({ cost: 0, sound: true });
});

test('the ways over a cell leave out a ship that was hit elsewhere', () => {
  // Only the Destroyer is short enough for A1 and B1.
  const known = new TargetingGrid(PRESETS.classic, answersOf('C1 miss, A2 miss, H8 hit Destroyer'));
  expect(new Clues(new Counsel(known, 1)).causeOf('A1', 'D4', [])).toEqual({ code: 'no-fit', because: ['C1', 'A2'] });
});

test('open water that the totals rule out is explained by them', () => {
  const rules = rulesWith([3], { turns: 'salvo', answers: 'total', reveal: 'sunk', volley: 2 });
  const game = recordOf(rules, ['A1 J1', 'E5 E6'], { fleets: [fleetOf('Cruiser A1'), fleetOf('Cruiser A1')] });
  const { fault } = [...judgeShots(game)].find(({ by, cell }) => by === 0 && cell === 'E5');
  expect(fault).toMatchObject({ code: 'left-totals', because: [expect.stringMatching(/^[AJ]1$/)] });
});

test('in a volley around a wounded ship, the better cell goes on along it', () => {
  const carrier = fleetOf('Carrier C5 down', 'Battleship G1', 'Cruiser H3', 'Submarine H5', 'Destroyer I10');
  const game = recordOf(PRESETS.salvo, ['C6 C7 C8 A1 J8', 'C5 C9 B6 D8 D6'], { fleets: [FLEET, carrier] });
  const { index, fault } = [...judgeShots(game)].find(({ by, cell }) => by === 0 && cell === 'D6');
  expect(['C4', 'C10']).toContain(fault.better);
  expect(judgeTry(game, index, fault.better).value.sound).toBe(true);
});
