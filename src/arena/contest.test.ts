import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { rulesWith } from '../../test/support/games.js';
import { home } from '../../test/support/product.js';
import { isRunning, ONE_SHIP, shellBot } from '../../test/support/shell-bots.js';
import { parseRecord } from '../game/parse.js';
import { PRESET_NAMES, PRESETS } from '../game/rules.js';
import { runBatch } from './batch.js';
import { playContest } from './contest.js';
import { leagueTable } from './league.js';

const HUNTER = { level: 'hunter' };
const SOUND = shellBot();

/** `bots` are commands or entrants, by name. Gives the table's rows by name. */
async function play(bots, terms = {}) {
  const entrants = Object.entries(bots).map(([name, bot]) => ({
    name,
    ...(typeof bot === 'string' ? { command: bot } : bot),
  }));
  const [games, logs] = [[], entrants.map(() => '')];
  const contest = {
    ...{ rules: rulesWith([1]), seed: '1', style: 'uniform', format: 'league', first: 1, games: 2, threads: 2 },
    ...{ entrants, moveTime: 30_000, stop: new AbortController().signal },
    logFor: (entrant) => (text) => (logs[entrant] += text),
    onGame: (_, game) => games.push(game),
    ...terms,
  };
  const { fixtures, nonStarters } = await playContest(contest);
  const table = contest.format === 'shooting' ? [] : leagueTable(Object.keys(bots), fixtures, contest);
  return { rows: Object.fromEntries(table.map((row) => [row.name, row])), nonStarters, games, logs };
}

const forfeited = ({ forfeits }) => forfeits.map(({ game }) => game);

describe('marks', () => {
  const tires = shellBot({ start: '[ $game = 7 ] && exit 1' });

  test.each(['league', 'versus'])(
    'in %s, do not depend on the threads when a bot fails in its seventh game',
    async (format) => {
      const [alone, shared] = await Promise.all(
        [1, 3].map((threads) => play({ SOUND, tires }, { format, games: 30, threads })),
      );
      expect(forfeited(alone.rows.tires)).toEqual([7, 14, 27]);
      expect(shared.rows).toEqual(alone.rows);
    },
  );

  test('of one game are the same when it is played again alone', async () => {
    const { rows } = await play({ SOUND, tires }, { format: 'versus', first: 27, games: 1 });
    expect([rows.tires.played, forfeited(rows.tires)]).toEqual([1, [27]]);
  });

  test('do not depend on the threads when a bot counts its games in a file', async () => {
    const marks = async (threads) => {
      const file = home().path('count');
      const counts = shellBot({ start: `echo >> ${file}; [ $(($(wc -l < ${file}) % 5)) = 0 ] && exit 1` });
      return (await play({ counts, a: SOUND, b: SOUND, c: SOUND }, { games: 6, threads })).rows;
    };
    expect(await marks(2)).toEqual(await marks(1));
  });

  test('of a bot with a source do not depend on what its earlier processes wrote', async () => {
    const user = home();
    const source = user.write('bot', `#!/bin/sh\n[ -e mark ] && exit 1; : > mark\n${SOUND}`);
    const { rows } = await play({ writer: { source, file: 'bot' }, a: SOUND, b: SOUND });
    expect(rows.writer).toMatchObject({ played: 4, forfeits: [] });
  });

  const hasPython = spawnSync('python3', ['--version']).status === 0;
  test.for([
    ['bot.js', 'console.log(Math.random())'],
    ['bot.py', 'import random; print(random.random(), hash("a"))'],
  ])('of %s do not depend on an unseeded generator', async ([file, code], { skip }) => {
    skip(file === 'bot.py' && !hasPython);
    const bot = { source: home().write(file, code), file };
    const runs = await Promise.all([1, 2].map(() => play({ bot }, { format: 'shooting' })));
    const [one, two] = runs.map(({ games }) => games.map(({ scorecards }) => scorecards[0].forfeit));
    expect(one).toEqual(two);
    expect(new Set(one).size).toBe(2);
  });

  test('count a draw as a half', async () => {
    const { rows } = await play({ a: SOUND, b: SOUND }, { rules: { ...rulesWith([1]), equalTurns: true } });
    expect(rows.a).toMatchObject({ won: 1, rank: 1 });
  });
});

describe('a bot that', () => {
  test.each([
    [
      'crashes',
      'printf "TypeError: oh no\\n  at line 3\\n" >&2; exit 3',
      'exited with status 3 after saying "TypeError: oh no"',
    ],
    ['babbles without end', 'yes la', 'answered la instead of {"cells":[…]}'],
    ['floods one line', 'yes | tr -d "\\n"', 'flooded its output'],
    ['floods blank lines', 'yes ""', 'flooded its output'],
    ['answers twice', `echo '{"cells":["B2"]}'; echo '{"cells":["B2"]}'`, 'made an illegal move (already-shot B2)'],
  ])('%s forfeits with the reason, and is ended with its children', async (_, shoot, reason) => {
    const bot = `sleep 60 & echo $$ $! >&2; echo '{"cells":["C3"]}'; ${shellBot({ shoot })}`;
    const { games, logs } = await play({ bot }, { format: 'shooting', games: 1 });
    expect(games[0].scorecards[0].forfeit).toContain(reason);
    await expect.poll(() => /(\d+) (\d+)/.exec(logs[0]).slice(1).filter(isRunning)).toEqual([]);
  });

  test('answers and exits at once has its answer taken', async () => {
    const { games } = await play({ brief: `echo '${ONE_SHIP}'; echo '{"cells":["A1"]}'`, SOUND }, { games: 1 });
    expect(games[0].scorecards[0].won).toBe(true);
  });

  test('can’t start loses every game with the reason, also to one that can’t place', async () => {
    const muddled = shellBot({ place: 'echo no' });
    const { rows, nonStarters } = await play({
      muddled,
      broken: 'echo oops >&2; exit 2',
      gone: { source: '/no/such', file: 'x' },
      SOUND,
    });
    expect([nonStarters, Object.values(rows).map(({ won }) => won)]).toEqual([
      [1, 2],
      [6, 0, 0, 0],
    ]);
    expect(rows.broken.forfeits.map(({ reason }) => reason)).toEqual(
      Array(6).fill('could not start: it exited with status 2 after saying "oops"'),
    );
  });

  test.each(['league', 'versus'])('never fires is waited for three times in %s', async (format) => {
    const terms = { format, rules: rulesWith([3]), games: 45, moveTime: 20 };
    const mute = `echo started >&2; ${shellBot({ place: `echo '${ONE_SHIP.replace('Submarine', 'Cruiser')}'`, shoot: ':' })}`;
    const { rows, logs } = await play({ mute, HUNTER }, terms);
    expect(logs[0]).toBe('started\n'.repeat(3));
    expect(rows.mute.forfeits[44].reason).toMatch(/dropped after 3 games.*flush/);
  });

  test('always hangs later in a game is waited for three times in each sitting', async () => {
    const hangs = `echo started >&2; read start; read shoot; echo '{"cells":["B2"]}'; exec sleep 60`;
    const { games, logs } = await play({ hangs }, { format: 'shooting', games: 30, moveTime: 20 });
    expect([games.length, logs[0]]).toEqual([30, 'started\n'.repeat(6)]);
  });
});

test.each(PRESET_NAMES)('games of %s give true records, shooting only and against the example bot', async (preset) => {
  const terms = { rules: PRESETS[preset], seed: '1', style: 'uniform', first: 1, games: 2, keepRecords: true };
  const solo = await runBatch({ ...terms, entrants: [{ level: 'random', name: 'random' }] });
  const { games } = await play({ HUNTER, example: 'node examples/bot.js' }, { ...terms, format: 'versus' });
  const records = [...solo, ...games].map(({ record }) => parseRecord(JSON.stringify(record)).value);
  expect(records.map(({ ending }) => ending)).toEqual(Array(4).fill('sunk'));
  expect(records[1].shots.filter(({ by }) => by === 0)).toHaveLength(solo[1].scorecards[0].shots);
});

test('a record has the names, as far as it can hold them, and the reason for a forfeit', async () => {
  const name = `Ada\x1b ${'🚢'.repeat(20)} Lovelace`;
  const { games } = await play({ [name]: shellBot({ place: 'echo no' }), Teacher: HUNTER }, { games: 1 });
  expect(parseRecord(JSON.stringify(games[0].record)).value).toMatchObject({
    players: [{ name: 'Ada 🚢🚢🚢🚢…🚢 Lovelace' }, { level: 'hunter', name: 'Teacher' }],
    ending: 'forfeit',
    forfeits: ['answered no instead of {"ships":[…]}', null],
  });
});

test('a stop keeps the games that are over, and counts none that it cut short', async () => {
  const stopper = new AbortController();
  const slow = shellBot({ start: '[ $game = 3 ] && echo stuck >&2 && sleep 60' });
  const { rows } = await play(
    { slow, SOUND },
    { games: 60, stop: stopper.signal, logFor: () => () => stopper.abort() },
  );
  expect(rows.slow).toMatchObject({ played: 2, forfeits: [] });
});
