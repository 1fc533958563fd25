import { expect, test } from 'vitest';
import { fleetOf, rulesWith, startedGame } from '../../test/support/games.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { pictureOf, watersOf } from './picture.js';

const rules = rulesWith([2, 2], { width: 5, height: 5, touching: false, turns: 'again-on-hit' });
const FLEET = fleetOf('Destroyer A1', 'Destroyer A5');

function played() {
  const game = startedGame(rules, [FLEET, FLEET]);
  for (const cell of ['A1', 'B1', 'A5', 'E5']) game.act(0, { type: 'fire', cells: [cell] });
  return game;
}
const marks = ({ squares }, ...cells) => cells.map((name) => squares.find(({ cell }) => cell === name).mark);

test('a shooter sees the answers, the wrecks and what must be empty, but no ship afloat', () => {
  const picture = watersOf(played().view(0), 0, { called: ['E1'] });
  expect(marks(picture, 'A1', 'A5', 'E5', 'C2', 'E1', 'B5').join()).toBe('sunk,hit,miss,empty,called,unshot');
  expect(picture.ships).toMatchObject([{ berth: { at: 'A1' }, sunk: true }]);
  expect(picture.squares.filter(({ last }) => last)).toHaveLength(4);
  expect(marks(watersOf(played().view(0), 0, { markEmpty: false }), 'C2')).toEqual(['unshot']);
});

test('the owner sees the whole fleet, and everyone does at the end', () => {
  const game = played();
  expect(watersOf(game.view(1), 0).ships.map(({ sunk }) => sunk)).toEqual([true, false]);
  expect(watersOf(game.view(null), 0).ships).toHaveLength(1);
  game.act(0, { type: 'resign' });
  expect(watersOf(game.view(null), 0).ships).toHaveLength(2);
});

test('only the impossible is 0, and only the certain 100', () => {
  const chances = [0, 0.003, 0.5, 0.997, 1, ...Array(20).fill(0)];
  const { squares } = pictureOf(new TargetingGrid(rules), { chances });
  expect(squares.slice(0, 5).map(({ odds }) => odds.percent)).toEqual([0, 1, 50, 99, 100]);
});

test('a hit keeps its ship’s name after later shots', () => {
  expect(watersOf(played().view(0), 0).squares.find(({ cell }) => cell === 'A5').ship).toBe('Destroyer');
});
