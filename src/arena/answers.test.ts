import { expect, test } from 'vitest';
import { readCells, readFleet } from './answers.js';

const fleet = (ship) => JSON.stringify({ ships: [{ name: 'Cruiser', at: 'A1', direction: 'down' }, ship] });

test.each([
  [
    fleet({ name: 'Carrier', at: 'B1', direction: 'horizontal' }),
    'gave "horizontal" as ships[1].direction, which must be "right" or "down"',
  ],
  [fleet({ name: 'Carrier', at: 'B1' }), 'left out ships[1].direction, which must be "right" or "down"'],
  [fleet({ name: 'Carrier', at: [1, 0], direction: 'down' }), 'gave [1,0] as ships[1].at, which must be a cell'],
  [fleet({ name: 'Carrier', cells: ['B1', 7] }), 'gave 7 as ships[1].cells[1], which must be a cell'],
  [fleet({ at: 'B1', direction: 'down' }), 'left out ships[1].name, which must be the name of a ship'],
  [fleet(null), 'gave null as ships[1], which must be a ship'],
  ['{"ships":{}}', 'gave {} as ships, which must be a list'],
  ["{'ships': []}", `answered {'ships': []} instead of {"ships":[…]}`],
])('the fleet %s is refused by its field', (line, reason) => {
  expect(() => readFleet(line)).toThrow(reason);
});

test.each([
  ['a cell for a list', '{"cells":"D4"}', 'gave "D4" as cells, which must be a list of cells'],
  ['a wrong key', '{"cell":"D4"}', 'answered {"cell":"D4"} instead of {"cells":[…]}'],
  ['null', 'null', 'answered null instead'],
  ['deep nesting', `{"cells":${'['.repeat(30_000)}${']'.repeat(30_000)}}`, 'as cells[0], which must be a cell'],
])('%s is no shot', (_, line, reason) => {
  expect(() => readCells(line)).toThrow(reason);
});
