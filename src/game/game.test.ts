import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyRules, fleetOf, playOut, rulesWith, startedGame } from '../../test/support/games.js';
import { makeCell } from './cell.js';
import { Game } from './game.js';
import { randomFleet } from './random-fleet.js';
import { Random } from './random.js';
import { berthOf } from './berths.js';
import { shotsBy } from './shot.js';

const FLEET = fleetOf('Destroyer A1 right', 'Submarine E5');
const begin = (more) => startedGame(rulesWith([2, 1], more), [FLEET, FLEET]);
const fire = (game, seat, ...cells) => game.act(seat, { type: 'fire', cells });

describe('placing', () => {
  test.each([
    [['Destroyer J1 right', 'Submarine E5'], { code: 'ship-off-grid', ship: 'Destroyer' }],
    [['Destroyer A1 down', 'Submarine A2'], { code: 'overlap', ship: 'Submarine', other: 'Destroyer' }],
    [['Destroyer A1 down', 'Submarine B3'], { code: 'touching', ship: 'Submarine', other: 'Destroyer' }],
    [['Destroyer A1 down'], { code: 'wrong-fleet' }],
    [['Destroyer A1 down', 'Destroyer E5 down'], { code: 'wrong-fleet' }],
  ])('refuses %j', (ships, refusal) => {
    const game = new Game(rulesWith([2, 1], { touching: false }));
    expect(game.act(0, { type: 'place', ships: fleetOf(...ships) })).toEqual({ ok: false, refusal });
    expect(game.view(0).placed).toEqual([false, false]);
  });

  test('comes once, and before firing', () => {
    const game = new Game(rulesWith([2, 1]));
    game.act(0, { type: 'place', ships: FLEET });
    expect(game.act(0, { type: 'place', ships: FLEET }).refusal.code).toBe('already-placed');
    expect(fire(game, 0, 'A1').refusal.code).toBe('not-started');
  });
});

describe('firing', () => {
  test('a refused shot costs no turn', () => {
    const game = begin();
    fire(game, 0, 'C3');
    expect(fire(game, 0, 'C4').refusal.code).toBe('not-your-turn');
    fire(game, 1, 'C3');
    expect(fire(game, 0, 'C3').refusal).toEqual({ code: 'already-shot', cell: 'C3' });
    expect(fire(game, 0, 'K1').refusal).toEqual({ code: 'off-grid', cell: 'K1' });
    expect(game.view(0)).toMatchObject({ turn: 0, shots: { length: 2 } });
  });

  test('a hit shoots again, and is named only when sunk, if the rules say so', () => {
    const game = begin({ turns: 'again-on-hit', reveal: 'sunk' });
    for (const cell of ['A1', 'B1', 'C1']) fire(game, 0, cell);
    expect(game.view(0).turn).toBe(1);
    expect(game.view(0).shots).toStrictEqual([
      { by: 0, cell: 'A1', outcome: 'hit' },
      { by: 0, cell: 'B1', outcome: 'sunk', ship: 'Destroyer' },
      { by: 0, cell: 'C1', outcome: 'miss' },
    ]);
  });

  test('a volley is taken whole, shrinks with the fleet, and stops at the last sinking', () => {
    const game = begin({ turns: 'salvo' });
    expect(fire(game, 0, 'A1').refusal).toEqual({ code: 'wrong-count', expected: 2 });
    expect(fire(game, 0, 'A1', 'A1').refusal.code).toBe('called-twice');
    fire(game, 0, 'A1', 'E5');
    expect(game.view(1).volley).toBe(1);
    fire(game, 1, 'J10');
    fire(game, 0, 'B1', 'C1');
    expect(game.view(0)).toMatchObject({ winner: 0, ending: 'sunk', turn: null });
    expect(game.view(0).shots.at(-1).cell).toBe('B1');
    expect(fire(game, 1, 'A1').refusal.code).toBe('game-over');
  });

  test.each([
    ['resign', 'resigned'],
    ['forfeit', 'forfeit'],
  ])('%s ends the game and shows both fleets', (type, ending) => {
    const game = begin();
    game.act(1, { type });
    expect(game.view(null)).toMatchObject({ winner: 0, ending, fleets: [FLEET, FLEET] });
  });
});

test('any sequence of actions keeps the invariants', () => {
  const cell = fc.tuple(fc.nat(7), fc.nat(7)).map(([column, row]) => makeCell(column, row));
  const volleys = fc.array(fc.tuple(fc.nat(1), fc.array(cell, { maxLength: 3 })), { minLength: 150, maxLength: 400 });
  const property = fc.property(anyRules(6, 3), fc.nat(), volleys, (rules, seed, volleys) => {
    const fleets = [0, 1].map((seat) => randomFleet(rules, new Random(seed, seat)));
    const game = startedGame(rules, fleets);
    for (const [seat, cells] of volleys) {
      const before = JSON.stringify(game.view(seat));
      expect(fire(game, seat, ...cells).ok).toBe(JSON.stringify(game.view(seat)) !== before);
    }
    const { shots, winner } = game.view(null);
    for (const seat of [0, 1]) {
      const own = shotsBy(seat, shots);
      const targets = fleets[1 - seat].flatMap((ship) => berthOf(rules, ship).cells);
      expect(new Set(own.map(({ cell }) => cell)).size).toBe(own.length);
      for (const { cell, outcome } of own) expect(outcome !== 'miss').toBe(targets.includes(cell));
      expect(winner === seat).toBe(own.filter(({ outcome }) => outcome !== 'miss').length === targets.length);
    }
  });
  fc.assert(property);
});

test('a view is the same whatever the unhit enemy ships are', () => {
  let compared = 0;
  const property = fc.property(anyRules(), fc.nat(), (rules, seed) => {
    const actions = [];
    const game = playOut(rules, seed, { actions: 6, watch: (view, action) => actions.push([view.you, action]) });
    for (let other = 0; other < 30 && game.phase === 'playing'; other++) {
      const twin = startedGame(rules, [game.view(0).fleet, randomFleet(rules, new Random(seed, other))], game.first);
      for (const [seat, action] of actions.slice(2)) twin.act(seat, action);
      if (JSON.stringify(twin.view(0).shots) !== JSON.stringify(game.view(0).shots)) continue;
      compared++;
      for (const viewer of [0, null]) expect(twin.view(viewer)).toStrictEqual(game.view(viewer));
    }
  });
  fc.assert(property);
  expect(compared).toBeGreaterThan(100);
});

test('a game is its list of actions', () => {
  const property = fc.property(anyRules(), fc.nat(), fc.nat(80), (rules, seed, actions) => {
    const taken = [];
    const game = playOut(rules, seed, { actions, watch: (view, action) => taken.push({ seat: view.you, action }) });
    expect(fire(game, 0, 'Z99').ok).toBe(false);
    expect(game.actions).toEqual(taken);
    game.act(1, { type: 'resign' });
    const again = new Game(game.rules, game.first);
    for (const { seat, action } of game.actions) again.act(seat, action);
    for (const seat of [0, 1]) expect(again.view(seat)).toEqual(game.view(seat));
  });
  fc.assert(property);
});

describe('only an action alters a game', () => {
  /** Overwrites all that it can reach. Returns whether every write was taken. */
  function scribble(data) {
    if (typeof data !== 'object' || data === null) return true;
    const taken = Object.keys(data).flatMap((key) => [scribble(data[key]), Reflect.set(data, key, 'scribble')]);
    return taken.every(Boolean);
  }
  const stateOf = (game) => JSON.stringify([game.view(0), game.view(1), game.actions]);

  test('not a view, nor the list of actions', () => {
    const game = begin();
    fire(game, 0, 'A1');
    game.act(1, { type: 'resign' });
    const before = stateOf(game);
    for (const data of [game.view(0), game.view(1), game.view(null), game.actions]) scribble(data);
    expect(stateOf(game)).toBe(before);
  });

  test('nor what was passed in, which stays the caller’s to change', () => {
    const rules = rulesWith([2, 1]);
    const place = { type: 'place', ships: structuredClone(FLEET) };
    const shot = { type: 'fire', cells: ['A1'] };
    const game = new Game(rules);
    game.act(0, place);
    game.act(1, place);
    game.act(0, shot);
    const before = stateOf(game);
    expect(scribble([rules, place, shot])).toBe(true);
    expect(stateOf(game)).toBe(before);
    expect(fire(game, 1, 'E5').ok).toBe(true);
    expect(game.view(1).shots[1]).toEqual({ by: 1, cell: 'E5', outcome: 'sunk', ship: 'Submarine' });
  });
});

test('games share one copy of the rules, until the caller changes them', () => {
  const rules = rulesWith([2, 1]);
  const first = new Game(rules);
  expect(new Game(rules).rules).toBe(first.rules);
  expect(new Game(first.rules).rules).toBe(first.rules);
  rules.fleet.pop();
  expect(new Game(rules).rules).toEqual(rulesWith([2]));
});
