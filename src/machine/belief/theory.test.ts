import { expect, test } from 'vitest';
import { answersOf, rulesWith } from '../../../test/support/games.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { gatherEvidence } from '../../knowledge/evidence.js';
import { STYLES } from './styles.js';
import { likingOf, StyleTheory } from './style-theory.js';
import { situationOf } from './theory.js';

test('the worked example', () => {
  const rules = rulesWith([2], { width: 5, height: 5 });
  const situation = situationOf(gatherEvidence(new TargetingGrid(rules, answersOf('B1 hit Destroyer'))));
  const [uniform, edge] = [STYLES.uniform, STYLES.edge].map((style) =>
    new StyleTheory(rules, likingOf(rules, style), 0.5).read(situation),
  );
  expect(situation.covers.map(([{ berth }]) => berth.cells.join('–'))).toEqual(['A1–B1', 'B1–C1', 'B1–B2']);
  expect(uniform.weight).toBeCloseTo(3 / 80, 12);
  expect(edge.weight).toBeCloseTo(5 / 80, 12);
  expect(uniform.covers[2]).toBeCloseTo(1 / 3, 12);
  expect(edge.covers[2]).toBe(0);
});
