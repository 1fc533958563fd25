import { expect, test } from 'vitest';
import { fleetOf, rulesWith } from '../../test/support/games.js';
import { Game } from '../game/game.js';
import { statusOf, tableStatusOf } from './status.js';

test('each seat, and a spectator, is told what the game is waiting for', () => {
  const game = new Game(rulesWith([1]));
  const codes = (table) => [0, 1, null].map((seat) => statusOf(game.view(seat), table).code);
  game.act(0, { type: 'place', ships: fleetOf('Submarine A1') });
  expect(codes()).toEqual(['awaiting-fleet', 'place', 'awaiting-players']);
  expect(codes({ waiting: true, strangers: true })[0]).toBe('awaiting-stranger');
  expect(codes({ waiting: true, strangers: false })[0]).toBe('awaiting-friend');
  game.act(1, { type: 'place', ships: fleetOf('Submarine A1') });
  expect(codes()).toEqual(['your-turn', 'aiming', 'aiming']);
  game.act(0, { type: 'fire', cells: ['A1'] });
  expect(codes()).toEqual(['you-won', 'won', 'won']);
});

test.each([
  [{ connection: 'reconnecting', deadline: 9000 }, 'playing', { news: 'reconnecting' }],
  [{ deadline: 9500 }, 'playing', { news: 'connected', timeLeft: 9 }],
  [{ claimAt: 3000 }, 'playing', { news: 'away', claimIn: 2 }],
  [{ claimAt: 3000, clockStopped: 20_500 }, 'playing', { news: 'away', claimIn: 2, stoppedAt: 21 }],
  [{ claimAt: 0 }, 'playing', { news: 'away', claimIn: 0 }],
  [{ claimAt: 0, rematch: 'asked' }, 'over', { news: 'left' }],
  [{ claimAt: 0, nextLink: 'there' }, 'over', { news: 'rematch-begun' }],
  [{ rematch: 'offered' }, 'over', { news: 'rematch-offered' }],
])('a table with %o, %s, is %o', (table, phase, status) => {
  expect(tableStatusOf({ connection: 'open', ...table }, { phase }, 1000)).toEqual(status);
});

test('a spectator is told that a player is away', () => {
  const table = { connection: 'open', someoneAway: true };
  expect(tableStatusOf(table, { phase: 'playing', you: null }, 0).news).toBe('player-away');
});
