import { expect, test } from 'vitest';
import { answersOf, rulesWith } from '../../test/support/games.js';
import { PRESETS } from '../game/rules.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { provenDamage } from './damage.js';
import { gatherEvidence } from './evidence.js';
import { proofsOf } from './proofs.js';
import { wreckedCells } from './wrecks.js';

const BLIND = PRESETS['blind-salvo'];
const UNNAMED = { ...PRESETS.classic, reveal: 'sunk' };

const after = (rules, shots) => new TargetingGrid(rules, answersOf(shots));
const report = (cells, hits, ...sunk) => ({ cells: cells.split(' '), hits, sunk });
const proven = (targeting, mark) =>
  targeting.grid.cells.filter((_, index) => proofsOf(targeting).cells[index] === mark).join(' ');
const outlined = (targeting) => proofsOf(targeting).wrecks.map(({ name, berth }) => [name, ...berth.cells].join(' '));

test('a wreck is outlined only when the shots leave one place for it', () => {
  const shots = 'A1 hit, C1 hit, B1 sunk Destroyer';
  expect(outlined(after(UNNAMED, shots))).toEqual([]);
  expect([...wreckedCells(gatherEvidence(after(UNNAMED, shots)))]).toEqual([1]);
  expect(outlined(after(UNNAMED, `${shots}, C2 hit, C3 sunk Cruiser`)).sort()).toEqual([
    'Cruiser C1 C2 C3',
    'Destroyer A1 B1',
  ]);
});

test('a hit that no other ship can explain settles a wreck', () => {
  expect(outlined(after(UNNAMED, 'A2 miss, A1 hit, C1 hit, B1 sunk Destroyer'))).toEqual(['Destroyer A1 B1']);
});

test('a cell that no ship fits is water, and one that a ship must reach is that ship', () => {
  expect(proven(after(UNNAMED, 'B1 miss, A2 miss'), 'water')).toBe('A1 B1 A2');
  const cornered = after(PRESETS.classic, 'A2 miss, A1 hit Cruiser');
  expect(proven(cornered, 'ship')).toBe('A1 B1 C1');
  expect(proofsOf(cornered).names.slice(0, 4)).toEqual(['Cruiser', 'Cruiser', 'Cruiser', undefined]);
});

test('totals prove a volley of no hits, a volley of all hits, and nothing of a mixed one', () => {
  const targeting = new TargetingGrid(BLIND, [report('C3 H8', 0), report('E5 G2', 2), report('B8 E9', 1)]);
  expect([proven(targeting, 'water'), proven(targeting, 'ship')]).toEqual(['C3 H8', 'G2 E5']);
});

test('a sinking tells which shot of an earlier volley hit', () => {
  const targeting = new TargetingGrid(BLIND, [report('C3 H8', 1), report('C4 F6', 1, 'Destroyer')]);
  expect([outlined(targeting), proven(targeting, 'water')]).toEqual([['Destroyer C3 C4'], 'F6 H8']);
});

test('a sinking that is not told is known where the hits prove it', () => {
  const targeting = after(rulesWith([3, 2], { reveal: 'never' }), 'A1 hit, B1 hit, C1 miss, A2 miss, B2 miss');
  expect(outlined(targeting)).toEqual(['Destroyer A1 B1']);
  expect(provenDamage(targeting).map(({ sunk }) => sunk)).toEqual([false, true]);
});
