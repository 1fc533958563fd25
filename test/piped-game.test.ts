import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PRESET_NAMES } from '../src/game/rules.js';
import { EVERY_CELL, home } from './support/product.js';

const lines = (...entries) => `${entries.join('\n')}\n`;

test.each(PRESET_NAMES)('a whole game of %s ends with the result', (preset) => {
  const { run, json } = home();
  const { status, stdout } = run(`--rules ${preset} --opponent hunter --seed 2 --save g.json`, EVERY_CELL);
  expect([status, json('g.json').ending]).toEqual([0, 'sunk']);
  expect(stdout.match(/You win|The machine wins/g)).toEqual([json('g.json').winner ? 'The machine wins' : 'You win']);
  expect(stdout).not.toContain('\x1b');
});

test('a refused shot is explained and costs no turn', () => {
  const { run, json } = home();
  const { stdout } = run('--save g.json', lines('d 4', '4D', 'K11', 'what\x1b[2J', '', 'A1 A2', '5e'));
  expect(stdout).toMatch(/D4 was already shot[^]*K11 is off the grid[^]*is not/);
  expect(stdout).not.toContain('\x1b');
  expect(json('g.json').shots.filter(({ by }) => by === 0)).toMatchObject([{ cell: 'D4' }, { cell: 'E5' }]);
});

test('every turn shows both grids, the ships afloat, the rules and the last shots', () => {
  const turn = home().run('--rules classic --seed 1', lines('A1')).stdout.split('Your shot: A1')[1];
  expect(turn).toMatch(/You: A1 (miss|hit)[^]*The machine: [A-J]\d+ [^]*classic 10×10: ships 5-4-3-3-2 may touch/);
  expect(turn).toMatch(/Your shots +The machine’s shots[^]*\[[oX]\][^]*Afloat: Carrier \(5\).*Afloat: Carrier/);
});

test('colours are the terminal’s own, on a dark background', () => {
  const { stdout } = home().run('--color --seed 1', EVERY_CELL);
  for (const ink of ['\x1b[34m = ', '\x1b[37m x ', '\x1b[31m x ', '\x1b[40m\x1b[37m   A'])
    expect(stdout).toContain(ink);
  expect(home().run('--color --symbols --seed 1', EVERY_CELL).stdout).toContain('\x1b[31m X ');
});

test('without colour, ships, hits, misses and wrecks differ by shape, and touching ships keep their outlines', () => {
  const entries = lines('A1 right', 'C1 right', 'E1 down', EVERY_CELL);
  const { stdout } = home().run('--size 5x5 --fleet 2,2,2 --place manual --seed 4', entries);
  expect(stdout).toContain('<#--#><#--#>/#\\');
  expect(stdout).toMatch(/ o /);
  expect(stdout).toMatch(/<X--X>|\/X\\/);
});

test('a loser is shown the surviving ships, kindly', () => {
  const { stdout } = home().run('--rules classic --opponent hunter --seed 1', EVERY_CELL);
  expect(stdout).toMatch(/The machine wins\. Well fought\.\nStill afloat: \w+ [A-J]\d[^]*You: \d+ shots, \d+% hit/);
});

test('a resumed game goes as an unbroken one would', () => {
  const { run, json } = home();
  const cells = EVERY_CELL.split('\n');
  run('--opponent hunter --seed 9 --save whole.json', EVERY_CELL);
  run('--opponent hunter --seed 9 --save part.json', lines(...cells.slice(0, 20)));
  run('--resume part.json --save part.json', lines(...cells.slice(20)));
  expect(json('part.json')).toEqual(json('whole.json'));
});

test('a piped game is saved only with --save, and games without a seed differ', () => {
  const { run, path } = home();
  expect(run('', 'A1').stdout).not.toBe(run('', 'A1').stdout);
  expect(existsSync(path('battleship'))).toBe(false);
});

test('a new game keeps what its file held', () => {
  const { run, read } = home();
  run('--save g.json', 'A1');
  const unfinished = read('g.json');
  expect(run('--save g.json', 'B2').stderr).toContain('kept as g.1.json');
  expect(read('g.1.json')).toBe(unfinished);
});

test('a damaged save is refused and left untouched', () => {
  const { run, read, write } = home();
  run('--save g.json', 'A1');
  const damaged = read('g.json').slice(0, 200);
  write('g.json', damaged);
  expect(run('--resume g.json --save g.json', 'B2')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not valid JSON'),
  });
  expect(read('g.json')).toBe(damaged);
});

test('a folder that cannot be written gives a warning, and the game goes on', () => {
  const { run, write } = home();
  write('blocked', '');
  const { status, stdout, stderr } = run('--save blocked/g.json', EVERY_CELL);
  expect([status, stderr.match(/not being saved/g).length]).toEqual([0, 1]);
  expect(stdout).toMatch(/You win|The machine wins/);
});

test.each(['play', 'assist', 'bot'])('%s refuses a line of input that never ends', (command) => {
  expect(home().run(command, 'x'.repeat(3 << 20))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('1 MiB'),
  });
});

test('a draw under saved rules is told, listed, and not resumed', () => {
  const { run } = home();
  run('--size 5x5 --fleet 5,5,5,5 --turns salvo --volley 20 --answers total --equal-turns --save-rules r.json');
  const everyCell = [...'ABCDE'].flatMap((letter) => [1, 2, 3, 4, 5].map((row) => letter + row));
  const { stdout } = run('--rules r.json --seed 1 --save battleship/games/g.json', lines(...everyCell));
  expect(stdout).toMatch(/You: Volley 2, E1 E2 E3 E4 E5: [^]*Draw\. Both fleets[^]*½–½/);
  expect(run('games').stdout).toMatch(/drawn +g\.json[^]*equal turns/);
  expect(run('--resume').stderr).toContain('There is no unfinished game');
});
