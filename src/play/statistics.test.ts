import { expect, test } from 'vitest';
import { answersOf } from '../../test/support/games.js';
import { PRESETS } from '../game/rules.js';
import { summaryOf } from '../storage/games.js';
import { statisticsOf } from './statistics.js';

const players = (level) => [{ kind: 'person' }, { kind: 'machine', level, seed: '1' }];
const game = (shots, more, you = 0) =>
  summaryOf({
    you,
    record: {
      ...{ rules: PRESETS.classic, players: players('hunter'), winner: 0, ending: 'sunk', fleets: [[], []] },
      shots: answersOf(shots).map((shot) => ({ by: 0, ...shot })),
      ...more,
    },
  });

test('only one’s own finished games count, apart by rules and opponent, and hinted wins set no record', () => {
  const [classic, salvo, ...others] = statisticsOf([
    game('A1 miss, A2 miss, A3 sunk'),
    game('A3 sunk', { hints: 1 }),
    game('A3 sunk', { players: players('expert') }),
    game('A3 sunk', { rules: PRESETS.salvo }),
    game('A1 miss', { winner: null, ending: null }),
    game('A3 sunk', { rules: PRESETS.standard }, null),
  ]);
  expect(classic.standings).toMatchObject([
    { played: 2, won: 2, wonWithHints: 1, accuracy: 0.5, shotsToWin: 3 },
    { rival: { level: 'expert' }, played: 1 },
  ]);
  expect([salvo.rules, others]).toEqual([PRESETS.salvo, []]);
});

test('a draw is a game played, and hits under totals come from the reports', () => {
  const shots = ['A1', 'A2'].map((cell) => ({ by: 0, cell, outcome: 'unknown' }));
  const reports = [{ by: 0, cells: ['A1', 'A2'], hits: 1, sunk: [] }];
  const drawn = game('A1 miss', { rules: PRESETS['blind-salvo'], shots, reports, winner: null, ending: 'draw' });
  expect(statisticsOf([drawn])[0].standings).toMatchObject([{ played: 1, won: 0, drawn: 1, accuracy: 0.5 }]);
});
