import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { EVERY_CELL, home, MAIN } from './support/product.js';

const EXAMPLE = `node ${resolve('examples/bot.js')}`;
const PYTHON = `python3 ${resolve('examples/bot.py')}`;
const hasPython = spawnSync('python3', ['--version']).status === 0;
const SMALL = '--size 6 --fleet 3,2';

const run = (user, flags, ...more) =>
  user.run(['arena', '--seed', '1', '--threads', '1', ...flags.split(' '), ...more]);

function entrants(user, flags, ...more) {
  const { status, stdout, stderr } = run(user, `--json ${flags}`, ...more);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout).entrants;
}

const heard = (user) =>
  user
    .read('heard')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const ofType = (messages, wanted) => messages.filter(({ type }) => type === wanted);

test('the admiral learns in a match, alike as a level and as a bot, and one game can be played again', () => {
  const flags = `${SMALL} --style same --match 3 --level admiral`;
  const [level, bot] = entrants(home(), `${flags} --games 6 --threads 2`, '--bot', `node ${MAIN} bot --level admiral`);
  expect(level.later.shots.mean).toBeLessThan(7);
  expect(bot.games).toEqual(level.games);
  expect(entrants(home(), `${flags} --first 5 --games 1`)[0].games).toEqual([level.games[4]]);
});

test('each match has its own opponent, and each end shows that opponent’s fleet and shots', () => {
  const user = home();
  const flags = '--versus --match 2 --games 4 --threads 1 --save games --level hunter';
  expect(run(user, flags, '--bot', `tee heard | ${EXAMPLE}`).stdout).toMatch(/From game 2 on.*Won\nhunter .*%/);
  const ids = ofType(heard(user), 'start').map(({ opponent }) => opponent);
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 2]);
  const { fleets, shots } = user.json('games/game-1.json');
  const cells = shots.filter(({ by }) => by === 0).map(({ cell }) => cell);
  expect(ofType(heard(user), 'end')[0]).toMatchObject({ fleet: fleets[0], shots: cells });
});

test('a bot that plays a person is shown their fleet and shots at the end', () => {
  const user = home();
  user.run(['--bot', `tee heard | ${EXAMPLE}`, '--seed', '3', '--save', 'g.json'], EVERY_CELL);
  const { fleet, shots } = heard(user).at(-1);
  expect([fleet, shots.slice(0, 2)]).toEqual([user.json('g.json').fleets[0], ['A1', 'B1']]);
});

test('a league ranks named entrants, whatever the threads, and a pair’s games are those of --versus', () => {
  const user = home();
  const flags = `--games 4 ${SMALL} --level hunter`;
  const bot = ['--bot', `A=b ${EXAMPLE}`, '--name', 'Ada'];
  const table = entrants(user, `--league --level random ${flags} --threads 1 --save games`, ...bot);
  const [hunter, ada] = ['hunter', 'Ada'].map((wanted) => table.findIndex(({ name }) => name === wanted));
  expect(table[2]).toMatchObject({ rank: 3, name: 'random', played: 8 });
  expect(table[hunter].against[ada].won + table[ada].against[hunter].won).toBe(4);
  expect(readdirSync(user.path('games'))).toHaveLength(12);
  expect(entrants(user, `--league --level random ${flags} --threads 2`, ...bot)).toEqual(table);
  expect(entrants(user, `--versus ${flags}`, ...bot)[0].wins).toEqual(table[hunter].against[ada].wins);
});

test('a league’s text has a cross table and the forfeits', () => {
  const { stdout } = run(
    home(),
    '--league --games 2 --level hunter',
    '--bot',
    'while read line; do case $line in *place*) echo no; esac; done',
    '--name',
    'Bo',
  );
  expect(stdout).toMatch(/1 +hunter +- +100 \(34–100\)\n2 +Bo +0 \(0–66\) +-\n/);
  expect(stdout).toContain('Bo forfeited 2 games. In game 1 against hunter, it answered no');
});

test.each([
  ['--league', /^"rank","entrant",.*"against =1,""x"" margin"/],
  ['--style edge', /^"entrant","played",[^]*,-\d/],
])('with %s, a name stays text in CSV and a number a number', (flags, shape) => {
  const { stdout } = run(home(), `${flags} --csv --games 4 --level random,hunter --name =1,"x"`);
  expect(stdout).toMatch(shape);
  expect(stdout).toContain(`"'=1,""x""",4,`);
});

test('a transcript has one game’s lines, both ways', () => {
  const user = home();
  const [{ games }] = entrants(
    user,
    '--match 3 --first 2 --games 2 --transcript t.txt',
    '--bot',
    EXAMPLE,
    '--name',
    'Ada',
  );
  const lines = user.read('t.txt').trim().split('\n');
  expect(lines).toHaveLength(2 + 3 * games[0]);
  expect(lines.join('\n')).toMatch(
    /^Ada <- {"type":"start".*"opponent".*\nAda <- .*shoot.*\nAda -> {"cells"[^]*"end".*"fleet".*$/,
  );
});

test('a transcript shows the stray line that lost the game', () => {
  const user = home();
  const bot = `read start; read shoot; printf '{"cells":["A1"]}\\ndebugging\\n'; cat >/dev/null`;
  run(user, '--games 1 --transcript t.txt', '--bot', bot, '--name', 'Bo');
  expect(user.read('t.txt')).toContain('Bo -> debugging\n');
});

test.each([
  [['arena', '--bot', 'no-such-bot'], /"no-such-bot" could not start.*not found/],
  [['arena', '--versus', '--level', 'random', '--bot', 'echo oops >&2; exit 3'], /could not start.*status 3.*oops/],
  [['play', '--bot', 'no-such-bot'], /"no-such-bot" could not start.*not found/],
])('a bot that can’t start is an error: %j', (args, cause) => {
  const { status, stdout, stderr } = home().run(args, 'A1\n');
  expect([status, stderr]).toEqual([1, expect.stringMatching(cause)]);
  expect(stdout + stderr).not.toContain('forfeit');
});

test.each([
  ['--name Ada', 'Put it after'],
  ['--league --level hunter', 'two entrants or more'],
])('%s is refused', (flags, reason) => {
  expect(run(home(), flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});

test.skipIf(!hasPython)('the Python example plays legally, and learns a repeated fleet', () => {
  const user = home();
  // A version manager's python3 needs the real home to find itself.
  user.env.HOME = process.env.HOME;
  for (const preset of ['sea-battle', 'salvo']) {
    expect(entrants(user, `--rules ${preset} --versus --games 1 --level random`, '--bot', PYTHON)[1].forfeits).toEqual(
      [],
    );
  }
  const [{ later }] = entrants(user, '--rules classic --style same --match 3 --games 3', '--bot', PYTHON);
  expect(later.shots.mean).toBeLessThan(35);
});
