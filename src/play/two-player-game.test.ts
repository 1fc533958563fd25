import { expect, test } from 'vitest';
import { Game } from '../game/game.js';
import { parseRecord } from '../game/parse-record.js';
import { replay } from '../game/record.js';
import { PRESETS } from '../game/rules.js';
import { HotSeat, isHotSeat } from './hot-seat.js';

const RULES = { ...PRESETS.classic, fleet: [{ name: 'Destroyer', size: 2 }] };
const FLEETS = ['A1', 'A3'].map((at) => [{ name: 'Destroyer', at, direction: 'right' }]);
const fire = (seat, cell) => seat.act({ type: 'fire', cells: [cell] });

async function placeBoth(seat) {
  for (const ships of FLEETS) {
    seat.uncover();
    await seat.act({ type: 'place', ships });
  }
}

async function inBattle(switches = {}) {
  const seat = new HotSeat(new Game({ ...RULES, ...switches }));
  await placeBoth(seat);
  seat.uncover();
  return seat;
}

test('the players place in turn, and each fleet is covered at once', async () => {
  const seat = new HotSeat(new Game(RULES));
  for (const you of [0, 1]) {
    expect([seat.screen, seat.due]).toEqual(['covered', you]);
    expect((await seat.act({ type: 'place', ships: FLEETS[you] })).ok).toBe(false);
    seat.uncover();
    expect(seat.view.you).toBe(you);
    await seat.act({ type: 'place', ships: FLEETS[you] });
    expect(JSON.stringify(seat.view)).not.toContain('direction');
  }
  expect([seat.screen, seat.due, seat.view.phase]).toEqual(['covered', 0, 'playing']);
});

test('a player sees their result, and the screen changes hands only by way of the cover', async () => {
  const seat = await inBattle();
  expect((await fire(seat, 'Z9')).ok).toBe(false);
  expect(seat.screen).toBe('open');
  await fire(seat, 'A3');
  seat.uncover();
  expect(seat.screen).toBe('fired');
  expect(seat.view).toMatchObject({ you: 0, fleet: FLEETS[0], shots: [{ outcome: 'hit' }] });
  expect((await fire(seat, 'B3')).refusal.code).toBe('not-your-turn');
  seat.cover();
  expect(seat.view.fleet).toBeUndefined();
  seat.uncover();
  expect(seat.view).toMatchObject({ you: 1, fleet: FLEETS[1] });
});

test('no cover comes between the shots of one turn', async () => {
  const seat = await inBattle({ turns: 'again-on-hit' });
  await fire(seat, 'A3');
  expect(seat.screen).toBe('open');
  await fire(seat, 'J9');
  expect(seat.screen).toBe('fired');
});

test('a game that is opened again is covered until it is over', async () => {
  const seat = await inBattle();
  const reopened = () => new HotSeat(replay(parseRecord(JSON.stringify(seat.record)).value).value);
  await fire(seat, 'A3');
  expect([reopened().screen, reopened().due]).toEqual(['covered', 1]);
  await seat.act({ type: 'resign' });
  expect(reopened().view).toMatchObject({ you: 1, winner: 1, fleets: FLEETS });
  expect([null, undefined, 0].map((keeper) => isHotSeat(seat.record, keeper))).toEqual([true, true, false]);
});

test('the holder resigns, and a rematch keeps the score and swaps who starts', async () => {
  const seat = await inBattle();
  expect((await seat.act({ type: 'rematch' })).refusal.code).toBe('not-over');
  await seat.act({ type: 'resign' });
  seat.cover();
  expect([seat.screen, seat.view.winner]).toEqual(['open', 1]);
  await seat.act({ type: 'rematch' });
  expect(seat.view).toMatchObject({ you: null, round: 2, score: [0, 1], first: 1 });
  await placeBoth(seat);
  expect([seat.screen, seat.view.you, seat.view.turn]).toEqual(['open', 1, 1]);
});
