import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRules, playOut, rulesWith } from '../../../test/support/games.js';
import { PRESETS } from '../../game/rules.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { targetingOf } from '../../game/view.js';
import { gatherEvidence } from '../evidence.js';
import { countBy, countLayouts } from './count.js';
import { Lines } from './lines.js';
import { Sweep } from './sweep.js';

const empty = (rules) => gatherEvidence(new TargetingGrid(rules));
const played = (rules, seed, shots) =>
  gatherEvidence(targetingOf(playOut(rules, seed, { actions: 2 + 2 * shots }).view(0), 0));

test('the worked example', () => {
  const evidence = empty(rulesWith([2, 1], { width: 3, height: 2 }));
  const layouts = [0, 1].map((crossings) => {
    const tally = { layouts: 0, covered: new Float64Array(6) };
    new Lines(evidence, 'right', crossings).addTo(tally, Infinity);
    return tally.layouts;
  });
  expect(layouts).toEqual([16, 28]);
});

test('whole lines count as the sweep does, with named hits, twins and unsettled wrecks', () => {
  const met = { hits: 0, twins: 0, wrecks: 0 };
  const property = fc.property(anyRules(7, 6), fc.nat(), fc.nat(35), (rules, seed, shots) => {
    const evidence = played({ ...rules, touching: true }, seed, shots);
    expect(countBy(Lines, evidence, Infinity)).toEqual(countBy(Sweep, evidence, Infinity));
    met.hits += Number(evidence.hits.length > 0);
    met.twins += Number(evidence.groups.some(({ count }) => count > 1));
    met.wrecks += Number(evidence.groups.some(({ sunk }) => sunk));
  });
  fc.assert(property, { numRuns: 300, seed: 1 });
  expect(Math.min(...Object.values(met))).toBeGreaterThan(2);
});

test('the empty classic board is counted within work that is too little for the sweep', () => {
  const evidence = empty(PRESETS.classic);
  const { layouts } = countLayouts(evidence, 1e6);
  expect(layouts * evidence.namings).toBe(30_093_975_536);
  expect(countBy(Sweep, evidence, 1e6)).toBeUndefined();
  expect(countBy(Lines, evidence, 1e4)).toBeUndefined();
});
