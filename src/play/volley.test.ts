import { expect, test } from 'vitest';
import { fleetOf, rulesWith, startedGame } from '../../test/support/games.js';
import { callLine, toggleCell } from './volley.js';

const FLEET = fleetOf('Submarine J1', 'Submarine J3', 'Submarine J5');
const viewOf = (turns, seat = 0) => startedGame(rulesWith([1, 1, 1], { turns }), [FLEET, FLEET]).view(seat);
const salvo = viewOf('salvo');

test('a volley is ready once it is full, on one line or several', () => {
  expect(callLine(salvo, [], 'a1 b2')).toEqual({ called: ['A1', 'B2'], refusals: [], ready: false });
  expect(callLine(salvo, ['A1', 'B2'], 'c3')).toEqual({ called: ['A1', 'B2', 'C3'], refusals: [], ready: true });
});

test('only the bad cells are dropped', () => {
  const { called, refusals } = callLine(salvo, ['A1'], 'a1 z9 oops b2');
  expect(called).toEqual(['A1', 'B2']);
  expect(refusals.map(({ code }) => code)).toEqual(['called-twice', 'off-grid', 'not-a-cell']);
});

test.each(['A1 A2 A3 A4', 'A1 A2 A3 A4 Z9'])('%s is too many, and holds fire', (line) => {
  const call = callLine(salvo, [], line);
  expect(call).toMatchObject({ called: ['A1', 'A2', 'A3'], refusals: [{ code: 'too-many-cells' }], ready: false });
  expect(callLine(salvo, call.called, '').ready).toBe(true);
});

test.each([
  ['wrong-count', salvo, ''],
  ['not-one-cell', viewOf('alternate'), 'A1 A2'],
  ['not-your-turn', viewOf('alternate', 1), 'A1'],
])('nothing is called when the refusal is %s', (code, view, line) => {
  expect(callLine(view, [], line)).toMatchObject({ called: [], refusals: [{ code }], ready: false });
});

test.each(['b,7 c d,9', 'b,7c,8', ';'])('%s neither adds to the volley nor fires it', (line) => {
  expect(callLine(salvo, ['A1'], line)).toMatchObject({ called: ['A1'], refusals: [{}], ready: false });
  expect(callLine(salvo, ['A1', 'A2', 'A3'], line).ready).toBe(false);
});

test('choosing a cell never fires, and choosing it again takes it out', () => {
  expect(toggleCell(salvo, ['A1', 'B2'], 'C3')).toMatchObject({ called: ['A1', 'B2', 'C3'], ready: false });
  expect(toggleCell(salvo, ['A1', 'B2'], 'A1').called).toEqual(['B2']);
  expect(toggleCell(viewOf('alternate'), ['A1'], 'B2').called).toEqual(['B2']);
});
