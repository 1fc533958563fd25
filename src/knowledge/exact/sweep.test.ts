import { expect, test } from 'vitest';
import { answersOf, rulesWith } from '../../../test/support/games.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { gatherEvidence } from '../evidence.js';
import { Sweep } from './sweep.js';

function sweepRow(answers) {
  const targeting = new TargetingGrid(rulesWith([2, 1], { width: 5, height: 1 }), answersOf(answers));
  const tally = { layouts: 0, covered: new Float64Array(5) };
  new Sweep(gatherEvidence(targeting), 'right', 0).addTo(tally, Infinity);
  return tally;
}

test('the worked example', () => {
  expect(sweepRow('').layouts).toBe(12);
  expect(sweepRow('').covered[2]).toBe(8);
  expect(sweepRow('C1 hit Destroyer, D1 sunk Destroyer, E1 miss').covered).toEqual(Float64Array.of(1, 1, 0, 0, 0));
  expect(sweepRow('C1 hit Destroyer, D1 sunk Destroyer').layouts).toBe(3);
});
