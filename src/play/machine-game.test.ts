import { expect, test, vi } from 'vitest';
import { fleetOf, rulesWith, startedGame } from '../../test/support/games.js';
import { Forfeit } from './forfeit.js';
import { LocalSeat } from './local-seat.js';
import { until } from './seat.js';

const FLEET = fleetOf('Submarine E5');
const seatAgainst = (move, kind = 'bot', leave) =>
  new LocalSeat(startedGame(rulesWith([1]), [FLEET, FLEET]), () => ({ participant: { kind }, move, leave }));

test.each([
  ['made an illegal move (off-grid Z9)', async () => ({ type: 'fire', cells: ['Z9'] })],
  ['no answer', () => Promise.reject(new Forfeit('no answer'))],
])('a bot forfeits with the reason: %s', async (forfeit, move) => {
  const seat = seatAgainst(move);
  await seat.act({ type: 'fire', cells: ['A1'] });
  await until(seat, ({ phase }) => phase === 'over');
  expect(seat.view).toMatchObject({ winner: 0, ending: 'forfeit', forfeit });
});

test.each([
  ['machine', 'broken', () => Promise.reject(new TypeError('broken'))],
  ['machine', 'off-grid Z9', async () => ({ type: 'fire', cells: ['Z9'] })],
  [
    'machine',
    'at once',
    () => {
      throw new TypeError('at once');
    },
  ],
  ['machine', 'only text', () => Promise.reject('only text')],
  ['bot', 'our own bug', () => Promise.reject(new TypeError('our own bug'))],
])('a fault of our own is a failure, and no win: %s, %s', async (kind, message, move) => {
  const leave = vi.fn();
  const seat = seatAgainst(move, kind, leave);
  const heard = new Promise((resolve) => seat.subscribe(() => seat.failure && resolve(seat.failure)));
  await seat.act({ type: 'fire', cells: ['A1'] });
  expect((await heard).message).toContain(message);
  expect(seat.view).toMatchObject({ phase: 'playing', winner: null, score: [0, 0], forfeit: undefined });
  expect(seat.record).toMatchObject({ ending: null, shots: { length: 1 } });
  expect(leave).toHaveBeenCalledOnce();
});

test('a rematch swaps the first move, keeps the score, and ignores a late move from the last game', async () => {
  const answers = [];
  const seat = seatAgainst(() => new Promise((resolve) => answers.push(resolve)));
  await seat.act({ type: 'fire', cells: ['A1'] });
  expect((await seat.act({ type: 'rematch' })).refusal.code).toBe('not-over');
  await seat.act({ type: 'resign' });
  await seat.act({ type: 'rematch' });
  answers[0]({ type: 'fire', cells: ['E5'] });
  answers[1]({ type: 'place', ships: FLEET });
  await until(seat, ({ placed }) => placed[1]);
  expect(seat.view).toMatchObject({ round: 2, first: 1, score: [0, 1], shots: [], phase: 'placing' });
});
