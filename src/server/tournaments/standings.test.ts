import { expect, test } from 'vitest';
import { resultsAsCsv } from './csv.js';
import { standingsOf, TIE_BREAKS } from './standings.js';

/** In a round, `A>B` is a win, `A=B` a draw, `A!B` a loss for both, `A?B` still played, and `A` a bye. */
function event(format, players, rounds, left = '') {
  const game = ([first, sign, second]) => ({
    id: first + second,
    players: [first, second],
    over: sign !== '?',
    winner: sign === '>' ? first : null,
    ...(sign === '=' && { drawn: true }),
  });
  return {
    format,
    roundsWanted: null,
    entrants: [...players].map((id) => ({ id, name: id, ...(left.includes(id) && { out: 'withdrew' }) })),
    rounds: rounds
      .map((round) => round.split(' '))
      .map((items) => ({ games: items.filter((item) => item[1]).map(game), byes: items.filter((item) => !item[1]) })),
  };
}

const table = (...args) =>
  standingsOf(event(...args)).map(({ rank, id, points, tieBreaks, out }) =>
    [rank, id, points, ...tieBreaks, out].join(' ').trim(),
  );

test('a Swiss goes by points, Buchholz, Sonneborn-Berger and wins, with a bye as a win over an equal', () => {
  expect(table('swiss', 'ABCDE', ['A>C B=D E', 'A>E B!C D'])).toEqual([
    '1 A 2 1 1 2',
    '2 D 1.5 2 1.75 0',
    '3 E 1 3 1 0',
    '4 B 0.5 1.5 0.75 0',
    '5 C 0 2.5 0 0',
  ]);
});

test('the rounds that a Swiss opponent missed count as draws, and a game being played as nothing', () => {
  expect(table('swiss', 'ABCD', ['A>C B>D', 'A?B C'], 'D')).toEqual([
    '1 C 1 2 1 0',
    '2 A 1 1 1 1',
    '3 B 1 0.5 0.5 1',
    '4 D 0 1 0 0 withdrew',
  ]);
});

test('a round robin goes by the games among those who are level, and its byes give nothing', () => {
  expect(table('round-robin', 'ABCD', ['B>A C>D', 'A>C D>B', 'A>D B>C'])).toEqual([
    '1 B 2 1 3 2',
    '2 A 2 0 2 2',
    '3 C 1 1 1 1',
    '4 D 1 0 2 1',
  ]);
  expect(table('round-robin', 'ABC', ['A>B C', 'B>C A', 'C>A B'])).toEqual([
    '1 A 1 1 1 1',
    '1 B 1 1 1 1',
    '1 C 1 1 1 1',
  ]);
});

test('a knockout goes by the round reached, whatever the points', () => {
  expect(table('knockout', 'ABCDE', ['A B C E=D E>D', 'E>A C>B', 'C>E'])).toEqual([
    '1 C 2',
    '2 E 2.5 eliminated',
    '3 A 0 eliminated',
    '3 B 0 eliminated',
    '5 D 0.5 eliminated',
  ]);
});

test('a finalist who leaves is second, and two who both lose the final have not won it', () => {
  expect(table('knockout', 'ABCD', ['A>D B>C'], 'A').slice(0, 3)).toEqual([
    '1 B 1',
    '2 A 1 withdrew',
    '3 C 0 eliminated',
  ]);
  expect(table('knockout', 'AB', ['A!B'])).toEqual(['1 A 0 eliminated', '1 B 0 eliminated']);
});

test('the CSV has every result and act, and names stay text', () => {
  const progress = event('knockout', 'ABC', ['A B=C C>B', 'A!C']);
  progress.entrants[0].name = '=1+1;"é"';
  progress.rounds[1].games[0].decided = 'organiser';
  const acts = [
    { type: 'start', round: 0, at: 0 },
    { type: 'remove', player: 'B', name: 'B', round: 2, at: 1000 },
    { type: 'settle', game: 'AC', winner: null, round: 2, at: 2000 },
  ];
  const csv = resultsAsCsv({ ...progress, tieBreaks: TIE_BREAKS.knockout, standings: standingsOf(progress), acts });
  expect(csv.split('\n')).toEqual([
    '\uFEFF"rank","name","points","out","round 1","round 2","organiser","in round","at"',
    `1,"'=1+1;""é""",0,"eliminated","bye","lost, as did C (settled by the organiser)",,,`,
    '1,"C",1.5,"eliminated","drew with B, then beat B","lost, as did =1+1;""é"" (settled by the organiser)",,,',
    '3,"B",0.5,"eliminated","drew with C, then lost to C",,,,',
    ',,,,,,"started",0,"1970-01-01T00:00:00.000Z"',
    ',,,,,,"removed B",2,"1970-01-01T00:00:01.000Z"',
    ',,,,,,"settled =1+1;""é"" v C as a loss for both",2,"1970-01-01T00:00:02.000Z"',
    '',
  ]);
});
