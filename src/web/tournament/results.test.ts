import { expect, test } from 'vitest';
import { bracketOf } from './results.js';

const game = (players, winner = null, more = {}) => ({ id: '', players: [...players], over: true, winner, ...more });

test('a bracket carries on byes and winners, waits for a replayed draw, and has nobody where both lost', () => {
  const games = [game('bc', null, { drawn: true }), game('de'), game('fg', null, { drawn: true }), game('cb', 'c')];
  const bracket = [['a', null], [...'bc'], [...'de'], [...'fg']];
  const [, ...toCome] = bracketOf({ rounds: [{ games, byes: ['a'], bracket }] });
  expect(toCome.map((matches) => matches.map(({ players }) => players))).toEqual([
    [
      ['a', 'c'],
      [null, undefined],
    ],
    [[undefined, undefined]],
  ]);
});
