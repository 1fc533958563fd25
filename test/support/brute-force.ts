import { berthsOf, placementOf } from '../../src/game/berths.js';
import { OceanGrid } from '../../src/game/ocean-grid.js';

/** For each ship, in order of name, its berths that avoid every miss. */
function candidates({ rules, reports }) {
  const missed = reports.flatMap(({ cells, hits }) => (hits === 0 ? cells : []));
  return rules.fleet
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map((kind) =>
      berthsOf(rules, kind)
        .filter(({ cells }) => !cells.some((cell) => missed.includes(cell)))
        .map((berth) => ({ name: kind.name, berth })),
    );
}

export const fleetsToTry = (targeting) => candidates(targeting).reduce((fleets, { length }) => fleets * length, 1);

/** The slow twin of the odds: tries every fleet on a real ocean, and keeps those that give the same answers. */
export function bruteForce(targeting) {
  const { rules, heard, grid } = targeting;
  const lists = candidates(targeting);
  const spell = ({ outcome, ship, hits, struck, sunk }) => JSON.stringify([outcome, ship, hits, struck, sunk]);
  const tally = { layouts: 0, covered: grid.cells.map(() => 0) };
  (function extend(ships, from) {
    const next = lists[ships.length];
    if (next) {
      const start = next[0]?.name === ships.at(-1)?.name ? from : 0;
      for (let step = start; step < next.length; step++) extend([...ships, next[step]], step + 1);
      return;
    }
    const placements = ships.map(({ name, berth }) => placementOf(name, berth));
    const { value: ocean } = OceanGrid.withFleet(rules, placements);
    const agrees = (told) => spell(ocean.answer(told.cells ?? [told.cell])[0] ?? {}) === spell(told);
    if (!ocean || !heard.every(agrees)) return;
    tally.layouts++;
    for (const index of ships.flatMap(({ berth }) => berth.indexes)) tally.covered[index]++;
  })([], 0);
  return tally;
}
