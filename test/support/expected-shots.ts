import { OceanGrid } from '../../src/game/ocean-grid.js';
import { Random } from '../../src/game/random.js';
import { insist } from '../../src/game/result.js';
import { TargetingGrid } from '../../src/game/targeting-grid.js';
import { theoriesFor } from '../../src/machine/belief/belief.js';
import { weighLayouts } from '../../src/machine/belief/theory.js';
import { gatherEvidence } from '../../src/knowledge/evidence.js';
import { listLayouts } from '../../src/knowledge/list.js';

/** The exact mean of a shooter's shots over every layout of a small game, weighed as a stranger's would be. */
export function expectedShots(rules, aim) {
  const evidence = gatherEvidence(new TargetingGrid(rules));
  const { layouts } = listLayouts(evidence, Infinity, Infinity);
  const weights = weighLayouts(evidence, layouts, theoriesFor(rules));
  const moves = new Map();
  let shots = 0;
  layouts.forEach((layout, step) => {
    const nameOf = ({ cells }) => rules.fleet.find(({ size }) => size === cells.length).name;
    const fleet = layout.map(({ berth }) => ({ name: nameOf(berth), at: berth.at, direction: berth.direction }));
    const ocean = insist(OceanGrid.withFleet(rules, fleet));
    const targeting = new TargetingGrid(rules);
    while (ocean.shipsAfloat > 0) {
      const key = JSON.stringify(targeting.answers);
      if (!moves.has(key)) moves.set(key, aim(targeting, new Random(key))[0]);
      targeting.record(ocean.receive(moves.get(key)));
      shots += weights[step];
    }
  });
  return shots / weights.reduce((sum, weight) => sum + weight);
}
