import { describe, expect, test } from 'vitest';
import { expectedShots } from '../../../test/support/expected-shots.js';
import { answersOf, rulesWith } from '../../../test/support/games.js';
import { columnOf, rowOf } from '../../game/cell.js';
import { Grid } from '../../game/grid.js';
import { Random } from '../../game/random.js';
import { PRESETS } from '../../game/rules.js';
import { berthOf } from '../../game/berths.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { berthsFor } from '../../knowledge/fates.js';
import { theoriesFor } from '../belief/belief.js';
import { chooseVolley } from '../volley.js';
import { appraise, expert } from './expert.js';

const { classic } = PRESETS;
const grid = Grid.of(classic);
const seeds = [...Array(10).keys()];
const onRim = (cell) => [columnOf(cell), rowOf(cell)].some((line) => line === 0 || line === 9);

/** The chance of a hit in a cell, once ships have been sunk: `chancesAfter({ Destroyer: 'A1 B1' })('C3')`. */
function chancesAfter(wrecks) {
  const answers = Object.entries(wrecks).flatMap(([ship, cells]) =>
    cells.split(' ').map((cell, step, all) => ({ cell, ship, outcome: step === all.length - 1 ? 'sunk' : 'hit' })),
  );
  const { chances } = appraise(new TargetingGrid(classic, answers), theoriesFor(classic), false);
  return (cell) => chances[grid.indexOf(cell)];
}

test('a chance of a small ship is worth more than the same chance of a long one', () => {
  const rules = rulesWith([5, 2]);
  // The carrier fits only in the rows, so any ship in the pocket is the destroyer.
  const rows = 'A1 B1 C1 D1 E1 A3 B3 C3 D3 E3 A5 B5 C5 D5 E5 A7 B7 C7 D7 E7'.split(' ');
  const pocket = 'I8 H9 I9 J9 I10 H8 J8 H10 J10'.split(' ');
  const misses = grid.cells.filter((cell) => ![...rows, ...pocket].includes(cell));
  const targeting = new TargetingGrid(rules, answersOf(misses.map((cell) => `${cell} miss`).join(', ')));
  const { scores, chances } = appraise(targeting, theoriesFor(rules), false);
  const worth = (cells) => Math.max(...cells.map((cell) => scores[grid.indexOf(cell)] / chances[grid.indexOf(cell)]));
  expect(worth(pocket)).toBeGreaterThan(2 * worth(rows));
});

test('it hunts on a lattice, so a ship of three cells is found within 34 shots', () => {
  const rules = rulesWith([3]);
  for (const seed of seeds) {
    const targeting = new TargetingGrid(rules);
    while (berthsFor(targeting, rules.fleet[0]).length > 0)
      targeting.record({ cell: expert.aim(targeting, 1, new Random(seed))[0], outcome: 'miss' });
    expect(targeting.answers.length).toBeLessThanOrEqual(34);
  }
});

describe('its theories', () => {
  test('uniform: with no sign of a habit, a corner is much less likely than the middle', () => {
    const chance = chancesAfter({ Carrier: 'C4 D4 E4 F4 G4', Battleship: 'C5 D5 E5 F5' });
    expect(chance('A10') / chance('E8')).toBeLessThan(0.6);
  });

  test('people: a ship in a corner suggests another', () => {
    const chance = chancesAfter({ Carrier: 'A1 B1 C1 D1 E1', Battleship: 'C2 D2 E2 F2', Cruiser: 'J10 J9 J8' });
    expect(chance('A10') / chance('E6')).toBeGreaterThan(0.8);
  });

  test('edge: two ships along the rim suggest that the rest are there too', () => {
    const chance = chancesAfter({ Carrier: 'C1 D1 E1 F1 G1', Battleship: 'A4 A5 A6 A7' });
    expect(chance('E10') / chance('E6')).toBeGreaterThan(1.2);
  });

  test('apart: ships that have not touched suggest that the last does not', () => {
    const wrecks = { Carrier: 'B2 C2 D2 E2 F2', Battleship: 'B4 C4 D4 E4', Cruiser: 'H2 H3 H4', Submarine: 'F8 G8 H8' };
    const chance = chancesAfter(wrecks);
    // Only the first of these cells touches a wreck.
    expect(chance('E7') / chance('D7')).toBeLessThan(0.75);
  });

  const mirror = (cell) => grid.cells[rowOf(cell) * 10 + 9 - columnOf(cell)];
  const transpose = (cell) => grid.cells[columnOf(cell) * 10 + rowOf(cell)];
  test.each([
    ['left', (cell) => cell],
    ['right', mirror],
    ['top', transpose],
    ['bottom', (cell) => transpose(mirror(cell))],
  ])('huddle: four ships at the %s suggest that the last is near', (_, turn) => {
    const wrecks = { Carrier: 'B3 B4 B5 B6 B7', Battleship: 'C4 C5 C6 C7', Cruiser: 'D3 D4 D5', Submarine: 'A4 A5 A6' };
    const chance = chancesAfter(
      Object.fromEntries(Object.entries(wrecks).map(([ship, cells]) => [ship, cells.split(' ').map(turn).join(' ')])),
    );
    expect(chance(turn('E7')) / chance(turn('I7'))).toBeGreaterThan(1.5);
  });
});

test('searching the endgame saves shots', () => {
  const rules = rulesWith([4], { width: 7, height: 7 });
  const greedy = (targeting, random) =>
    chooseVolley(targeting, 1, random, (known) => appraise(known, theoriesFor(rules), false));
  const searching = expectedShots(rules, (targeting, random) => expert.aim(targeting, 1, random));
  expect(searching).toBeLessThan(expectedShots(rules, greedy) - 0.01);
});

test('no two shots of a salvo chase the same berth', () => {
  const rules = rulesWith([5], { turns: 'salvo' });
  for (const seed of seeds) {
    const volley = expert.aim(new TargetingGrid(rules), 8, new Random(seed));
    const chased = grid.berths(5).map(({ cells }) => volley.filter((cell) => cells.includes(cell)).length);
    expect(Math.max(...chased)).toBe(1);
  }
});

test("a salvo's spare shots go where the ship could still lie", () => {
  const targeting = new TargetingGrid(rulesWith([3], { turns: 'salvo' }), answersOf('E5 hit Cruiser'));
  for (const seed of seeds)
    expect(expert.aim(targeting, 8, new Random(seed)).sort()).toEqual('C5 D5 E3 E4 E6 E7 F5 G5'.split(' '));
});

test('it hides towards the rim, where a uniform fleet has under a third of its cells', () => {
  const fleets = Array.from({ length: 200 }, (_, seed) => expert.place(classic, new Random(seed)));
  const cells = fleets.flat().flatMap((ship) => berthOf(classic, ship).cells);
  expect(cells.filter(onRim).length / cells.length).toBeGreaterThan(0.45);
});
