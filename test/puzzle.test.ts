import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { home } from './support/product.js';

const TWO_WAYS = 'fleet 1 1\nrows 1 0 1\ncolumns 1 0 1\n';

test('a new puzzle is the same for the same seed, and has one solution', () => {
  const { run, write } = home();
  const { stdout } = run('puzzle new --size 8 --level hard --seed 3');
  expect(run('puzzle new --size 8 --level hard --seed 3').stdout).toBe(stdout);
  expect(run('puzzle new --size 8 --level hard --seed 4').stdout).not.toBe(stdout);
  const { id, solutions, grid } = JSON.parse(run(['puzzle', 'solve', write('p.txt', stdout), '--json']).stdout);
  expect([id, solutions]).toEqual(['1', 1]);
  expect(stdout).toContain(`rows ${grid.map((row) => row.split('#').length - 1).join(' ')}`);
});

test('the example is explained step by step, with a supposition and no reveal', () => {
  const { stdout } = home().run(['puzzle', 'solve', resolve('examples/puzzle.txt'), '--explain']);
  expect(stdout).toMatch(/exactly one solution\.\n +1\. [^]*Suppose [A-J]\d+ were[^]*But\s+then/);
  expect(stdout).not.toContain('revealed');
});

test('an address is solved without being put in a file', () => {
  const { stdout } = home().run('puzzle solve https://puzz.link/p?battleship/5/5/2100121001zk/2/22s/11g --json');
  expect(JSON.parse(stdout)).toMatchObject({ solutions: 1, grid: ['##...', '#....', '.....', '.....', '....#'] });
});

test('solutions are counted to two, or to the end', () => {
  const { run, write } = home();
  write('p.txt', `${TWO_WAYS}\nid six\nfleet 1 1 1\nrows 1 0 1 0 1\ncolumns 1 0 1 0 1\n`);
  expect(run('puzzle solve p.txt').stdout).toMatch(/Puzzle 1: at least 2[^]*Puzzle six: at least 2/);
  expect(run('puzzle solve p.txt --count').stdout).toMatch(/Puzzle 1: 2 solutions[^]*Puzzle six: 6 solutions/);
});

test.each([
  [TWO_WAYS.replace('rows 1 0', 'rows 1 x'), 1, /p\.txt:2: .x. is not a count/],
  [
    TWO_WAYS.replace('columns 1 0', 'columns 1 1'),
    0,
    /p\.txt:3: .*columns add up to 3 ship cells, but the fleet has 2/,
  ],
  [`${TWO_WAYS}...\n.o.\n...\n`, 0, /p\.txt:2: .*row 2 has more ship cells than its 0/],
])('%j is told why, with its line', (text, status, reason) => {
  const { run, write } = home();
  write('p.txt', text);
  expect(run('puzzle solve p.txt')).toMatchObject({ status, stderr: expect.stringMatching(reason) });
});

test('a search that outruns its limit says so, and proves nothing', () => {
  const { run, write } = home();
  write('p.txt', TWO_WAYS);
  const { status, stdout, stderr } = run('puzzle solve p.txt --limit 1 --json');
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { solutions: null, stopped: true }]);
  expect(stderr).toContain('nothing is proved');
});

test.each([
  ['controls', 'a\u009b\u007f\u202eb', 'a\u009b\u007f\u202eb'],
  ['a million spaces', `a${' '.repeat(1e6)}b ,`, `a${' '.repeat(1e6)}b`],
  ['a million marks', `x${'\u0316\u0301'.repeat(5e5)}`, `x${'\u0316'.repeat(15)}${'\u0301'.repeat(15)}`],
])('an id with %s is printed as safe JSON', (_, written, id) => {
  const { run, write } = home();
  const { stdout } = run(['puzzle', 'solve', write('p.txt', `id ${written}\n${TWO_WAYS}`), '--json']);
  expect(JSON.parse(stdout).id).toBe(id);
  expect(stdout).not.toMatch(/[\u007f-\u009f\u202e]/);
});

test('an address with hidden counts and a piece of unknown shape is solved', () => {
  const { run, write } = home();
  const file = write('p.txt', 'https://puzz.link/p?battleship/5/4/21h03g01g.x/2/31s/11g\n');
  expect(JSON.parse(run(['puzzle', 'solve', file, '--json']).stdout)).toEqual({
    id: '1',
    solutions: 1,
    grid: ['###..', '.....', '.....', '#....'],
  });
});

test('an unknown format is refused with the formats named', () => {
  const { run, write } = home();
  const { status, stderr } = run(['puzzle', 'solve', write('p.json', '{"ships":[4,3]}'), '--json']);
  expect(status).toBe(1);
  expect(stderr).toMatch(/fleet, rows and columns.*CSPLib.*puzz\.link.*Bimaru/s);
});
