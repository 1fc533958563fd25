import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answersOf, anyRules, fleetOf, playOut } from '../../test/support/games.js';
import { PRESETS } from './rules.js';
import { berthOf } from './berths.js';
import { TargetingGrid } from './targeting-grid.js';
import { targetingOf } from './view.js';
import { settledWrecks } from './wrecks.js';

const after = (rules, shots) => new TargetingGrid(rules, answersOf(shots));
const marked = (targeting) => targeting.grid.cells.filter((cell) => targeting.isKnownEmpty(cell));

test('where ships keep apart, diagonals of a hit and the ring around a wreck are marked', () => {
  expect(marked(after(PRESETS['sea-battle'], 'B1 hit'))).toEqual(['A2', 'C2']);
  expect(marked(after(PRESETS['sea-battle'], 'B1 hit, A1 sunk Destroyer'))).toEqual(['C1', 'A2', 'B2', 'C2']);
  expect(marked(after(PRESETS.standard, 'B1 hit, A1 sunk Destroyer'))).toEqual([]);
});

test('a wreck is outlined only when the shots leave one place for it', () => {
  const rules = { ...PRESETS.classic, reveal: 'sunk' };
  const shots = 'A1 hit, C1 hit, B1 sunk Destroyer';
  expect(settledWrecks(after(rules, shots))).toEqual([]);
  expect(settledWrecks(after(rules, `${shots}, C2 hit, C3 sunk Cruiser`))).toEqual(
    fleetOf('Destroyer A1 right', 'Cruiser C1 down'),
  );
});

test('marks and outlines never contradict the hidden fleet', () => {
  const property = fc.property(anyRules(), fc.nat(), fc.nat(50), (rules, seed, actions) => {
    const game = playOut(rules, seed, { actions: actions + 2 });
    const targeting = targetingOf(game.view(0), 0);
    const { fleet } = game.view(1);
    expect(fleet).toEqual(expect.arrayContaining(settledWrecks(targeting)));
    for (const ship of fleet) {
      const berth = berthOf(rules, ship);
      expect(targeting.berthsFor({ name: ship.name, size: berth.cells.length })).toContainEqual(berth);
      expect(berth.cells.some((cell) => targeting.isKnownEmpty(cell))).toBe(false);
    }
  });
  fc.assert(property, { numRuns: 200 });
});
