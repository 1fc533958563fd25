import { expect, test } from 'vitest';
import { fleetOf, rulesWith, startedGame } from '../../test/support/games.js';
import { LocalSeat } from './local-seat.js';
import { until } from './seat.js';

const FLEET = fleetOf('Submarine E5');
const seatAgainst = (move) =>
  new LocalSeat(startedGame(rulesWith([1]), [FLEET, FLEET]), () => ({ participant: { kind: 'bot' }, move }));

test.each([
  ['made an illegal move (off-grid Z9)', async () => ({ type: 'fire', cells: ['Z9'] })],
  ['no answer', () => Promise.reject(new Error('no answer'))],
])('an opponent forfeits with the reason: %s', async (forfeit, move) => {
  const seat = seatAgainst(move);
  await seat.act({ type: 'fire', cells: ['A1'] });
  await until(seat, ({ phase }) => phase === 'over');
  expect(seat.view).toMatchObject({ winner: 0, ending: 'forfeit', forfeit });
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
