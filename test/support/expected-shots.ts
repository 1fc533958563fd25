import { Random } from '../../src/game/random.js';
import { TargetingGrid } from '../../src/game/targeting-grid.js';
import { theoriesFor } from '../../src/machine/belief/belief.js';
import { weighLayouts } from '../../src/machine/belief/theory.js';
import { gatherEvidence } from '../../src/knowledge/evidence.js';
import { listLayouts } from '../../src/knowledge/list.js';
import { shotsToSink } from '../../src/review/par.js';

/** The exact mean of a shooter's shots over every layout of a small game, weighed as a stranger's would be. */
export function expectedShots(rules, aim) {
  const evidence = gatherEvidence(new TargetingGrid(rules));
  const { layouts } = listLayouts(evidence, Infinity, Infinity);
  const weights = weighLayouts(evidence, layouts, theoriesFor(rules));
  const moves = new Map();
  function shoot(targeting) {
    const key = JSON.stringify(targeting.answers);
    if (!moves.has(key)) moves.set(key, aim(targeting, new Random(key))[0]);
    return [moves.get(key)];
  }
  let shots = 0;
  layouts.forEach((layout, step) => {
    const nameOf = ({ cells }) => rules.fleet.find(({ size }) => size === cells.length).name;
    const fleet = layout.map(({ berth }) => ({ name: nameOf(berth), at: berth.at, direction: berth.direction }));
    shots += weights[step] * shotsToSink(new TargetingGrid(rules), fleet, shoot);
  });
  return shots / weights.reduce((sum, weight) => sum + weight);
}
