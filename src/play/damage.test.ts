import { expect, test } from 'vitest';
import { fleetOf, rulesWith, startedGame } from '../../test/support/games.js';
import { Game } from '../game/game.js';
import { damageBy } from './damage.js';

const FLEET = fleetOf('Cruiser A1', 'Cruiser A5', 'Destroyer A9');

/** Seat 0 hits these cells, one after another. */
function struck(cells, more = {}) {
  const game = startedGame(rulesWith([3, 3, 2], { turns: 'again-on-hit', ...more }), [FLEET, FLEET]);
  for (const cell of cells.split(' ')) game.act(0, { type: 'fire', cells: [cell] });
  return game;
}
function seen(game, viewer = 0) {
  const { ships, loose } = damageBy(game.view(viewer), 0);
  return [ships.map(({ hits, sunk }) => (sunk ? 'sunk' : hits)).join(' '), ...loose];
}

test('the owner sees the damage ship by ship', () => {
  expect(seen(struck('A5 B5 A9 B9'), 1)).toEqual(['0 2 sunk']);
  expect(seen(struck('A5 A9', { reveal: 'sunk' }), 1)).toEqual(['0 1 1']);
});

test('a named hit counts against that name, and a wreck takes its own hits with it', () => {
  expect(seen(struck('A5 A9'))).toEqual(['1 0 1']);
  expect(seen(struck('A1 B1 A5 B5 C1'))).toEqual(['2 sunk 0']);
});

test('hits on namesakes are told apart only where the shots prove it', () => {
  expect(seen(struck('A1 B1'))).toEqual(['1 0 0', { name: 'Cruiser', hits: 1 }]);
  expect(seen(struck('A1 A5'))).toEqual(['1 1 0']);
  expect(seen(struck('A1 B1 A5'))).toEqual(['2 1 0']);
});

test('unnamed hits stay loose until only one kind of ship can have taken them', () => {
  expect(seen(struck('A1 A9', { reveal: 'sunk' }))).toEqual(['0 0 0', { hits: 2 }]);
  expect(seen(struck('A1 A9 B9', { reveal: 'sunk' }))).toEqual(['1 0 sunk']);
});

test('a spectator knows what the shooter does, and both know all at the end', () => {
  const game = struck('A5 B5');
  expect(seen(game, null)).toEqual(seen(game));
  game.act(0, { type: 'resign' });
  expect([seen(game), seen(game, null)]).toEqual([['0 2 0'], ['0 2 0']]);
});

test('a fleet that was never placed is whole when the game ends', () => {
  const game = new Game(rulesWith([3, 3, 2]));
  game.act(0, { type: 'resign' });
  expect(seen(game)).toEqual(['0 0 0']);
});
