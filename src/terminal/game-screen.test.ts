import { expect, test } from 'vitest';
import { fleetOf, rulesWith, startedGame } from '../../test/support/games.js';
import { LocalSeat } from '../play/local-seat.js';
import { GameScreen } from './game-screen.js';

test.each([true, false])('a built-in opponent’s fault is an error, not a win (arrow keys: %s)', async (steerable) => {
  const fleet = fleetOf('Submarine E5');
  const broken = { participant: { kind: 'machine' }, move: () => Promise.reject(new TypeError('our fault')) };
  const seat = new LocalSeat(startedGame(rulesWith([1]), [fleet, fleet]), () => broken);
  const typed = [{ type: 'line', text: 'A1' }];
  const renderer = { steerable, show() {}, close() {}, read: async () => typed.shift() ?? new Promise(() => {}) };
  await expect(new GameScreen({ seat, renderer, names: [], interactive: true }).run()).rejects.toThrow('our fault');
  expect(seat.record).toMatchObject({ shots: [{ cell: 'A1' }], winner: null });
});
