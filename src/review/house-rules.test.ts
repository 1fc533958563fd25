import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rulesWith } from '../../test/support/games.js';
import { anyHouseRules, playAtRandom } from '../../test/support/house-rules.js';
import { berthOf } from '../game/berths.js';
import { Game } from '../game/game.js';
import { randomFleet } from '../game/random-fleet.js';
import { Random } from '../game/random.js';
import { PRESETS } from '../game/rules.js';
import { targetingOf } from '../game/view.js';
import { callSize } from '../game/turns.js';
import { Machine } from '../machine/machine.js';
import { advise, Counsel } from './advice.js';
import { priceCall } from './cost.js';
import { judgeShots, judgeTry } from './judge.js';
import { parOf } from './par.js';

const small = (switches) => rulesWith([3, 2], { width: 5, height: 5, ...switches });
const ELL = { name: 'Ell', size: 3, shape: ['#.', '##'] };
const MIXES = {
  between: small({ turns: 'salvo', answers: 'between', volley: 3 }),
  totals: small({ turns: 'salvo', answers: 'total', volley: 4, equalTurns: true, reveal: 'sunk' }),
  'silent totals': small({ turns: 'salvo', answers: 'total', reveal: 'never' }),
  'silent diagonals': small({ reveal: 'never', diagonal: true, touching: false }),
  'shapes with guns': small({
    turns: 'salvo',
    fleet: [
      { ...ELL, guns: 2 },
      { name: 'Boat', size: 2 },
    ],
  }),
};

/** Seat 0 follows the hint, and seat 1 fires at random. */
function play(rules) {
  const random = new Random('house');
  const game = new Game(rules, 0);
  for (const seat of [0, 1]) game.act(seat, { type: 'place', ships: randomFleet(rules, random) });
  for (let view = game.view(null); view.turn !== null; view = game.view(null)) {
    const known = targetingOf(view, view.turn);
    const cells = view.turn === 0 ? advise(known, view.volley) : random.shuffled(known.openCells).slice(0, view.volley);
    expect(game.act(view.turn, { type: 'fire', cells }).ok).toBe(true);
  }
  return game.view(null);
}

test.each(Object.entries(MIXES))('under %s, the hint costs nothing and every hit is counted', (_, rules) => {
  const view = play(rules);
  const judged = [...judgeShots(view)];
  expect(judged.map(({ cell }) => cell)).toEqual(view.shots.map(({ cell }) => cell));
  for (const { by, cell, index, cost, hit, fault } of judged) {
    expect(hit).toBe(Number(view.fleets[1 - by].some((ship) => berthOf(rules, ship).cells.includes(cell))));
    if (by === 0) expect(cost).toBe(0);
    if (fault) expect(judgeTry(view, index, fault.better).ok).toBe(true);
  }
});

test('under any rules, hints cost nothing beside any cells already chosen, and nor does expert', () => {
  const property = fc.property(anyHouseRules(), fc.nat(), (rules, seed) => {
    const random = new Random(seed);
    function watch(game) {
      const view = game.view(null);
      const known = targetingOf(view, view.turn);
      const size = Math.min(view.volley, callSize(known));
      const chosen = random.shuffled(known.openCells).slice(0, random.below(size));
      const hinted = advise(known, size, chosen);
      const costs = (cells) => priceCall(new Counsel(known, size), cells).map(({ cost }) => cost);
      expect(new Set([...chosen, ...hinted]).size).toBe(size);
      expect(costs([...chosen, ...hinted]).slice(chosen.length)).toEqual(hinted.map(() => 0));
      expect(Math.max(...costs(new Machine('expert', seed).aim(known, size)))).toBeLessThan(0.05);
    }
    playAtRandom(rules, seed, { calls: 12, watch });
  });
  fc.assert(property, { numRuns: 30, seed: 23 });
});

test('under any rules, Try again accepts every better cell', () => {
  let lessons = 0;
  const property = fc.property(anyHouseRules(), fc.nat(), (rules, seed) => {
    const view = playAtRandom(rules, seed, { calls: 16 }).view(null);
    for (const { index, fault } of [...judgeShots(view)].filter((shot) => shot.fault)) {
      expect(judgeTry(view, index, fault.better).value).toMatchObject({ cost: 0, sound: true });
      lessons++;
    }
  });
  fc.assert(property, { numRuns: 30, seed: 23 });
  expect(lessons).toBeGreaterThan(50);
});

test('an unfinished game does not give away which shots of a volley hit', () => {
  const view = play(MIXES.totals);
  for (const { cell, by, hit } of judgeShots({ ...view, ending: null })) {
    const { hits, cells } = view.reports.find((report) => report.by === by && report.cells.includes(cell));
    expect(hit).toBe(hits / cells.length);
  }
});

test('par does not depend on names, equal turns, or a salvo that is answered shot by shot', () => {
  expect(parOf({ ...PRESETS.boxed, turns: 'salvo', answers: 'between', equalTurns: true })).toBe(
    parOf(PRESETS.classic),
  );
});
