import { expect, test } from 'vitest';
import { rulesWith } from '../../../../test/support/games.js';
import { home } from '../../../../test/support/product.js';
import { folderNames, LeagueFiles } from './league-files.js';

test('a name becomes one folder of its own', () => {
  expect(folderNames(['../../x', '..', '-rf\x1b', 'Ада Л', 'ада л', 'marks.csv', 'NUL', '🚢'.repeat(99)])).toEqual([
    '_._.._x',
    '__',
    '_rf_',
    'Ада Л',
    'ада л (2)',
    'marks.csv (2)',
    '_NUL',
    '🚢'.repeat(60),
  ]);
});

test('a report has the earliest game of each fault, in whatever order they end, and a bot’s text stays text', () => {
  const user = home();
  const files = new LeagueFiles(user.folder, [
    { name: 'Ada', command: '' },
    { name: 'hunter', level: 'hunter' },
  ]);
  files.openLog(0)(Buffer.from('é\x1b[2J\n'));
  for (const [number, fault] of [
    [9, { code: 'off-grid', cell: 'K9' }],
    [7, { code: 'late' }],
    [2, { code: 'off-grid', cell: 'K2' }],
  ]) {
    const traces = [{ lines: [['received', `line ${number}\x1b`]], lastWords: '' }];
    files.note([0, 1], { number, scorecards: [{ forfeit: 'erred', fault }, {}], traces, record: { number } });
  }
  const row = { name: 'Ada', rank: 2, played: 9, won: 0, forfeits: [], wins: {}, against: [] };
  files.write({ rules: rulesWith([1]), entrants: [row] });
  expect(user.read('Ada/report.txt')).toMatch(
    /cost 2 games[^]*game 2 against hunter[^]*line 2\uFFFD\n +\^ this is the bad line[^]*K2 is not on[^]*cost 1 game[^]*flush=True[^]*battleship replay lost-game.json/,
  );
  expect([user.json('Ada/lost-game.json'), user.read('Ada/log.txt')]).toEqual([{ number: 2 }, 'é?[2J\n']);
});
