import { expect, test } from 'vitest';
import {
  describeRefusal,
  Game,
  legalCells,
  lessonOf,
  Machine,
  makeRecord,
  odds,
  parseCell,
  parsePuzzles,
  parseRecord,
  parseRules,
  Practice,
  PRESETS,
  Random,
  randomFleet,
  remember,
  replay,
  review,
} from '../engine.js';

const { classic } = PRESETS;
const fleet = classic.fleet.map(({ name }, row) => ({ name, at: `A${row + 1}`, direction: 'right' }));
const withFirst = (change) => fleet.with(0, { ...fleet[0], ...change });
const place = (ships) => ({ type: 'place', ships });
const fire = (cells) => ({ type: 'fire', cells });
const people = [{ kind: 'person' }, { kind: 'person' }];
const hunter = new Machine('hunter', 1);

function started() {
  const game = new Game(classic);
  for (const seat of [0, 1]) game.act(seat, place(fleet));
  return game;
}
const view = started().view(0);
const record = makeRecord(started(), people);

test.each([
  ["ships.0.direction must be 'right' or 'down'", 0, place(withFirst({ direction: 'horizontal' }))],
  ['ships.0.direction must', 0, place(withFirst({ direction: undefined, dir: 'right' }))],
  ['ships.0.at must be a capital', 0, place(withFirst({ at: 'a1' }))],
  ["ships.0.name must be 'Carrier', ", 0, place(withFirst({ name: 'carrier' }))],
  ['ships.0.name must', 0, place(withFirst({ name: undefined }))],
  ['ships.0.cells must be an array', 0, place(fleet.with(0, { name: 'Carrier', cells: 'A1B1C' }))],
  ['ships.0.cells must be left out', 0, place(withFirst({ cells: ['J1', 'J2', 'J3', 'J4', 'J5'] }))],
  ['ships.4 must be an object', 0, place(fleet.with(4, null))],
  ['ships must be the fleet of these rules: 1 Carrier', 0, place(fleet.slice(1))],
  ['ships must be an array', 0, { type: 'place', fleet }],
  ['cells.0 must be a capital', 0, fire(['a1'])],
  ['cells.0 must', 0, fire([['A1']])],
  ['cells.0 must', 0, fire(Array(1))],
  ['cells must be an array', 0, fire('A1')],
  ["type must be 'place', 'fire', 'resign' or 'forfeit'", 0, { type: 'shoot' }],
  ['action must', 0, null],
  ['seat must be the number 0 or 1', 2, { type: 'resign' }],
  ['seat must', '0', place(fleet)],
])('act refuses, and changes nothing: %s', (words, seat, action) => {
  const game = new Game(classic);
  expect(describeRefusal(game.act(seat, action).refusal)).toContain(words);
  expect([game.actions, game.view(0)]).toEqual([[], new Game(classic).view(0)]);
});

test('fields of the caller’s own are let be, and the game’s refusals keep their codes', () => {
  const game = new Game(classic);
  expect(game.act(0, place(fleet.slice(1))).refusal.code).toBe('wrong-fleet');
  expect(game.act(0, { ...place(withFirst({ cells: ['E1', 'D1', 'C1', 'B1', 'A1'], size: 5 })), id: 1 }).ok).toBe(true);
  expect(started().act(0, fire(['K11'])).refusal).toEqual({ code: 'off-grid', cell: 'K11' });
});

test.each([
  ['There is no rule "touch"', () => parseRules({ ...classic, touch: false })],
  [`"turns" must be 'alternate', 'again-on-hit' or 'salvo'`, () => parseRules({ ...classic, turns: 'volley' })],
  ['"fleet.0.length" is not valid. A ship is {', () => parseRules({ ...classic, fleet: [{ name: 'A', length: 2 }] })],
  ['"width" is not valid. A side', () => parseRules({ ...classic, width: '10' })],
  ['cells must be an array', () => new Practice(classic, fleet).fire('A1')],
  ['options must be an object', () => odds(classic, [], true)],
  ["options.exat must be left out, or spelt 'exact'", () => odds(classic, [], { exat: true })],
  ['options.exact must', () => odds(classic, [], { exact: 'no' })],
  ['text must be a string', () => parseRecord(record)],
  ['text must be a string', () => parsePuzzles(new Uint8Array(1))],
  ['text must be a string of at most', () => parsePuzzles(' '.repeat(5 << 20))],
  ['record must be an object', () => review(JSON.stringify(record))],
  ['record must be an object', () => replay(null)],
  ['"first"', () => replay({ ...record, first: '1' })],
  ['"fleets.0.0.direction"', () => replay({ ...record, fleets: [withFirst({ direction: 'horizontal' }), fleet] })],
])('a call with a Result refuses: %s', (words, call) => {
  expect(describeRefusal(call().refusal)).toContain(words);
});

test.each([
  ['rules must be an object such as PRESETS.classic', () => new Game('classic')],
  ['rules must', () => new Game(PRESETS.clasic)],
  ['no rule "touch"', () => new Game({ ...classic, touch: false })],
  ['first must', () => new Game(classic, '1')],
  ['seat must', () => started().view()],
  ['rules must', () => new Practice(null, fleet)],
  ['fleet must be an array', () => new Practice(classic)],
  ['fleet.0.name must', () => new Practice(classic, withFirst({ name: 'Canoe' }))],
  ['overlap', () => new Practice(classic, withFirst({ direction: 'down' }))],
  ["level must be 'random', ", () => new Machine('hard', 1)],
  ['seed must', () => new Machine('hunter')],
  ['seed must', () => new Random()],
  ['seed must', () => new Random({ seed: 1 })],
  ['limit must', () => new Random(1).below(2.5)],
  ['items must', () => new Random(1).pick([])],
  ['random must', () => randomFleet(classic, 1)],
  ['rules must', () => randomFleet('classic', new Random(1))],
  ['rules must', () => hunter.place('classic')],
  ['memory must', () => new Machine('admiral', 1, { ok: true })],
  ['view must', () => hunter.decide(started())],
  ['view must', () => lessonOf(record)],
  ['view.turn must', () => hunter.decide({ ...view, turn: '0' })],
  ['view.you must', () => legalCells({ ...view, you: 2 })],
  ['view.volley must', () => hunter.decide({ ...view, volley: undefined })],
  ['view.shots.0 must', () => legalCells({ ...view, shots: [{ cell: 'A1', outcome: 'miss' }] })],
  ['view.reports must be an array', () => hunter.decide({ ...view, rules: PRESETS['blind-salvo'] })],
  ['view.reports must be left out', () => hunter.decide({ ...view, reports: [] })],
  ['lesson.ships must', () => remember(undefined, { rules: classic, ships: fleet })],
  ['lesson.shots.0 must', () => remember(undefined, { rules: classic, shots: [{ cell: 'A1' }] })],
  ['lesson.fleet.0.direction', () => remember(undefined, { rules: classic, fleet: withFirst({ direction: 'up' }) })],
  ['memory must', () => remember('{}', { rules: classic })],
  ['game must', () => makeRecord(view, people)],
  ['players must', () => makeRecord(started())],
  ['players.1.kind must', () => makeRecord(started(), [people[0], { kind: 'human' }])],
  ['players.0.seed must', () => makeRecord(started(), [{ kind: 'machine', level: 'hunter' }, people[0]])],
  ['text must', () => parseCell(null)],
])('any other call throws: %s', (words, call) => {
  expect(call).toThrow(words);
});

test('rules and fleets stay the caller’s to change, and are checked again when they have', () => {
  const [rules, ships] = structuredClone([classic, fleet]);
  const practice = new Practice(rules, ships);
  ships[0].at = 'F10';
  rules.width = 5;
  expect(practice.copy().fire(['A1']).value.shots[0].ship).toBe('Carrier');
  expect([practice.rules.width, new Game(rules).rules.width]).toEqual([10, 5]);
  rules.width = 4;
  expect(() => new Game(rules)).toThrow('"width"');
  expect(() => PRESETS.salvo.fleet.pop()).toThrow(TypeError);
});
