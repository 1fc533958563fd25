import { expect, test } from 'vitest';
import { Game, legalCells, lessonOf, Machine, makeRecord, Practice, PRESETS, remember, replay } from '../engine.js';

const fleet = PRESETS.classic.fleet.map(({ name }, row) => ({ name, at: `A${row + 1}`, direction: 'right' }));
const fire = (...cells) => ({ type: 'fire', cells });

function started(rules) {
  const game = new Game(rules);
  for (const seat of [0, 1]) expect(game.act(seat, { type: 'place', ships: fleet }).value).toEqual({ shots: [] });
  return game;
}

test('an action gives its own shots, and under totals its report', () => {
  const game = started(PRESETS.classic);
  game.act(0, fire('J10'));
  expect(game.act(1, fire('A1')).value).toStrictEqual({
    shots: [{ by: 1, cell: 'A1', outcome: 'hit', ship: 'Carrier' }],
  });

  const blind = started(PRESETS['blind-salvo']);
  const cells = ['A5', 'B5', 'C5', 'D5', 'A1'];
  const { shots, report } = blind.act(0, fire(...cells)).value;
  expect([shots.length, report]).toEqual([5, { by: 0, cells, hits: 3, sunk: ['Destroyer'] }]);
  expect(blind.act(1, { type: 'resign' }).value).toStrictEqual({ shots: [] });
});

test('the legal cells are those that the game takes, known water included', () => {
  const apart = { ...PRESETS['sea-battle'], width: 5, height: 5, fleet: [{ name: 'Boat', size: 2 }] };
  const practice = new Practice(apart, [{ name: 'Boat', at: 'B2', direction: 'down' }]);
  for (const cell of ['E5', 'B2']) practice.fire([cell]);
  const legal = legalCells(practice.view());
  expect(legal).toHaveLength(23);
  for (const cell of legal) expect(practice.copy().fire([cell]).ok).toBe(true);
  practice.fire(['B3']);
  expect(legalCells(practice.view())).toEqual([]);

  const game = started(PRESETS.classic);
  game.act(0, fire('A1'));
  expect([0, 1, null].map((seat) => legalCells(game.view(seat))[0])).toEqual(['B1', 'A1', 'A1']);
});

test.each([
  ['a copy', (game) => game.copy()],
  ['a replay', (game) => replay(makeRecord(game, [{ kind: 'bot' }, { kind: 'bot' }])).value],
])('%s goes its own way from the same position', (_, copyOf) => {
  const game = started({ ...PRESETS.salvo, answers: 'between' });
  game.act(0, fire('A1'));
  const [before, copy] = [game.view(0), copyOf(game)];
  expect(copy.view(0)).toEqual(before);
  expect(copy.act(0, fire('J1')).value.shots).toEqual([{ by: 0, cell: 'J1', outcome: 'miss' }]);
  expect(game.view(0)).toEqual(before);
});

test.each(Object.keys(PRESETS))('under %s a machine plays out a practice from views sent as JSON', (preset) => {
  const rules = { ...PRESETS[preset], width: 7, height: 7, fleet: PRESETS[preset].fleet.slice(1, 4) };
  const machine = new Machine('hunter', 1);
  const practice = new Practice(rules, machine.place(rules));
  while (practice.phase !== 'over') {
    expect(practice.fire(machine.decide(JSON.parse(JSON.stringify(practice.view()))).cells).ok).toBe(true);
  }
  expect(practice.copy().view()).toEqual(practice.view());
  expect(remember(undefined, lessonOf(practice.view())).fleets).toEqual([machine.place(rules)]);
});
