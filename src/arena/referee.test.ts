import { expect, test } from 'vitest';
import { fleetOf, rulesWith } from '../../test/support/games.js';
import { duel, shootAt } from './referee.js';

const RULES = rulesWith([1]);
const FLEET = fleetOf('Submarine E5');

function shootingOffGrid(kind) {
  const ignore = () => {};
  const moves = { place: async () => FLEET, shoot: async () => ['Z9'] };
  return { participant: { kind }, seed: 1, contestant: { ...moves, start: ignore, end: ignore, close: ignore } };
}

test.each([
  ['a duel', async (program) => (await duel(RULES, [program, program], 0)).scorecards[0]],
  ['a shooting-only game', async (program) => (await shootAt(RULES, FLEET, program)).scorecard],
])('in %s, an illegal move is a bot’s forfeit, but an error of a built-in level', async (_, play) => {
  const forfeit = 'made an illegal move (off-grid Z9)';
  expect(await play(shootingOffGrid('bot'))).toMatchObject({ won: false, forfeit });
  await expect(play(shootingOffGrid('machine'))).rejects.toThrow(forfeit);
});
