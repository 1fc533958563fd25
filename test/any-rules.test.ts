import fc from 'fast-check';
import { expect, test } from 'vitest';
import { berthOf, kindOf } from '../src/game/berths.js';
import { Game } from '../src/game/game.js';
import { parseRecord } from '../src/game/parse.js';
import { randomFleet } from '../src/game/random-fleet.js';
import { Random } from '../src/game/random.js';
import { makeRecord, replay } from '../src/game/record.js';
import { callsOf, turnsOf } from '../src/game/turns.js';
import { targetingOf } from '../src/game/view.js';
import { gatherEvidence } from '../src/knowledge/evidence.js';
import { computeOdds } from '../src/knowledge/odds.js';
import { LEVEL_NAMES } from '../src/machine/levels/level.js';
import { playOut } from './support/games.js';
import { anyHouseRules, playAtRandom } from './support/house-rules.js';

const PEOPLE = [{ kind: 'person' }, { kind: 'person' }];
const forAllRules = (holds, numRuns = 200) =>
  fc.assert(fc.property(anyHouseRules(), fc.nat(), holds), { numRuns, seed: 22 });
const cellsOf = (rules, ship) => berthOf(rules, ship).cells;

/** The ships of a seat that the shots so far have not wholly covered. */
function afloatAfter(game, seat, shots) {
  const fired = shots.filter(({ by }) => by !== seat).map(({ cell }) => cell);
  return game.view(seat).fleet.filter((ship) => cellsOf(game.rules, ship).some((cell) => !fired.includes(cell)));
}

test('a game ends when a fleet is sunk, and is drawn only if both are, in a round played out', () => {
  let draws = 0;
  forAllRules((rules, seed) => {
    const game = playAtRandom(rules, seed);
    const view = game.view(null);
    const survivors = [0, 1].filter((seat) => afloatAfter(game, seat, view.shots).length > 0);
    expect(survivors).toEqual(view.ending === 'draw' ? [] : [view.winner]);
    expect(view.shots.at(-1).by).toBe(rules.equalTurns ? 1 - view.first : view.winner);
    draws += Number(view.ending === 'draw');
  });
  expect(draws).toBeGreaterThan(0);
});

test('the turns read from a view are those that were played, with a shot for each gun afloat', () => {
  forAllRules((rules, seed) => {
    const asked = [];
    const watch = (game) => asked.push(game.view(null));
    const game = playAtRandom(rules, seed, { watch });
    const view = game.view(null);
    const calls = callsOf(view).map(({ by, start, size }) => [by, start, size]);
    expect(calls).toEqual(asked.map(({ turn, shots, volley }) => [turn, shots.length, volley]));
    if (rules.turns !== 'salvo' || !rules.touching) return;
    turnsOf(view).forEach(({ by, start, size }, index, turns) => {
      const before = view.shots.slice(0, rules.equalTurns ? turns[index - (index % 2)].start : start);
      const guns = afloatAfter(game, by, before).reduce((sum, { name }) => sum + (kindOf(rules, name).guns ?? 1), 0);
      const unshot = rules.width * rules.height - before.filter((shot) => shot.by === by).length;
      expect(size).toBe(Math.min(rules.volley ?? guns, unshot));
      const { left, volley } = asked.find(({ shots }) => shots.length === start);
      expect(left ?? volley).toBe(size);
    });
  });
});

test('a record replays to the same game and the same actions', () => {
  forAllRules((rules, seed) => {
    const game = playAtRandom(rules, seed, { calls: seed % 3 === 0 ? seed % 20 : Infinity });
    const record = makeRecord(game, PEOPLE);
    const read = parseRecord(JSON.stringify(record));
    expect(read).toEqual({ ok: true, value: record });
    const again = replay(read.value).value;
    expect([again.view(0), again.view(1), again.actions]).toEqual([game.view(0), game.view(1), game.actions]);
  }, 300);
});

test('a view tells no more than the answers: against another fleet that answers alike, it is the same', () => {
  /** What the rules let a shooter hear of each call, worked out from the cells alone. */
  function answersOf(rules, fleet, calls) {
    const fired = [];
    const tell = (cells) => {
      fired.push(...cells);
      const struck = cells.flatMap((cell) => fleet.filter((ship) => cellsOf(rules, ship).includes(cell)));
      const sunk = [...new Set(struck)].filter((ship) => cellsOf(rules, ship).every((cell) => fired.includes(cell)));
      const names = (ships) => ships.map(({ name }) => name).sort();
      const done = fleet.every((ship) => cellsOf(rules, ship).every((cell) => fired.includes(cell)));
      return [struck.length, rules.reveal === 'hit' && names(struck), rules.reveal !== 'never' && names(sunk), done];
    };
    return JSON.stringify(rules.answers === 'total' ? calls.map(tell) : calls.flat().map((cell) => tell([cell])));
  }
  let compared = 0;
  forAllRules((rules, seed) => {
    const game = playAtRandom(rules, seed, { calls: 2 + (seed % 6) });
    if (game.phase === 'over') return;
    const calls = game.actions.flatMap(({ seat, action }) => (seat === 0 && action.cells ? [action.cells] : []));
    const heard = answersOf(rules, game.view(1).fleet, calls);
    const others = Array.from({ length: 30 }, (_, draw) => randomFleet(rules, new Random(seed, draw)));
    for (const ships of others.filter((fleet) => answersOf(rules, fleet, calls) === heard).slice(0, 3)) {
      const twin = new Game(rules, game.first);
      for (const { seat, action } of game.actions)
        twin.act(seat, seat === 1 && action.ships ? { ...action, ships } : action);
      expect([twin.view(0), twin.view(null)]).toEqual([game.view(0), game.view(null)]);
      compared++;
    }
  });
  expect(compared).toBeGreaterThan(100);
});

test('no cell of a ship is marked as empty', () => {
  forAllRules((rules, seed) => {
    const game = playAtRandom(rules, seed);
    const targeting = targetingOf(game.view(0), 0);
    const ships = game.view(1).fleet.flatMap((ship) => cellsOf(rules, ship));
    expect(ships.filter((cell) => targeting.isKnownEmpty(cell))).toEqual([]);
  });
});

test.each(LEVEL_NAMES)('%s fires where no ship can be only when no open cell could hold one', (level) => {
  function watch(view, { cells }) {
    if (!cells) return;
    const targeting = targetingOf(view, view.you);
    expect(cells.filter((cell) => targeting.isKnownEmpty(cell))).toEqual([]);
    const berths = gatherEvidence(targeting).groups.flatMap((group) => group.berths);
    const wasted = cells.filter((cell) => !berths.some((berth) => berth.cells.includes(cell)));
    // `random` keeps off marked cells, and no more.
    if (level === 'random' || wasted.length === 0) return;
    const { chances } = computeOdds(targeting, 'exact').value;
    const passedOver = targeting.openCells.filter((cell) => !cells.includes(cell));
    expect(passedOver.filter((cell) => chances[targeting.grid.indexOf(cell)] > 0)).toEqual([]);
  }
  forAllRules((rules, seed) => {
    expect(playOut(rules, seed, { levels: [level, level], watch }).phase).toBe('over');
  }, 30);
});
