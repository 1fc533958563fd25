import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { home } from './support/product.js';
import { openTerminal } from './support/terminal.js';

const FILE = 'battleship/assist/classic.json';
const SAMPLE = readFileSync('test/samples/assist-v1.json', 'utf8');

function userWith(text) {
  const user = home();
  mkdirSync(user.path('battleship/assist'), { recursive: true });
  user.write(FILE, text);
  return user;
}

test('at a terminal, assist survives being killed, keeps a second one out, and starts afresh when told twice', async () => {
  const user = home();
  const first = openTerminal(user, 'assist --rules classic');
  await first.see('Answer for');
  await first.type('J9 miss', /\n 9 .* x [^]*Answer for/);
  expect(user.run('assist --rules classic --resume', 'A1 miss').stderr).toContain('another assist is running');
  first.kill('SIGKILL');
  await first.exited;
  const second = openTerminal(user, 'assist --rules classic');
  await second.see(/Going on from 1 answer\.[^]*Answer for/);
  await second.type('list', 'J9 miss');
  await second.type('new\ryes\rlist', 'No shots yet');
  expect(user.json(FILE).answers).toEqual([]);
});

test('a pipe uses a version 1 file only with --resume', () => {
  const user = userWith(SAMPLE);
  expect(user.run('assist --rules classic', 'list\nE5 miss').stdout).toContain('No shots yet');
  expect(user.read(FILE)).toBe(SAMPLE);
  expect(user.run('assist --rules classic --resume', 'list').stdout).toContain('B7 miss, A1 hit, A2 sunk Destroyer');
  expect(user.run('assist --rules classic --resume --no-letter-rows', 'list').stdout).toContain('G2 miss, A1 hit');
});

test('a damaged file is set aside, and a newer one left untouched', () => {
  const damaged = userWith(SAMPLE.replace('G2', 'Z2'));
  expect(damaged.run('assist --rules classic --resume', 'E5 miss').stderr).toContain('set aside');
  expect(existsSync(damaged.path('battleship/assist/classic.damaged.1.json'))).toBe(true);
  expect(damaged.json(FILE).answers).toHaveLength(1);
  const newer = userWith(SAMPLE.replace('"version":1', '"version":3'));
  expect(newer.run('assist --rules classic --resume', 'E5 miss').stderr).toContain('from a newer Battleship');
  expect(newer.json(FILE).version).toBe(3);
});
