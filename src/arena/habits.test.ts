import { expect, test } from 'vitest';
import { Grid } from '../game/grid.js';
import { OceanGrid } from '../game/ocean-grid.js';
import { Random } from '../game/random.js';
import { PRESETS } from '../game/rules.js';
import { berthOf } from '../game/berths.js';
import { HABITS, MATCH_HABITS } from './habits.js';
import { MATCH_HABIT_NAMES } from './style-names.js';

const { classic } = PRESETS;
const TOP_HALF = Grid.of(classic).cells.slice(0, 50);

function fleetsOf(habit, games, rules = classic) {
  const hide = MATCH_HABITS[habit](rules, new Random(1, habit));
  const past = [];
  while (past.length < games) past.push({ fleet: hide(past), shots: TOP_HALF });
  return past.map(({ fleet }) => fleet);
}

const cellsOf = (fleet) => fleet.flatMap((ship) => berthOf(classic, ship).cells);
const kinds = (fleets) => new Set(fleets.map((fleet) => JSON.stringify(fleet))).size;
const steps = (fleets, measure) => fleets.slice(1).map((fleet, game) => measure(fleet, fleets[game]));
const shared = (a, b) => cellsOf(a).filter((cell) => cellsOf(b).includes(cell)).length;
const shareIn = (fleets, cells) =>
  fleets.flatMap(cellsOf).filter((cell) => cells.includes(cell)).length / (17 * fleets.length);

test.each(MATCH_HABIT_NAMES)(
  '%s fleets are legal, on a crowded board, on an oblong one, and with shaped and diagonal ships',
  (habit) => {
    for (const rules of [
      PRESETS['sea-battle'],
      { ...classic, width: 12, height: 7 },
      { ...PRESETS.shapes, diagonal: true },
    ]) {
      for (const fleet of fleetsOf(habit, 6, rules)) expect(OceanGrid.withFleet(rules, fleet).ok).toBe(true);
    }
  },
);

test('parallel is refused for a shaped ship, by its name', () => {
  expect(() => HABITS.parallel(PRESETS.shapes, new Random(1))).toThrow('the Carrier is shaped');
});

test('same has one fleet, favourites three and turned eight', () => {
  expect(['same', 'favourites', 'turned'].map((habit) => kinds(fleetsOf(habit, 80)))).toEqual([1, 3, 8]);
});

test('nudged moves one ship each game', () => {
  const moved = (a, b) => a.filter((ship, index) => kinds([ship, b[index]]) === 2).length;
  expect(steps(fleetsOf('nudged', 30), moved)).toEqual(Array(29).fill(1));
});

test('new-every-3 changes after every third game', () => {
  expect(steps(fleetsOf('new-every-3', 7), (a, b) => kinds([a, b]))).toEqual([1, 1, 2, 1, 1, 2]);
});

test('avoid-last shares no cell with the last fleet, and bait all of them or none', () => {
  expect(steps(fleetsOf('avoid-last', 20), shared)).toEqual(Array(19).fill(0));
  expect(steps(fleetsOf('bait', 30), shared).join(' ')).toMatch(/^((17 ){1,3}0 ?){6,}(17 ?){0,3}$/);
});

test('corner favours one corner without keeping to it', () => {
  const fleets = fleetsOf('corner', 30);
  const boxes = [/^[A-F][1-6]$/, /^[E-J][1-6]$/, /^[A-F]([5-9]|10)$/, /^[E-J]([5-9]|10)$/];
  const shares = boxes.map((box) =>
    shareIn(
      fleets,
      Grid.of(classic).cells.filter((cell) => box.test(cell)),
    ),
  );
  expect(Math.max(...shares)).toBeGreaterThan(0.55);
  expect(Math.max(...shares)).toBeLessThan(0.9);
});

test('dodge keeps out of where it was hunted', () => {
  expect(shareIn(fleetsOf('dodge', 20).slice(1), TOP_HALF)).toBeLessThan(0.1);
});
