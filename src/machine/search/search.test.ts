import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answersOf, playOut, rulesWith } from '../../../test/support/games.js';
import { anyHouseRules } from '../../../test/support/house-rules.js';
import { PRESETS } from '../../game/rules.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { targetingOf } from '../../game/view.js';
import { gatherEvidence } from '../../knowledge/evidence.js';
import { listLayouts } from '../../knowledge/list.js';
import { theoriesFor } from '../belief/belief.js';
import { weighLayouts } from '../belief/theory.js';
import { cheapestLattices, spacingFor } from '../lattice.js';
import { findingWorth, playoutWeights, SEARCH } from '../tuning.js';
import { Playout } from './playout.js';
import { searchDeeply, tableOf } from './search.js';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const evidenceOf = (rules, shots = '') => gatherEvidence(new TargetingGrid(rules, answersOf(shots)));

/** The slow twin of `PlayoutRule`. */
function chooseSlowly({ grid, rules }, layouts, shot) {
  const afloat = layouts
    .flatMap(({ ships, chance }) => ships.map(({ berth }) => ({ cells: berth.indexes, chance })))
    .filter(({ cells }) => cells.some((cell) => !shot.includes(cell)))
    .map((ship) => ({ ...ship, hidden: !ship.cells.some((cell) => shot.includes(cell)) }));
  if (afloat.length === 0) return undefined;
  const on = grid.cells.map((_, cell) => afloat.filter(({ cells }) => cells.includes(cell) && !shot.includes(cell)));
  const chanceOf = (items) => sum(items.map(({ chance }) => chance));
  const sure = on.findIndex((ships) => chanceOf(ships) >= chanceOf(layouts) * (1 - 1e-9));
  if (sure >= 0) return sure;

  const weights = playoutWeights(rules);
  const worth = ({ hidden, cells }) => (hidden ? findingWorth(cells.length, rules.touching, weights) : 1);
  const scores = on.map((ships) => sum(ships.map((ship) => ship.chance * worth(ship))));
  const smallest = Math.min(...afloat.map(({ cells }) => cells.length));
  const live = on.map((ships) => ships.some(({ hidden, cells }) => hidden && cells.length === smallest));
  const finishing = chanceOf(afloat.filter(({ hidden }) => !hidden)) * (1 - 1e-9) > chanceOf(layouts) / 2;
  const spacing = spacingFor(rules, smallest);
  for (const cell of spacing > 1 ? cheapestLattices(grid, spacing, live) : [])
    scores[cell] *= finishing ? weights.latticeFinishing : weights.latticeHunting;
  return scores.findIndex((score) => score >= Math.max(...scores) * (1 - 1e-9));
}

/** The slow twin of `Playout`. */
function missesSlowly(evidence, layouts, before, cell) {
  if (cell === undefined) return 0;
  const shot = [...before, cell];
  const answers = layouts.map(({ ships }) => {
    const ship = ships.find(({ berth }) => berth.indexes.includes(cell));
    if (!ship) return 'miss';
    if (evidence.rules.reveal === 'never') return 'hit';
    if (ship.berth.indexes.every((index) => shot.includes(index))) return `sunk ${ship.group}`;
    return evidence.rules.reveal === 'hit' ? `hit ${ship.group}` : 'hit';
  });
  let misses = sum(layouts.map(({ chance }, step) => (answers[step] === 'miss' ? chance : 0)));
  for (const answer of new Set(answers)) {
    const part = layouts.filter((_, step) => answers[step] === answer);
    misses += missesSlowly(evidence, part, shot, chooseSlowly(evidence, part, shot));
  }
  return misses;
}

test('playouts agree with their slow twin, and the search takes the best of them', () => {
  const reach = { ...SEARCH, layouts: 60, candidates: 3 };
  let compared = 0;
  function watch(view) {
    if (view.turn !== 0) return;
    const evidence = gatherEvidence(targetingOf(view, 0));
    const theories = theoriesFor(view.rules);
    const table = tableOf(evidence, theories, reach);
    if (!table) return;
    const listed = listLayouts(evidence, Infinity, Infinity).layouts;
    const weights = weighLayouts(evidence, listed, theories);
    const layouts = listed.map((ships, step) => ({ ships, chance: weights[step] / sum(weights) }));
    const shot = evidence.struck.flatMap((struck, cell) => (struck ? [cell] : []));
    const playout = new Playout(table, Infinity);
    const cells = playout.candidates().slice(0, reach.candidates);
    const misses = cells.map((cell) => missesSlowly(evidence, layouts, shot, cell));
    expect(cells[0]).toBe(chooseSlowly(evidence, layouts, shot));
    cells.forEach((cell, step) => expect(playout.missesFrom(cell)).toBeCloseTo(misses[step], 9));
    expect(misses[cells.indexOf(searchDeeply(evidence, theories, reach))]).toBeCloseTo(Math.min(...misses), 8);
    compared++;
  }
  const property = fc.property(anyHouseRules(), fc.nat(), (rules, seed) => {
    playOut(rules, seed, { levels: ['hunter', 'random'], watch });
  });
  fc.assert(property, { numRuns: 20, seed: 1 });
  expect(compared).toBeGreaterThan(40);
});

test('layouts are weighed by the theories', () => {
  const evidence = evidenceOf(rulesWith([2]), 'E5 hit Destroyer');
  const liking = (cell) => [{ weighLayout: ([berth]) => (berth.cells.includes(cell) ? 5 : 1) }];
  for (const cell of ['E4', 'D5', 'F5', 'E6'])
    expect(evidence.grid.cells[searchDeeply(evidence, liking(cell))]).toBe(cell);
  expect(searchDeeply(evidence, [{ weighLayout: () => 0 }])).toBeUndefined();
});

test('layouts beyond reach are not searched', () => {
  const rules = rulesWith([2]);
  const search = (layouts) => searchDeeply(evidenceOf(rules), theoriesFor(rules), { ...SEARCH, layouts });
  expect(search(180)).toBeDefined();
  expect(search(179)).toBeUndefined();
  expect(searchDeeply(evidenceOf(PRESETS.classic), theoriesFor(PRESETS.classic))).toBeUndefined();
});

test("when the work runs out, the rule's own choice stands", () => {
  const rules = rulesWith([3]);
  const [evidence, theories] = [evidenceOf(rules), theoriesFor(rules)];
  const playout = new Playout(tableOf(evidence, theories, SEARCH), 1000);
  const [first] = playout.candidates();
  expect(playout.missesFrom(first)).toBe(Infinity);
  expect(searchDeeply(evidence, theories, { ...SEARCH, work: 1000 })).toBe(first);
});
