import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyRules, fleetOf, rulesWith, startedGame } from '../../../test/support/games.js';
import { Grid } from '../../game/grid.js';
import { OceanGrid } from '../../game/ocean-grid.js';
import { randomFleet } from '../../game/random-fleet.js';
import { Random } from '../../game/random.js';
import { PRESETS } from '../../game/rules.js';
import { berthOf } from '../../game/berths.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { drawFleet } from '../belief/styles.js';
import { Machine } from '../machine.js';
import { berthsTaken, turnsOf } from './berths.js';
import { findingsOf } from './findings.js';
import { parseMemory } from './parse-memory.js';
import { habitsOf } from './habits.js';
import { lessonOf, remember } from './memory.js';

const rules = { ...PRESETS.classic, reveal: 'sunk' };
const CELLS = Grid.of(rules).cells;
const fresh = (seed, weigh = () => 1) => drawFleet(rules, new Random('fleet', seed), weigh);
const cellsOf = (fleet) => fleet.flatMap((ship) => berthOf(rules, ship).cells);
const without = (cells, seed) => fresh(seed, (berth) => Number(!berth.cells.some((cell) => cells.includes(cell))));
const learn = (lessons) => lessons.reduce((memory, lesson) => remember(memory, { rules, ...lesson }), undefined);
const times = (count, make) => Array.from({ length: count }, (_, game) => make(game));
const chain = (count, next) =>
  times(count - 1, (game) => game).reduce((past, game) => [...past, next(past.at(-1), game)], [fresh(0)]);

function shotsToSink(fleet, memory, under = rules) {
  const ocean = OceanGrid.withFleet(under, fleet).value;
  const targeting = new TargetingGrid(under);
  const machine = new Machine('admiral', 1, memory);
  while (ocean.shipsAfloat > 0) targeting.record(ocean.receive(machine.aim(targeting, 1)[0]));
  return targeting.answers.length;
}

function withMoved(fleet, ships, seed) {
  for (let attempt = 0; ; attempt++) {
    const next = fleet.map((ship, slot) => (ships.includes(slot) ? fresh(`${seed} ${attempt}`)[slot] : ship));
    if (OceanGrid.withFleet(rules, next).ok) return next;
  }
}

const turned = (way) =>
  turnsOf(rules, berthsTaken(rules, fresh(0)))[way].map(({ at, direction }, slot) => ({
    ...rules.fleet[slot],
    at,
    direction,
  }));

/** Each fleet keeps, though not strictly, off the cells of the four before it. */
function rotated(count) {
  const fleets = [];
  while (fleets.length < count) {
    const recent = fleets.slice(-4).flatMap(cellsOf);
    fleets.push(fresh(fleets.length, ({ cells }) => 0.1 ** cells.filter((cell) => recent.includes(cell)).length));
  }
  return fleets;
}

describe('where they hide', () => {
  const OUTSKIRTS = CELLS.filter((cell) => !/^[C-I][3-8]$/.test(cell));
  const STRIPES = CELLS.filter((_, index) => index % 2 === 0);
  const hunt = (game) => new Random('hunt', game).shuffled(CELLS).slice(0, 30);

  test.each([
    ['same', 'same', times(4, () => ({ fleet: fresh(0) }))],
    ['favourites', 'favourites', times(8, (game) => ({ fleet: fresh(game % 3) }))],
    ['moved', 'moved', chain(5, (last, game) => withMoved(last, [game], game)).map((fleet) => ({ fleet }))],
    ['loose', 'moved', chain(5, (last, game) => withMoved(last, [game, game + 1], game)).map((fleet) => ({ fleet }))],
    ['turned', 'turned', times(5, (game) => ({ fleet: turned(game) }))],
    ['liked', 'liked', times(6, (game) => ({ fleet: without(OUTSKIRTS, game) }))],
    ['region-1', 'liked', times(12, (game) => ({ fleet: fresh(game, ({ right }) => (right < 5 ? 6 : 1)) }))],
    ['used', 'liked', times(9, (game) => ({ fleet: without(STRIPES, game) }))],
    [
      'avoids-last',
      'avoids-last',
      chain(6, (last, game) => without(cellsOf(last), game + 1)).map((fleet) => ({ fleet })),
    ],
    ['dodges', 'dodges', times(6, (game) => ({ fleet: without(hunt(game - 1), game), ownShots: hunt(game) }))],
    ['rotates', 'avoids-last', rotated(10).map((fleet) => ({ fleet }))],
    [
      'edge',
      'edge',
      times(6, (game) => ({
        fleet: fresh(game, ({ cells }) => Number(cells.every((cell) => /^[AJ]|^.(1|10)$/.test(cell)))),
      })),
    ],
    ['uniform', 'uniform', times(12, (game) => ({ fleet: fresh(game) }))],
  ])('the theory "%s" comes to lead, and is shown as "%s"', (name, code, lessons) => {
    const memory = learn(lessons);
    const [leader] = habitsOf(memory).toSorted((a, b) => b.prior - a.prior);
    expect(parseMemory(memory).ok).toBe(true);
    expect([leader.name, findingsOf(memory).habit.code]).toEqual([name, code]);
  });

  test('a player who dodges and keeps ships apart is still known after one fleet that touches', () => {
    const ownShots = CELLS.filter((cell) => /^[C-H][3-8]$/.test(cell));
    const draw = (seed, touching) =>
      drawFleet(
        { ...rules, touching },
        new Random('wary', seed),
        ({ cells }) => 0.3 ** cells.filter((cell) => ownShots.includes(cell)).length,
      );
    const touching = fleetOf('Carrier A1', 'Battleship A2', 'Cruiser H10', 'Submarine A9', 'Destroyer I4');
    const fleets = [...times(12, (game) => draw(game, false)), touching];
    const memory = learn(fleets.map((fleet) => ({ fleet, ownShots })));
    expect(memory.styles.wary).toBeGreaterThan(0.5);
    expect(findingsOf(memory).habit.code).toBe('dodges');
    expect(habitsOf(memory).reduce((sum, { prior }) => sum + prior, 0)).toBeCloseTo(1);
  });

  test('one game proves no habit, and the map shows a repeated fleet', () => {
    expect(findingsOf(learn([{ fleet: fresh(0) }])).habit.code).toBe('none');
    const { chances } = findingsOf(learn(times(5, () => ({ fleet: fresh(0) }))));
    expect(CELLS.filter((_, index) => chances[index] > 0.6).sort()).toEqual(cellsOf(fresh(0)).sort());
  });

  test('a repeated fleet is sunk without a miss, however its hits are scattered', () => {
    const sunk = times(6, (seed) => shotsToSink(fresh(seed), learn(times(3, () => ({ fleet: fresh(seed) })))));
    expect(sunk).toEqual(Array(6).fill(17));
  });

  test.each(['standard', 'sea-battle', 'salvo'])('it learns under %s too, and only for those rules', (preset) => {
    const under = PRESETS[preset];
    const fleet = randomFleet(under, new Random(preset));
    const memory = learn(times(2, () => ({ rules: under, fleet })));
    expect(shotsToSink(fleet, memory, under)).toBeLessThanOrEqual(21);
    expect(new Machine('admiral', 1, memory).aim(new TargetingGrid(rules), 1)).toEqual(
      new Machine('admiral', 1).aim(new TargetingGrid(rules), 1),
    );
  });
});

describe('where they look', () => {
  const fromTheTop = CELLS.slice(0, 70);
  const placed = (memory) => new Machine('admiral', 1, memory).place(rules);

  test('it hides from past hunts', () => {
    const memory = learn([{ shots: fromTheTop }]);
    expect(cellsOf(placed(memory)).filter((cell) => fromTheTop.includes(cell))).toEqual([]);
  });

  test('when the hunts move, it follows the latest few rather than the many before', () => {
    const fromTheBottom = CELLS.slice(30).reverse();
    const memory = learn([...times(10, () => ({ shots: fromTheBottom })), ...times(5, () => ({ shots: fromTheTop }))]);
    const fleet = placed({ ...memory, hidingGain: 1 });
    expect(cellsOf(fleet).filter((cell) => fromTheTop.includes(cell))).toEqual([]);
  });

  test('following up a hit is not looking', () => {
    const ownFleet = rules.fleet.map(({ name }, row) => ({ name, at: `A${row * 2 + 1}`, direction: 'right' }));
    // The Destroyer lies at A9 and B9. J1 wanders off while it is wounded, and C9 comes after it has sunk.
    const { hunts } = learn([{ ownFleet, shots: ['A8', 'A9', 'A10', 'J1', 'B9', 'C9'] }]);
    expect(hunts).toEqual([['A8', 'A9', 'J1', 'C9']]);
  });

  test('it stops hiding from a player who has seen through it', () => {
    let memory = learn([{ shots: fromTheTop }]);
    const ownFleet = placed(memory);
    memory = remember(memory, { rules, ownFleet, shots: cellsOf(ownFleet) });
    expect([findingsOf(memory).hiding, placed(memory)]).toEqual([false, placed(undefined)]);
  });
});

describe('honesty', () => {
  test('its moves do not depend on the hidden fleet in play', () => {
    const property = fc.property(anyRules(6, 3), fc.nat(), (under, seed) => {
      const draw = (name) => randomFleet(under, new Random(seed, name));
      const memory = learn([{ rules: under, fleet: draw('past') }]);
      const admiral = new Machine('admiral', seed, memory);
      const games = [draw('past'), draw('other')].map((fleet) => startedGame(under, [admiral.place(under), fleet]));
      const heard = (game) => JSON.stringify(game.view(null).shots);
      for (const game of games) expect(remember(memory, lessonOf(game.view(0)))).toBe(memory);
      while (games.every((game) => game.phase === 'playing') && heard(games[0]) === heard(games[1])) {
        const { turn } = games[0].view(null);
        const moves = games.map((game) => (turn === 0 ? admiral : new Machine('random', seed)).decide(game.view(turn)));
        expect(moves[0]).toEqual(moves[1]);
        games.forEach((game, which) => game.act(turn, moves[which]));
      }
    });
    fc.assert(property, { numRuns: 30 });
  });
});

describe('the stored form', () => {
  const small = rulesWith([2]);
  const lesson = { rules: small, fleet: fleetOf('Destroyer A1'), shots: CELLS, ownShots: CELLS };
  const stored = (games) => JSON.parse(JSON.stringify(learn(times(games, () => lesson))));

  test('it is bounded, and reads back the same', () => {
    const memory = stored(80);
    expect(JSON.stringify(memory).length).toBeLessThan(JSON.stringify(stored(45)).length + 200);
    expect(parseMemory(memory).value).toEqual(memory);
  });

  test.each([
    [{ version: 2 }, 'newer-version'],
    [{ format: 'other' }, 'damaged-memory'],
    [{ fleets: [fleetOf('Destroyer J1')] }, 'damaged-memory'],
    [{ hunts: [['Z9']] }, 'damaged-memory'],
    [{ reuse: { same: -1 } }, 'damaged-memory'],
  ])('with %j it is refused as %s', (change, code) => {
    expect(parseMemory({ ...stored(1), ...change }).refusal.code).toBe(code);
  });

  test('what is illegal in a lesson is left out', () => {
    const memory = learn([{ fleet: fleetOf('Carrier J1'), shots: ['A1', 'Z9', 'A1'] }]);
    expect([memory.fleets, memory.hunts]).toEqual([[], [['A1']]]);
  });
});
