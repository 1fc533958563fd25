import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyHouseRules } from '../../../test/support/house-rules.js';
import { berthOf } from '../../game/berths.js';
import { Grid } from '../../game/grid.js';
import { OceanGrid } from '../../game/ocean-grid.js';
import { randomFleet } from '../../game/random-fleet.js';
import { Random } from '../../game/random.js';
import { asReport } from '../../game/shot.js';
import { hearStrike, MISS } from './hearing.js';

test('two shots get the same number just when the ocean answers them alike', () => {
  const property = fc.property(anyHouseRules(), fc.nat(), (rules, seed) => {
    const random = new Random(seed);
    const fleet = randomFleet(rules, random);
    const ocean = OceanGrid.withFleet(rules, fleet).value;
    const fired = new Set();
    const pairs = [];
    for (const cell of random.shuffled(Grid.of(rules).cells)) {
      if (ocean.afloat.length === 0) break;
      fired.add(cell);
      const ship = fleet.find((placed) => berthOf(rules, placed).cells.includes(cell));
      const group = rules.fleet.findIndex(({ name }) => name === ship?.name);
      const sinks = ship && berthOf(rules, ship).cells.every((part) => fired.has(part));
      const { hits, struck, sunk } = asReport(rules, ocean.answer([cell])[0]);
      pairs.push([ship ? hearStrike(rules, group, sinks) : MISS, JSON.stringify([hits, struck, sunk])]);
    }
    const kinds = (key) => new Set(pairs.map(key)).size;
    expect([kinds(([number]) => number), kinds(([, told]) => told)]).toEqual([kinds(String), kinds(String)]);
  });
  fc.assert(property, { numRuns: 100, seed: 1 });
});
