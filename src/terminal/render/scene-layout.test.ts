import { expect, test } from 'vitest';
import { fleetOf, rulesWith, startedGame } from '../../../test/support/games.js';
import { FleetDraft } from '../../game/fleet-draft.js';
import { Game } from '../../game/game.js';
import { widthOf } from './layout.js';
import { choosePalette } from './palette.js';
import { layOut } from './scene-layout.js';

const FLEET = fleetOf('Destroyer A1 right');
const DESK = { notices: [], line: { visible: () => '' }, mouse: true };
const names = ['You', 'They'];

function laidOut(columns, rows, more = {}, size = {}) {
  const view = startedGame(rulesWith([2], size), [FLEET, FLEET]).view(0);
  const scene = { view, names, rival: 'random', guide: '', aim: {}, ...more };
  return layOut(scene, choosePalette({ color: false }), { columns, rows }, DESK);
}

test.each([
  [80, 24, 3],
  [200, 24, 3],
  [80, 60, 3],
  [120, 40, 4],
  [200, 50, 6],
  [240, 60, 8],
  [400, 120, 10],
])('a window of %i×%i has cells of %i columns, and holds the whole picture', (columns, rows, across) => {
  const { lines } = laidOut(columns, rows);
  expect(lines[3].indexOf('B') - lines[3].indexOf('A')).toBe(across);
  expect(lines[0]).toContain('BATTLESHIP');
  expect(widthOf(lines)).toBeLessThanOrEqual(columns);
});

test('80×24 has small cells even for the smallest board', () => {
  expect(laidOut(80, 24, {}, { width: 4, height: 4 }).lines[3]).toMatch(/^ {3}A {2}B/);
});

test.each([
  ['small', 80, 24, {}],
  ['large', 200, 50, {}],
  ['under a long status', 120, 40, { status: ['link '.repeat(60)] }],
  ['stacked', 40, 45, {}],
  ['cropped at the top', 80, 12, {}],
])('a character belongs to the cell that is drawn there: %s', (_, columns, rows, more) => {
  for (const cell of ['A6', 'J6', 'E10']) {
    const { lines, cellAt } = laidOut(columns, rows, { ...more, aim: { called: [cell] } });
    const places = lines.flatMap((line, y) => [...line].map((sign, x) => ({ sign, cell: cellAt(x, y) })));
    expect(new Set(places.filter(({ sign }) => sign === '?').map((place) => place.cell))).toEqual(new Set([cell]));
    // Neither the labels nor the ships on the other board are part of a cell.
    expect(places.filter((place) => place.cell && /[#\w]/.test(place.sign))).toEqual([]);
  }
});

test('the cover and the ending leave the mouse to the terminal', () => {
  expect(laidOut(200, 50, { aim: undefined, cover: ['Pass'] }).cellAt).toBeUndefined();
  expect(laidOut(200, 50, { aim: undefined }).cellAt).toBeUndefined();
});

test('large cells outline touching, shaped and diagonal ships each by itself', () => {
  const fleet = [
    { name: 'Hook', size: 3, shape: ['##', '#.'] },
    { name: 'Destroyer', size: 2 },
  ];
  const rules = rulesWith([], { width: 5, height: 5, fleet, touching: true, diagonal: true });
  const draft = new FleetDraft(rules);
  draft.adopt([
    { name: 'Hook', cells: ['A1', 'B1', 'A2'] },
    { name: 'Destroyer', cells: ['B2', 'C3'] },
  ]);
  const { lines } = laidOut(80, 26, { view: new Game(rules).view(0), draft });
  const top = lines.findIndex((line) => line.includes('┏'));
  expect(lines.slice(top, top + 7).map((line) => line.slice(0, 15))).toEqual([
    '  ┏━━━━━━━┓───┬',
    ' 1┃ #   # ┃ = │',
    '  ┃   ┏━━━┫───┼',
    ' 2┃ # ┃ # ┃ = │',
    '  ┗━━━┻━━━╲━━━┓',
    ' 3│ = │ = ┃ # ┃',
    '  ├───┼───┗━━━┛',
  ]);
});
