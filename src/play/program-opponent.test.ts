import { expect, test } from 'vitest';
import { fleetOf, rulesWith, startedGame } from '../../test/support/games.js';
import { Game } from '../game/game.js';
import { ProgramOpponent } from './program-opponent.js';

const FLEET = fleetOf('Submarine E5');

function seated() {
  const heard = [];
  const contestant = {
    start: (_, seed) => heard.push(`start ${seed}`),
    place: async () => FLEET,
    shoot: async (count) => ['E5', 'E6'].slice(0, count),
    result: ({ cell, outcome }) => heard.push(`${cell} ${outcome}`),
    end: (outcome) => heard.push(outcome),
  };
  return { heard, opponent: new ProgramOpponent({ contestant, participant: { kind: 'bot' }, seed: 7 }) };
}

test.each([0, 1])('in seat %i of a resumed game, a program hears its own shots, once each', async (seat) => {
  const { heard, opponent } = seated();
  const game = startedGame(rulesWith([1]), [FLEET, FLEET], seat);
  game.act(seat, { type: 'fire', cells: ['A1'] });
  game.act(1 - seat, { type: 'fire', cells: ['B2'] });
  game.act(seat, await opponent.move(game.view(seat)));
  opponent.leave(game.view(seat));
  expect(heard).toEqual(['start 7', 'A1 miss', 'E5 sunk', { won: true, fleet: FLEET, shots: ['B2'] }]);
});

test('a program places when asked, and an abandoned game has no winner', async () => {
  const { heard, opponent } = seated();
  const view = new Game(rulesWith([1])).view(1);
  expect(await opponent.move(view)).toEqual({ type: 'place', ships: FLEET });
  opponent.leave(view);
  expect(heard).toEqual(['start 7', {}]);
});

test('a program that never moved is not started just to be dismissed', () => {
  const { heard, opponent } = seated();
  opponent.leave(new Game(rulesWith([1])).view(1));
  expect(heard).toEqual([]);
});
