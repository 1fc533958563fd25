import { describe, expect, test } from 'vitest';
import { rulesWith } from '../../test/support/games.js';
import { OceanGrid } from '../game/ocean-grid.js';
import { randomFleet } from '../game/random-fleet.js';
import { Random } from '../game/random.js';
import { PRESETS } from '../game/rules.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { callSize } from '../game/turns.js';
import { computeOdds } from '../knowledge/odds.js';
import { theoriesFor } from './belief/belief.js';
import { appraise } from './levels/expert.js';
import { Machine } from './machine.js';
import { findingsOf } from './memory/findings.js';
import { remember } from './memory/memory.js';
import { parseMemory } from './memory/parse-memory.js';

const HOUSES = {
  shapes: PRESETS.shapes,
  diagonal: { ...PRESETS.classic, diagonal: true },
  silent: { ...PRESETS.classic, reveal: 'never' },
  totals: PRESETS['blind-salvo'],
};

function shotsToSink(machine, rules, fleet) {
  const ocean = OceanGrid.withFleet(rules, fleet).value;
  const targeting = new TargetingGrid(rules);
  while (ocean.afloat.length > 0) {
    for (const heard of ocean.answer(machine.aim(targeting, callSize(targeting)))) targeting.record(heard);
  }
  return targeting.answers.map(({ cell }) => cell);
}

describe.each(Object.entries(HOUSES))('under %s', (_, rules) => {
  const fleets = [1, 2].map((seed) => randomFleet(rules, new Random(seed)));

  // Firing at random takes about 95 shots.
  test.each([
    ['hunter', 88],
    ['density', 82],
    ['expert', 72],
  ])('%s needs under %i shots', (level, most) => {
    const shots = fleets.flatMap((fleet, seed) => shotsToSink(new Machine(level, seed), rules, fleet));
    expect(shots.length / fleets.length).toBeLessThan(most);
  });

  test('the admiral learns a fleet that comes back, and hides from the hunt', () => {
    const [fleet, ownFleet] = fleets;
    const lesson = { rules, fleet, ownFleet, shots: shotsToSink(new Machine('density', 1), rules, ownFleet) };
    const learnt = [lesson, lesson, lesson].reduce(remember, undefined);
    const memory = parseMemory(JSON.parse(JSON.stringify(learnt))).value;
    const admiral = new Machine('admiral', 1, memory);
    expect(findingsOf(memory).habit.code).toBe('same');
    expect(shotsToSink(admiral, rules, fleet).length).toBeLessThanOrEqual(20);
    expect(OceanGrid.withFleet(rules, admiral.place(rules)).ok).toBe(true);
  });
});

test("under totals, expert's chances are close to the exact odds", () => {
  const rules = rulesWith([4, 3, 2], { width: 7, height: 7, turns: 'salvo', answers: 'total', reveal: 'sunk' });
  const targeting = new TargetingGrid(rules, [
    { cells: ['B2', 'D4', 'F6'], hits: 2, sunk: [] },
    { cells: ['C3', 'D5', 'E2'], hits: 1, sunk: [] },
  ]);
  const [uniform] = theoriesFor(rules);
  const { chances } = appraise(targeting, [uniform], false);
  const exact = computeOdds(targeting, 'exact').value.chances;
  const open = targeting.openCells.map((cell) => targeting.grid.indexOf(cell));
  expect(Math.max(...open.map((index) => Math.abs(chances[index] - exact[index])))).toBeLessThan(0.08);
});
