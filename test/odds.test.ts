import { expect, test } from 'vitest';
import { home } from './support/product.js';
import { openTerminal } from './support/terminal.js';

const odds = (shots, flags) => home().run(['odds', shots, ...flags.split(' ')]);

test('odds prints JSON by row and column', () => {
  const answer = JSON.parse(odds('b1 Hit destroyer; A1 MISS', '--size 6x5 --fleet 2 --json').stdout);
  expect(answer).toMatchObject({ layouts: 2, exact: true, best: 'C1' });
  expect([answer.odds.length, answer.odds[0], answer.odds[1][1]]).toEqual([5, [0, 1, 0.5, 0, 0, 0], 0.5]);
});

// Through the built command, which counts in a quarter of the time that the source takes under the test runner.
test('the empty sea-battle board has its published number of layouts', () => {
  expect(JSON.parse(odds('', '--rules sea-battle --exact --json').stdout).layouts).toBe(1_855_545_978_831_780);
});

test('odds draws a heat map with the best cell', () => {
  expect(odds('', '--rules classic').stdout).toMatch(
    / 1 +8 11 14[^]*\*21[^]*30,093,975,536 layouts fit[^]*E5, at 21\.4%/,
  );
});

test.each([
  ['A2 miss, B1 miss, A1 hit Carrier, J9 miss', 'Shot 3, "A1 hit Carrier", can’t be true'],
  ['A1 miss, a1 hit', 'A1 was already shot'],
  ['K1 miss', 'K1 is off the grid'],
  ['A1 sunk', 'needs the ship’s name: Carrier'],
  ['A1 splash', 'is not a shot'],
])('odds refuses "%s"', (shots, cause) => {
  expect(odds(shots, '--rules classic')).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});

test('odds and assist read cells as the game does', () => {
  expect(JSON.parse(odds('b,7 miss', '--rules classic --json').stdout).odds[6][1]).toBe(0);
  expect(home().run('assist --rules classic', 'hit B8\nlist').stdout).toContain('\nB8 hit\n');
});

test('assist advises, refuses a contradiction, and undoes', () => {
  const entries = ['A2 miss, B1 miss', 'A1 hit', 'undo', 'A1 hit', 'sunk destroyer', 'list'];
  const { stdout } = home().run('assist --size 5x5 --fleet 2', entries.join('\n'));
  expect(stdout).toMatch(
    /Fire at [^]*"A1 hit", can’t be true[^]*Took back B1 miss[^]*Fire at B1[^]*The whole fleet is sunk/,
  );
  expect(stdout).toContain('A2 miss, A1 hit, B1 sunk Destroyer');
});

test('hint shows the heat map in a game, and aims at the best cell', async () => {
  const terminal = openTerminal(home(), '--rules classic --opponent expert --place random');
  await terminal.see('Sail with this fleet?');
  const [, advised] = /Fire at (\w+)/.exec(home().run('assist --rules classic').stdout);
  await terminal.type('\rhint', new RegExp(`\\*\\d\\d[^]*Fire at ${advised}: its chance is`));
  await terminal.type('', new RegExp(`You: ${advised} [^]*The machine: `));
  expect(terminal.screen()).not.toMatch(/\*\d\d/);
});
