import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answersOf, anyRules, playOut } from '../../test/support/games.js';
import { columnOf, rowOf } from '../game/cell.js';
import { PRESET_NAMES, PRESETS } from '../game/rules.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { targetingOf } from '../game/view.js';
import { LEVEL_NAMES } from './levels/level.js';
import { Machine } from './machine.js';

describe.each(LEVEL_NAMES)('%s', (level) => {
  test('finishes legal games under any rules, and never fires at a marked cell', () => {
    function watch(view, { cells = [] }) {
      expect(cells.filter((cell) => targetingOf(view, view.you).isKnownEmpty(cell))).toEqual([]);
    }
    const property = fc.property(anyRules(), fc.nat(), (rules, seed) => {
      expect(playOut(rules, seed, { levels: [level, level], watch }).view(0).ending).toBe('sunk');
    });
    fc.assert(property, { numRuns: 30 });
  });

  test.each(PRESET_NAMES)('moves by its view and seed alone under %s', (preset) => {
    function watch(view, action) {
      expect(new Machine(level, `5 ${view.you}`).decide(structuredClone(view))).toEqual(action);
    }
    playOut(PRESETS[preset], 5, { levels: [level, level], actions: 30, watch });
  });
});

describe('hunter', () => {
  const aim = (shots, seed) =>
    new Machine('hunter', seed).aim(new TargetingGrid(PRESETS.classic, answersOf(shots)), 1)[0];
  const seeds = [...Array(20).keys()];

  test('searches on one colour', () => {
    expect(new Set(seeds.map((seed) => aim('', seed)).map((cell) => (columnOf(cell) + rowOf(cell)) % 2)).size).toBe(1);
  });

  test('follows a line of hits', () => {
    expect(new Set(seeds.map((seed) => aim('D4 hit Carrier, E4 hit Carrier', seed)))).toEqual(new Set(['C4', 'F4']));
  });
});
