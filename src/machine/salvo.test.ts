import { expect, test } from 'vitest';
import { berthOf } from '../game/berths.js';
import { Grid } from '../game/grid.js';
import { OceanGrid } from '../game/ocean-grid.js';
import { PRESETS } from '../game/rules.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { Machine } from './machine.js';
import { remember } from './memory/memory.js';
import { salvoTheories } from './salvo.js';

const { salvo } = PRESETS;
const SEEDS = [...Array(40).keys()];
const onRim = (cell) => /^[AJ]|^.(1|10)$/.test(cell);
const placed = (level, rules, memory) => SEEDS.map((seed) => new Machine(level, seed, memory).place(rules));

function rimShare(fleets, names) {
  const ships = fleets.flat().filter(({ name }) => names.includes(name));
  const cells = ships.flatMap((ship) => berthOf(salvo, ship).cells);
  return cells.filter(onRim).length / cells.length;
}

test('against a stranger, its largest ship is a decoy in open water and the others keep to the rim', () => {
  const fleets = placed('admiral', salvo);
  expect(rimShare(fleets, ['Carrier'])).toBe(0);
  expect(rimShare(fleets, ['Battleship', 'Cruiser', 'Submarine', 'Destroyer'])).toBeGreaterThan(0.75);
});

test('a ship with many guns is no decoy', () => {
  const fleet = salvo.fleet.map((ship) => (ship.name === 'Carrier' ? { ...ship, guns: 3 } : ship));
  const fleets = placed('admiral', { ...salvo, fleet });
  expect(rimShare(fleets, ['Battleship'])).toBe(0);
  expect(rimShare(fleets, ['Carrier'])).toBeGreaterThan(0.75);
});

test('someone who has seen through its hiding is not offered the decoy again', () => {
  const memory = { ...remember(undefined, { rules: salvo, shots: Grid.of(salvo).cells }), hidingGain: -1 };
  expect(placed('admiral', salvo, memory)).toEqual(placed('expert', salvo));
});

test('a board without open water still gets a fleet', () => {
  const rules = { ...salvo, width: 5, height: 5 };
  expect(OceanGrid.withFleet(rules, new Machine('admiral', 1).place(rules)).ok).toBe(true);
});

test("it strikes a strong hider's fleet sooner than expert does", () => {
  function earlyHits(level, fleet, seed) {
    const ocean = OceanGrid.withFleet(salvo, fleet).value;
    const targeting = new TargetingGrid(salvo);
    for (let turn = 0; turn < 5; turn++) {
      for (const cell of new Machine(level, seed).aim(targeting, 5)) targeting.record(ocean.receive(cell));
    }
    return targeting.answers.filter(({ outcome }) => outcome !== 'miss').length;
  }
  const fleets = placed('expert', salvo);
  const total = (level) => fleets.reduce((sum, fleet, seed) => sum + earlyHits(level, fleet, seed), 0);
  expect(total('admiral')).toBeGreaterThan(total('expert'));
});

test.each([PRESETS.classic, { ...salvo, volley: 3 }])('where a sinking silences no gun, nothing changes', (rules) => {
  expect(salvoTheories(rules)).toEqual([]);
  expect(placed('admiral', rules)).toEqual(placed('expert', rules));
});
