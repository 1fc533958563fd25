import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { anyRules, fleetOf, playOut, rulesWith, startedGame } from '../../test/support/games.js';
import { Game } from './game.js';
import { Random } from './random.js';
import { parseRecord } from './parse.js';
import { goesOnFrom, makeRecord, replay, versionFor } from './record.js';
import { PRESETS } from './rules.js';

const SAMPLE = readFileSync('test/samples/record-v1.json', 'utf8');
const PLAYERS = [{ kind: 'person' }, { kind: 'machine', level: 'random', seed: '7' }];

test('a record replays to the same game and the same list of actions, wherever it stops', () => {
  const anyPlay = fc.record({ seed: fc.nat(), actions: fc.nat(120), resign: fc.boolean(), placesFirst: fc.nat(1) });
  const property = fc.property(anyRules(), anyPlay, (rules, { seed, actions, resign, placesFirst }) => {
    const played = playOut(rules, seed, { actions });
    const placings = played.actions.slice(0, 2);
    const game = new Game(rules, played.first);
    // A ship of one cell lies the same either way.
    const turned = (ship) => (ship.name === 'Submarine' ? { ...ship, direction: 'down' } : ship);
    for (const { seat, action } of placesFirst ? placings.reverse() : placings)
      game.act(seat, { ...action, ships: new Random(seed).shuffled(action.ships).map(turned) });
    for (const { seat, action } of played.actions.slice(2)) game.act(seat, action);
    if (resign) game.act(0, { type: 'resign' });
    const again = replay(parseRecord(JSON.stringify(makeRecord(game, PLAYERS))).value).value;
    expect(again.actions).toEqual(game.actions);
    for (const seat of [0, 1]) expect(again.view(seat)).toEqual(game.view(seat));
  });
  fc.assert(property, { numRuns: 100 });
});

test('a winning volley keeps its unanswered cells, and a record without them opens as it is', () => {
  const fleet = fleetOf('Submarine E5', 'Submarine C3', 'Submarine A5');
  const game = startedGame(rulesWith([1, 1, 1], { turns: 'salvo' }), [fleet, fleet]);
  game.act(0, { type: 'fire', cells: ['E5', 'C3', 'D1'] });
  game.act(1, { type: 'fire', cells: ['A1'] });
  game.act(0, { type: 'fire', cells: ['A5', 'D4', 'B2'] });
  const { unanswered, ...bare } = makeRecord(game, PLAYERS);
  const read = (notes) => parseRecord(JSON.stringify({ ...bare, ...notes })).value;
  expect(replay(read({ unanswered })).value.actions.at(-1).action.cells).toEqual(['A5', 'D4', 'B2']);
  for (const notes of [{}, { unanswered: 'B2' }, { unanswered: ['Z9', 'E5'] }]) expect(read(notes)).toStrictEqual(bare);
});

test('a version 2 record opens whole, and not with a report altered', () => {
  const sample = JSON.parse(readFileSync('test/samples/record-v2.json', 'utf8'));
  expect(parseRecord(JSON.stringify(sample)).value).toEqual(sample);
  sample.reports[1].hits++;
  expect(parseRecord(JSON.stringify(sample)).refusal.code).toBe('wrong-answer');
});

test.each([
  [1, {}],
  [1, { equalTurns: false, fleet: [{ name: 'Sloop', size: 2, guns: 2 }] }],
  [2, { turns: 'salvo', fleet: [{ name: 'Sloop', size: 2, guns: 2 }] }],
  [2, { fleet: [{ name: 'Corner', size: 3, shape: ['#.', '##'] }] }],
  [2, { reveal: 'never' }],
  [2, { diagonal: true }],
])('a record has version %i under %j', (version, more) => {
  expect(versionFor(rulesWith([2], more))).toBe(version);
});

test('a version 1 record opens whole', () => {
  expect(parseRecord(`\uFEFF${SAMPLE}`).value).toEqual(JSON.parse(SAMPLE));
});

test.each([
  ['newer-version', (record) => (record.version = 3)],
  ['not-a-record', (record) => delete record.format],
  ['bad-rules', (record) => (record.rules.width = 99)],
  ['bad-rules', (record) => (record.rules.fleet[0].name = '\x1b[2J')],
  ['bad-field', (record) => (record.shots[3].cell = 7)],
  ['illegal-fleet', (record) => (record.fleets[1][0].at = 'J10')],
  ['illegal-shot', (record) => (record.shots[0].by = 1)],
  ['wrong-answer', (record) => (record.shots.find((shot) => shot.ship).outcome = 'miss')],
  ['wrong-answer', (record) => record.shots.splice(7)],
  ['wrong-ending', (record) => (record.winner = 1 - record.winner)],
])('a damaged record is refused as %s', (code, damage) => {
  const record = JSON.parse(SAMPLE);
  damage(record);
  expect(parseRecord(JSON.stringify(record)).refusal.code).toBe(code);
});

test('a record goes on from its own earlier stages, and from no other game', () => {
  const stage = (seed, actions) =>
    makeRecord(playOut(PRESETS.classic, seed, { actions }), [{ kind: 'person' }, { kind: 'bot' }]);
  const [placing, early, whole] = [stage(2, 1), stage(2, 9), stage(2)];
  const resigned = { ...early, winner: 1, ending: 'resigned' };
  expect([placing, early, whole, resigned, stage(4, 9)].map((earlier) => goesOnFrom(whole, earlier))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
  expect(goesOnFrom(early, whole)).toBe(false);
});

test('a record keeps its notes, and opens without those that make no sense', () => {
  const record = makeRecord(playOut(PRESETS.classic, 2), [{ kind: 'person' }, { kind: 'bot' }]);
  const read = (notes) => parseRecord(JSON.stringify({ ...record, ...notes })).value;
  const notes = { id: 'a-1', date: '2026-03-04T10:00:00.000Z', seat: null, hints: 2 };
  expect(read(notes)).toEqual({ ...record, ...notes });
  expect(read({ id: '../x', date: 'Monday', seat: 2, hints: -1 })).toStrictEqual(read({}));
  const players = ['Ada', '\x1b[2J'].map((name) => ({ kind: 'person', name }));
  expect(read({ players }).players).toEqual([players[0], { kind: 'person' }]);
});

test('a program’s own fields in the rules are passed over in version 1, and refused in version 2', () => {
  const sample = JSON.parse(SAMPLE);
  const fleet = sample.rules.fleet.map((ship) => ({ ...ship, colour: 'grey' }));
  const rules = { ...sample.rules, fleet, title: 'Friday' };
  expect(parseRecord(JSON.stringify({ ...sample, rules })).value).toEqual(sample);
  expect(parseRecord(JSON.stringify({ ...sample, rules, version: 2 })).refusal.code).toBe('bad-rules');
});
