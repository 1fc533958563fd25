import { expect, test } from 'vitest';
import { fleetOf, rulesWith } from '../../test/support/games.js';
import { pointsOf } from '../game/score.js';
import { asWholeGame, duel, shootAt } from './referee.js';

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

const SALVO = { ...rulesWith([2]), turns: 'salvo', volley: 2, reveal: 'sunk' };
const TARGET = fleetOf('Destroyer A1');

/** Misses twice, then sinks the target. `heard` takes all that it is asked and told. */
function scripted(heard = []) {
  const cells = ['C3', 'C4', 'A1', 'B1'];
  const contestant = {
    start() {},
    place: async () => [{ name: 'Destroyer', cells: ['B1', 'A1'] }],
    async shoot(count) {
      heard.push(count);
      return cells.splice(0, count);
    },
    result: (result) => heard.push(result),
    end: (debrief) => heard.push(debrief),
  };
  return { participant: { kind: 'bot' }, seed: 1, contestant };
}

test('a salvo that is answered between its shots is asked for a cell at a time, and counted in turns', async () => {
  const heard = [];
  const rules = { ...SALVO, answers: 'between' };
  const { scorecard, volleys } = await shootAt(rules, TARGET, scripted(heard));
  expect(scorecard).toMatchObject({ shots: 4, turns: 2, won: true });
  expect(heard.slice(0, 3)).toEqual([1, { cell: 'C3', outcome: 'miss' }, 1]);
  expect(asWholeGame(rules, TARGET, volleys).view(null).winner).toBe(0);
});

test('under totals the last result has the report, and a draw is a half to each', async () => {
  const heard = [];
  const rules = { ...SALVO, answers: 'total', equalTurns: true };
  const { scorecards } = await duel(rules, [scripted(heard), scripted()], 0);
  expect(scorecards.map(pointsOf)).toEqual([0.5, 0.5]);
  expect(heard.slice(3)).toEqual([
    2,
    { cell: 'A1', outcome: 'unknown' },
    { cell: 'B1', outcome: 'unknown', report: { by: 0, cells: ['A1', 'B1'], hits: 2, sunk: ['Destroyer'] } },
    { won: false, drawn: true, fleet: TARGET, shots: ['C3', 'C4', 'A1', 'B1'] },
  ]);
});
