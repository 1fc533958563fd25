import fc from 'fast-check';
import { expect, test } from 'vitest';
import { berthOf } from '../src/game/berths.js';
import { Random } from '../src/game/random.js';
import { targetingOf } from '../src/game/view.js';
import { countBySearch } from '../src/knowledge/exact/by-search.js';
import { gatherEvidence } from '../src/knowledge/evidence.js';
import { berthsFor } from '../src/knowledge/fates.js';
import { listLayouts } from '../src/knowledge/list.js';
import { computeOdds, estimate, isPossible } from '../src/knowledge/odds.js';
import { proofsOf } from '../src/knowledge/proofs.js';
import { walkLayouts } from '../src/knowledge/sampling/walk.js';
import { wreckedCells } from '../src/knowledge/wrecks.js';
import { damageBy } from '../src/play/damage.js';
import { bruteForce, fleetsToTry } from './support/brute-force.js';
import { anyHouseRules, playAtRandom } from './support/house-rules.js';

/** Stops random games at random, and gives what seat 0 has heard. */
function forAllPositions(maxShips, numRuns, holds) {
  const property = fc.property(anyHouseRules(6, maxShips), fc.nat(), (rules, seed) => {
    const game = playAtRandom(rules, seed, { calls: 2 + (seed % (rules.turns === 'salvo' ? 14 : 44)) });
    holds(targetingOf(game.view(0), 0), game);
  });
  fc.assert(property, { numRuns, seed: 22 });
}

const shares = ({ covered, layouts }) => [...covered].map((count) => count / layouts);
const worstError = (a, b) => Math.max(...a.map((value, index) => Math.abs(value - b[index])));

test('the true fleet agrees with the evidence and with every proof', () => {
  forAllPositions(4, 150, (targeting, game) => {
    const { rules, grid } = targeting;
    const fleet = game.view(1).fleet.map((ship) => ({ name: ship.name, berth: berthOf(rules, ship) }));
    const shipAt = (index) => fleet.find(({ berth }) => berth.indexes.includes(index));
    const isSunk = ({ berth }) => berth.cells.every((cell) => targeting.answerAt(cell));
    const spell = ({ name, berth }) => `${name} ${berth.cells}`;
    expect(isPossible(targeting)).toBe(true);
    for (const { name, berth } of fleet) {
      const kind = rules.fleet.find((ship) => ship.name === name);
      expect(berthsFor(targeting, kind).map(({ cells }) => cells)).toContainEqual(berth.cells);
    }

    const { cells, names, wrecks } = proofsOf(targeting);
    const truth = grid.cells.map((_, index) => (shipAt(index) ? 'ship' : 'water'));
    expect(cells).toEqual(cells.map((mark, index) => mark && truth[index]));
    expect(names).toEqual(names.map((name, index) => name && shipAt(index).name));
    expect(fleet.filter(isSunk).map(spell)).toEqual(expect.arrayContaining(wrecks.map(spell)));
    expect([...wreckedCells(gatherEvidence(targeting))].map(shipAt).every(isSunk)).toBe(true);
  });
});

test('the damage that is proved is never more than the truth, and no hit is lost', () => {
  const sum = (items) => items.reduce((all, { hits }) => all + hits, 0);
  const worstFirst = ({ ships }) => ships.toSorted((a, b) => a.name.localeCompare(b.name) || b.hits - a.hits);
  forAllPositions(4, 150, ({ rules }, game) => {
    const [proved, truth] = [0, 1].map((viewer) => damageBy(game.view(viewer), 0));
    worstFirst(proved).forEach(({ hits, sunk }, rank) => {
      expect(hits).toBeLessThanOrEqual(worstFirst(truth)[rank].hits);
      if (sunk || rules.reveal !== 'never') expect(sunk).toBe(worstFirst(truth)[rank].sunk);
    });
    expect(sum(proved.ships) + sum(proved.loose)).toBe(sum(truth.ships));
  });
});

test('exact odds equal brute force', () => {
  forAllPositions(3, 60, (targeting) => {
    fc.pre(fleetsToTry(targeting) <= 2000);
    const truth = bruteForce(targeting);
    const { layouts, chances } = computeOdds(targeting, 'exact').value;
    expect(layouts).toBe(truth.layouts);
    expect(worstError(chances, shares(truth))).toBeLessThan(1e-12);
  });
});

test('counting, searching and listing agree, and the proofs miss no certain cell', () => {
  forAllPositions(3, 80, (targeting) => {
    const evidence = gatherEvidence(targeting);
    const { layouts, chances } = computeOdds(targeting, 'exact').value;
    expect(countBySearch(evidence, Infinity).layouts * evidence.namings).toBe(layouts);
    if (layouts < 10_000)
      expect(listLayouts(evidence, Infinity, Infinity).layouts.length * evidence.namings).toBe(layouts);
    expect(proofsOf(targeting).cells).toEqual(chances.map((chance) => ['water', 'ship'][chance]));
  });
});

test('estimates are near the counts, and the walk meets only layouts that agree', () => {
  const spell = (layout) => String(layout.map(({ group, berth }) => `${group} ${berth.cells}`).sort());
  forAllPositions(3, 15, (targeting) => {
    const evidence = gatherEvidence(targeting);
    expect(worstError(shares(estimate(evidence, 0.2)), shares(countBySearch(evidence, Infinity)))).toBeLessThan(0.03);
    const { layouts, whole } = listLayouts(evidence, 5000, Infinity);
    const all = new Set(layouts.map(spell));
    const met = [];
    walkLayouts(evidence, new Random(1), 1000, (layout) => met.push(spell(layout)));
    expect(met).not.toEqual([]);
    if (whole) expect(met.filter((layout) => !all.has(layout))).toEqual([]);
  });
});
