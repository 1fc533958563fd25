import { describe, expect, test } from 'vitest';
import {
  describeRefusal,
  Game,
  generatePuzzle,
  knownCells,
  odds,
  parseMemory,
  parsePuzzles,
  PRESETS,
  shipCells,
  solvePuzzle,
} from '../engine.js';

const { classic } = PRESETS;
const miss = (cell) => ({ cell, outcome: 'miss' });
const hit = (cell, ship) => ({ cell, outcome: 'hit', ship });
const sunk = (cell, ship) => ({ cell, outcome: 'sunk', ship });

describe.each([odds, knownCells])('%o', (call) => {
  test.each([
    ['off-grid', 'K1 is off the grid', [miss('K1')]],
    ['already-shot', 'A1 was already shot', [miss('A1'), hit('a1')]],
    ['no-such-ship', 'no "Canoe"', [hit('A1', 'Canoe')]],
    ['bad-answer', '"ship" of shot 2', [hit('A1'), sunk('A2')]],
    ['bad-answer', '"ship" of shot 1', [{ ...miss('A1'), ship: 'Cruiser' }]],
    ['bad-answer', '"ship" of shot 1', [{ ...hit('A1'), name: 'Cruiser' }]],
    ['bad-answer', '"sank" of shot 1', [{ cells: ['A1', 'A2'], hits: 2, sank: ['Destroyer'] }]],
    ['bad-answer', '"outcome" of shot 1', [{ cell: 'A1', outcome: 'near' }]],
    ['bad-answer', '"cell" of shot 1', [null]],
    [
      'two-shooters',
      'both seats',
      [
        { by: 0, ...miss('A1') },
        { by: 1, ...miss('B1') },
      ],
    ],
  ])('refuses %s: %s', (code, words, answers) => {
    const { refusal } = call(classic, answers);
    expect(refusal.code).toBe(code);
    expect(describeRefusal(refusal)).toContain(words);
  });

  test('refuses bad rules, and answers that are no list', () => {
    expect(call('classic', []).refusal.code).toBe('bad-rules');
    expect(call({ ...classic, width: 1e9 }, []).refusal).toEqual({ code: 'bad-rules', field: 'width' });
    expect(call({ ...classic, fleet: [{ name: 'Long', size: 11 }] }, []).refusal.code).toBe('no-room');
    expect(describeRefusal(call(classic, 'A1 miss').refusal)).toMatch(/^answers must be an array/);
  });
});

test('odds name the first answer that cannot be true, from 1', () => {
  const { refusal } = odds(classic, [miss('A2'), miss('B1'), hit('A1'), miss('J9')]);
  expect(refusal).toEqual({ code: 'impossible', shot: 3 });
  expect(describeRefusal(refusal)).toMatch(/^Shot 3 can’t be true/);
});

test('odds come by row and then column', () => {
  const { value } = odds({ ...classic, width: 7, height: 5, fleet: [{ name: 'Boat', size: 2 }] }, [hit('G1')]);
  expect(value).toMatchObject({ layouts: 2, exact: true, best: 'F1' });
  expect([value.odds.length, value.odds[0], value.odds[1][6]]).toEqual([5, [0, 0, 0, 0, 0, 0.5, 1], 0.5]);
});

test('a wreck and the water round it are known', () => {
  const { value } = knownCells(PRESETS['sea-battle'], [hit('A1'), sunk('B1', 'Destroyer'), miss('D1'), hit('F1')]);
  expect(value[0].slice(0, 6).map(({ mark }) => mark)).toEqual(['sunk', 'sunk', 'empty', 'miss', 'unshot', 'hit']);
  expect(value[0][0]).toStrictEqual({ cell: 'A1', mark: 'sunk', ship: 'Destroyer' });
  expect(value[1][0]).toStrictEqual({ cell: 'A2', mark: 'empty' });
});

test('the cells of a ship are the caller’s own, or are refused', () => {
  const ship = { name: 'Destroyer', at: 'J9', direction: 'down' };
  shipCells(classic, ship).value.pop();
  expect(shipCells(classic, ship).value).toEqual(['J9', 'J10']);
  expect(shipCells(classic, { ...ship, direction: 'right' }).refusal.code).toBe('ship-off-grid');
  expect(shipCells(classic, { ...ship, at: 'Z99' }).refusal.code).toBe('ship-off-grid');
  expect(shipCells(classic, { ...ship, name: 'Canoe' }).refusal.code).toBe('no-such-ship');
  expect(shipCells(PRESETS.shapes, { name: 'Cruiser', cells: ['B3', 'A1', 'A2', 'A3'] }).value).toEqual([
    'A1',
    'A2',
    'A3',
    'B3',
  ]);
  expect(shipCells(PRESETS.shapes, { ...ship, name: 'Cruiser' }).refusal.code).toBe('wrong-shape');
  expect(shipCells(null, ship).refusal.code).toBe('bad-rules');
  expect(shipCells(classic, { ...ship, direction: 'up' }).refusal.field).toBe('ship.direction');
});

const [twoWays] = parsePuzzles('fleet 1 1\nrows 1 0 1\ncolumns 1 0 1').value;

test('a puzzle is solved after a trip through JSON, with its fleet in any order', () => {
  const puzzle = generatePuzzle({ size: 8, level: 'hard', seed: 3 });
  const stored = JSON.parse(JSON.stringify({ ...puzzle, fleet: puzzle.fleet.toReversed() }));
  const { solutions, grid } = solvePuzzle(stored);
  expect([solutions, grid.map((row) => row.replaceAll('.', '').length)]).toEqual([1, puzzle.rows]);
});

test('several solutions, none, and a search that stopped are told apart', () => {
  expect(solvePuzzle(twoWays).solutions).toBe(2);
  expect(solvePuzzle({ ...twoWays, rows: [9, 0, 1] })).toEqual({ solutions: 0, grid: null });
  const open = { ...generatePuzzle({ seed: 1 }), givens: Array(100).fill('.') };
  expect(solvePuzzle(open, { limit: 1 })).toEqual({ solutions: null, grid: null, stopped: true, found: 0 });
});

test.each([
  [{ fleet: undefined }, TypeError, 'fleet'],
  [{ fleet: [] }, RangeError, 'fleet'],
  [{ fleet: [0] }, RangeError, 'fleet'],
  [{ width: 33 }, RangeError, 'width'],
  [{ rows: [1, 1] }, RangeError, 'rows'],
  [{ columns: [1, -1, 2] }, RangeError, 'columns'],
  [{ columns: ['1', 0, 1] }, RangeError, 'columns'],
  [{ givens: Array(9) }, RangeError, 'givens'],
])('a puzzle with %o is refused', (change, kind, field) => {
  expect(() => solvePuzzle({ ...twoWays, ...change })).toThrow(kind);
  expect(() => solvePuzzle({ ...twoWays, ...change })).toThrow(`puzzle.${field}`);
});

test.each([
  [/^size/, () => generatePuzzle({ size: 5, seed: 1 })],
  [/^size/, () => generatePuzzle({ size: '8', seed: 1 })],
  [/^level/, () => generatePuzzle({ level: 'fiendish', seed: 1 })],
  [/^seed/, () => generatePuzzle()],
  [/^limit/, () => solvePuzzle(twoWays, { limit: NaN })],
  [/^count/, () => solvePuzzle(twoWays, { count: 5 })],
  [/^puzzle/, () => solvePuzzle(null)],
  [/^options.counts/, () => solvePuzzle(twoWays, { counts: true })],
  [/^options.difficulty/, () => generatePuzzle({ difficulty: 'hard', seed: 1 })],
  [/^seed/, () => generatePuzzle({ seed: NaN })],
  [/^refusal/, () => describeRefusal({ code: 'toString' })],
  [/^refusal/, () => describeRefusal(undefined)],
])('a bad argument is named: %s', (message, call) => {
  expect(call).toThrow(message);
});

test('refusals of games, memories and puzzles have words', () => {
  const early = new Game(classic).act(0, { type: 'fire', cells: ['A1'] });
  expect(describeRefusal(early.refusal)).toBe('Both fleets must be placed first.');
  expect(describeRefusal(parseMemory({}).refusal)).toBe('The memory is damaged.');
  expect(describeRefusal(parsePuzzles('fleet 1\nrows x\ncolumns 1').refusal)).toBe('Line 2: "x" is not a count');
});
