import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playOut, rulesWith } from '../../test/support/games.js';
import { anyHouseRules, playAtRandom } from '../../test/support/house-rules.js';
import { asWholeGame } from '../arena/referee.js';
import { Game } from '../game/game.js';
import { makeRecord } from '../game/record.js';
import { insist } from '../game/result.js';
import { PRESETS } from '../game/rules.js';
import { shotsBy } from '../game/shot.js';
import { wordCall, wordPlayers, wordResult } from '../words/replay.js';
import { t } from '../words/terminal.js';
import { fetchRecord } from './online/finished-game.js';
import { Replay } from './replay.js';

const PLAYERS = [
  { kind: 'bot', name: 'Ann' },
  { kind: 'bot', name: 'Bob' },
];
const SMALL = rulesWith([3, 2], { width: 5, height: 5 });

/** Time passes only by `tick`, which runs the one timer there is and gives its delay. */
function open(record) {
  const timers = new Set();
  const clock = {
    setTimeout: (run, delay) => [...timers.add({ run, delay })].at(-1),
    clearTimeout: (timer) => timers.delete(timer),
  };
  function tick() {
    expect(timers.size).toBe(1);
    const [timer] = timers;
    timers.delete(timer);
    timer.run();
    return timer.delay;
  }
  return { replay: insist(Replay.open(record, clock)), tick, timers };
}

function resultOf(record) {
  const { replay } = open(record);
  replay.goTo(Infinity);
  return wordResult(t, replay, wordPlayers(t, record, String));
}

test('under any rules, each position is what a spectator saw then, with both fleets', () => {
  const seen = ({ phase, turn, shots, reports, winner, ending }) => ({ phase, turn, shots, reports, winner, ending });
  const endings = new Set();
  const holds = fc.property(anyHouseRules(), fc.nat(), (rules, seed) => {
    const views = [];
    const game = playAtRandom(rules, seed, { watch: (game) => views.push(game.view(null)) });
    views.push(game.view(null));
    const { replay } = open(makeRecord(game, PLAYERS));
    expect(replay.calls.length).toBe(views.length - 1);
    for (const [position, view] of [...views.entries()].reverse()) {
      replay.goTo(position);
      expect(seen(replay.view)).toEqual(seen(view));
      expect(replay.view.fleets).toEqual(views.at(-1).fleets);
    }
    endings.add(views.at(-1).ending);
  });
  fc.assert(holds, { seed: 1, numRuns: 100 });
  expect([...endings].sort()).toEqual(['draw', 'sunk']);
});

test('an unfinished game does not open', () => {
  const record = makeRecord(playOut(SMALL, 1, { actions: 6 }), PLAYERS);
  expect(Replay.open(record, globalThis)).toEqual({ ok: false, refusal: { code: 'not-over' } });
});

test('it plays at its speed, pauses for a step, stops at the end, and starts again from there', () => {
  const { replay, tick, timers } = open(makeRecord(playOut(SMALL, 1), PLAYERS));
  replay.toggle();
  expect([tick(), replay.position, replay.fresh]).toEqual([1000, 1, replay.record.shots.slice(0, 1)]);
  replay.shiftSpeed(2);
  expect([tick(), replay.position]).toEqual([250, 2]);
  replay.step(-1);
  expect([replay.playing, timers.size, replay.position, replay.fresh]).toEqual([false, 0, 1, []]);
  replay.step(-5);
  replay.setSpeed(16);
  replay.shiftSpeed(1);
  expect([replay.position, replay.speed, timers.size]).toEqual([0, 16, 0]);

  replay.goTo(replay.calls.length - 1);
  replay.play();
  tick();
  expect([replay.playing, timers.size, replay.view.phase]).toEqual([false, 0, 'over']);
  replay.play();
  expect([replay.playing, replay.position]).toEqual([true, 0]);
});

test('a volley is one step, and stays longer', () => {
  const { replay, tick } = open(makeRecord(playAtRandom(PRESETS['blind-salvo'], 1), PLAYERS));
  replay.play();
  tick();
  expect(wordCall(t, replay.lastCall, ['Ann', 'Ann'])).toMatch(/^Ann: ([A-J]\d+ ?){5,}: (no|\d) hits?/);
  expect(tick()).toBeGreaterThan(1000);
});

test('a forfeit before any fleet is placed has no step, and tells its reason', () => {
  const game = new Game(SMALL);
  game.act(1, { type: 'forfeit' });
  const record = { ...makeRecord(game, PLAYERS), forfeits: [null, 'took too long'] };
  const { replay, timers } = open(record);
  replay.play();
  expect([replay.playing, timers.size, replay.view.phase]).toEqual([false, 0, 'over']);
  expect(resultOf(record)).toEqual(['Ann wins', 'Bob forfeited: it took too long.']);
});

test('two bots that both fail to place have both lost', () => {
  const record = { ...makeRecord(new Game(SMALL), PLAYERS), forfeits: ['exited', 'hung'] };
  expect(resultOf(record)).toEqual(['No winner', 'Ann forfeited: it exited. Bob forfeited: it hung.']);
});

test('a shooting-only game leaves its target out', () => {
  const { fleets, shots } = playOut(SMALL, 2, { levels: ['expert', 'random'] }).view(null);
  const volleys = shotsBy(0, shots).map(({ cell }) => [cell]);
  const record = makeRecord(asWholeGame(SMALL, fleets[1], volleys), [PLAYERS[0], { kind: 'bot', name: 'target' }]);
  const { replay } = open(record);
  expect([replay.shooters, replay.calls.map(({ cells }) => cells)]).toEqual([[0], volleys]);
  expect(resultOf(record)).toEqual(['Finished', '']);
});

test('namesakes and the nameless are told apart', () => {
  const namesOf = (...players) => wordPlayers(t, { players }, String);
  expect(namesOf(PLAYERS[0], PLAYERS[0])).toEqual(['Ann 1', 'Ann 2']);
  expect(namesOf({ kind: 'person' }, { kind: 'machine', level: 'expert' })).toEqual(['Player 1', 'Expert']);
});

test('an online game comes with its names and how it ended, once it is over and only if it holds together', async () => {
  const table = { players: [{ name: 'Ann' }, null], bots: [false, false], forfeit: null };
  const fetched = (view) => fetchRecord({ look: async () => ({ ...table, ...view }) }, 'id');
  const game = playOut(SMALL, 1, { actions: 6 });
  expect((await fetched(game.view(null))).refusal.code).toBe('not-over');
  game.act(1, { type: 'forfeit' });
  const over = game.view(null);
  const told = async (end) => resultOf(insist(await fetched({ ...over, ...end })));
  expect(await told({ forfeit: 'time' })).toEqual(['Ann wins', 'Player 2 ran out of time.']);
  expect(await told({ winner: null, ending: 'draw', decided: 'organiser' })).toEqual(['Draw', t.byOrganiser]);
  expect(await told({ winner: null, decided: 'time' })).toEqual(['No winner', '']);
  expect((await fetched({ ...over, shots: over.shots.slice(1) })).refusal.code).toBe('illegal-shot');
});
