import { expect, test } from 'vitest';
import { fleetOf, rulesWith } from '../../test/support/games.js';
import { MachineContestant } from './machine-contestant.js';
import { answerReferee } from './serve-bot.js';

const rules = rulesWith([2]);
const fleet = fleetOf('Destroyer I10');

/** The admiral's opening shot against `opponent`, after three games that began and ended with these fields. */
async function openingAfter(start, end, opponent) {
  const bot = new MachineContestant('admiral');
  const say = (message) => answerReferee(bot, JSON.stringify(message), () => '1');
  for (let game = 0; game < 3; game++) {
    await say({ type: 'start', rules, ...start });
    await say({ type: 'end', ...end });
  }
  await say({ type: 'start', rules, opponent });
  return (await say({ type: 'shoot' })).cells[0];
}

test('the admiral learns an opponent from the ends of their games, even beside junk', async () => {
  expect(await openingAfter({ opponent: 'a' }, { fleet, shots: 41 }, 'a')).toMatch(/^[IJ]10$/);
});

test.each([
  ['another opponent', { opponent: 'b' }, { fleet }, 'a'],
  ['no opponent', {}, { fleet }, undefined],
  ['junk for an opponent', { opponent: {} }, { fleet }, {}],
  ['ends without the fields', { opponent: 'a' }, { won: true, reason: 'x' }, 'a'],
  ['junk in the fields', { opponent: 'a' }, { fleet: 'all', shots: [null] }, 'a'],
  ['an illegal fleet', { opponent: 'a' }, { fleet: fleetOf('Destroyer J10') }, 'a'],
])('after %s, a game is from nothing', async (_, start, end, opponent) => {
  expect(await openingAfter(start, end, opponent)).toBe(await openingAfter({}, {}, undefined));
});

test('a level takes a volley’s report from its last result', async () => {
  const bot = new MachineContestant('expert');
  const say = (message) => answerReferee(bot, JSON.stringify(message), () => '1');
  await say({ type: 'start', rules: { ...rulesWith([3]), turns: 'salvo', volley: 2, answers: 'total' } });
  const report = { cells: ['A1', 'B1'], hits: 2, struck: ['Cruiser', 'Cruiser'], sunk: [] };
  await say({ type: 'result', cell: 'A1', outcome: 'unknown' });
  await say({ type: 'result', cell: 'B1', outcome: 'unknown', report });
  expect((await say({ type: 'shoot', count: 1 })).cells).toEqual(['C1']);
});
