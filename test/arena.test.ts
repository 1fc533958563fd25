import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parseRecord } from '../src/game/parse.js';
import { fleetOf } from './support/games.js';
import { EVERY_CELL, home, MAIN } from './support/product.js';

const EXAMPLE = `node ${resolve('examples/bot.js')}`;

function arena(user, flags, ...bots) {
  const result = user.run([
    'arena',
    '--json',
    '--seed',
    '1',
    ...flags.split(' '),
    ...bots.flatMap((bot) => ['--bot', bot]),
  ]);
  expect(result.status, result.stderr).toBe(0);
  return JSON.parse(result.stdout).entrants;
}

test('results depend neither on the threads nor on whether a level runs as a bot', () => {
  const flags = '--rules classic --games 25 --level density';
  const [alone] = arena(home(), `${flags} --threads 1`);
  const [shared, asBot] = arena(home(), `${flags} --threads 3`, `node ${MAIN} bot --level density`);
  expect([shared.games, asBot.games, asBot.difference]).toEqual([alone.games, alone.games, { mean: 0, margin: 0 }]);
  expect(arena(home(), '--rules classic --level density --first 21 --games 1')[0].games).toEqual([alone.games[20]]);
});

test('games are saved as true records, shooting only and head to head', () => {
  const user = home();
  const [solo] = arena(user, '--level random --games 3 --save games');
  const sides = arena(user, '--level hunter --versus --games 2 --save games', EXAMPLE);
  const records = readdirSync(user.path('games')).map((name) => parseRecord(user.read(`games/${name}`)).value);
  expect(records.map(({ ending }) => ending)).toEqual(Array(5).fill('sunk'));
  expect(user.json('games/game-3-entrant-1.json').shots.filter(({ by }) => by === 0)).toHaveLength(solo.games[2]);
  expect([sides[0].wins.mean + sides[1].wins.mean, user.json('games/game-2.json').first]).toEqual([1, 1]);
});

test('the report has intervals, differences, times and a histogram, and the plot escapes names and replaces no file', () => {
  const user = home();
  user.write('p.svg', 'earlier');
  const { stdout } = user.run([
    'arena',
    '--games',
    '20',
    '--level',
    'hunter',
    '--bot',
    `${EXAMPLE} '<b>'`,
    '--plot',
    'p.svg',
  ]);
  expect(stdout).toMatch(/hunter +\d+\.\d\d ±[^]*[+-]?\d+\.\d\d ±\d.*\d\/[^]*█/);
  expect(user.read('p.svg')).toMatch(/<polyline[^]*&#60;b&#62;/);
  expect(user.read('p.1.svg')).toBe('earlier');
});

test('--log keeps what a bot says, and a bot that fails forfeits with the reason', () => {
  const user = home();
  const bot = `read start; read shoot; echo '{"cells":["A1"]}'; echo oh no >&2; exit 3`;
  const [{ forfeits, games }] = arena(user, '--games 2 --log bot.log', bot);
  expect([forfeits[1].reason, games]).toEqual(['exited with status 3 after saying "oh no"', [100, 100]]);
  expect(user.read('bot.log')).toBe('oh no\noh no\n');
});

test('an author can play their bot, and resume against it', () => {
  const { run, json } = home();
  run(['--bot', EXAMPLE, '--seed', '3', '--save', 'g.json'], 'A1\nB1\n');
  expect(run('--resume g.json').stderr).toContain('Name it again with --bot');
  run(['--bot', EXAMPLE, '--resume', 'g.json', '--save', 'g.json'], EVERY_CELL);
  expect(json('g.json')).toMatchObject({ ending: 'sunk', players: [{ kind: 'person' }, { kind: 'bot' }] });
});

test('a bot that fails in a game against a person forfeits, and nothing freezes', () => {
  const bot = `read start; read place; echo '${JSON.stringify({ ships: fleetOf('Destroyer A1') })}'; read shoot; exit 7`;
  expect(home().run(['--fleet', '2', '--bot', bot], 'J10\n').stdout).toContain(
    'You win! The machine forfeited: it exited with status 7.',
  );
});

test('the built-in bot names a bad line from its referee', () => {
  expect(home().run('bot', '{"type":"shoot","count":1}\n')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/line 1.*no game/),
  });
});

test('a file in place of the folder for --save is named as such', () => {
  const user = home();
  user.write('games', '');
  expect(user.run('arena --level random --games 1 --save games').stderr).toContain('games: it is not a folder');
});
