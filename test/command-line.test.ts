import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { home } from './support/product.js';

test('the launcher runs from any folder', () => {
  expect(spawnSync(resolve('battleship'), ['--version'], { cwd: home().folder, encoding: 'utf8' }).stdout).toBe(
    '1.2.0\n',
  );
});

test('every command has help with an example', () => {
  const { run } = home();
  const listing = run('--help').stdout.split('Commands:')[1].split('\n\n')[0];
  for (const [, name] of listing.matchAll(/^ {2}(?!help)(\w+)/gm)) {
    expect(run(`${name} --help`)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Examples?:\n {2}.*battleship/),
    });
  }
});

test.each([
  ['plya', 2, 'Did you mean play'],
  ['--opponent wizard', 2, 'Allowed choices'],
  ['--size 4x4', 2, '5 to 26'],
  ['--fleet five', 2, '5,4,3,3,2'],
  ['--size 5x5 --fleet 5,5,5,5 --no-touching', 1, 'does not fit'],
  ['--size 12x12 --fleet 8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8', 1, 'too crowded to decide'],
  ['--resume', 1, 'no unfinished game'],
  ['run', 2, 'missing required argument'],
  ['run absent.txt', 1, 'absent.txt: no such file'],
])('"%s" exits %i and names the cause', (args, status, cause) => {
  const result = home().run(args);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(cause) });
  expect(result.stderr).not.toMatch(/\n\s+at /);
});

test('a faulty board exits 1 and is explained with its line', () => {
  const { status, stdout, stderr } = home().run(['run', resolve('examples/faults/overlap/commands.txt')]);
  expect([status, stdout]).toEqual([1, 'Board is taken at 1, 3\nError: contained invalid ship.\n']);
  expect(stderr).toMatch(/board\.txt:4: ship C overlaps ship A/);
});

test('a long output arrives whole through a pipe', () => {
  const { run, write } = home();
  const { stdout } = run(['run', write('c.txt', `${resolve('examples/board.txt')}\n${'display\n'.repeat(20_000)}`)]);
  expect(stdout.match(/^J /gm)).toHaveLength(20_001);
});

test.each([
  ['marked UTF-8 with CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['marked UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['unmarked UTF-16', (text) => Buffer.from(text, 'utf16le').swap16()],
  ['Windows-1252', (text) => Buffer.from(text.replaceAll(' ', '\xa0'), 'latin1')],
])('a puzzle and a record in %s read like clean ones', (_, change) => {
  const { run, write, read, path } = home();
  const solve = (content) => run(['puzzle', 'solve', write('puzzle.txt', content), '--json']).stdout;
  const puzzle = readFileSync('examples/puzzle.txt', 'utf8');
  expect(JSON.parse(solve(change(puzzle)))).toEqual(JSON.parse(solve(puzzle)));

  run(['--seed', '1', '--save', path('game.json')]);
  const resumed = run(['--resume', write('changed.json', change(read('game.json')))]);
  expect(resumed).toMatchObject({ status: 0, stdout: run(['--resume', path('game.json')]).stdout });
});

test('the package exports the engine and the scripted game', async () => {
  const [root, engine] = [await import('battleship'), await import('battleship/engine')];
  const names = [
    'Game',
    'Machine',
    'PRESETS',
    'Practice',
    'Random',
    'describeRefusal',
    'generatePuzzle',
    'knownCells',
    'legalCells',
    'lessonOf',
    'makeRecord',
    'odds',
    'parseCell',
    'parseMemory',
    'parsePuzzles',
    'parseRecord',
    'parseRules',
    'randomFleet',
    'remember',
    'replay',
    'review',
    'shipCells',
    'solvePuzzle',
  ];
  expect(Object.keys(engine).sort()).toEqual(names);
  expect(Object.keys(root).sort()).toEqual([...names, 'battleship'].sort());
});

const LOAD = `load ${resolve('examples/board.txt')}\n`;

test('a dash in a try is explained once', () => {
  const { run, write } = home();
  const { stdout, stderr } = run(['run', write('c.txt', `${LOAD}\ntry B-3\ntry C-4\n`)]);
  expect(stdout).toMatch(/^Bad try: B -3\nBad try: C -4\n/);
  expect(stderr).toMatch(/^\S+c\.txt:3: .*write try B 3\n$/);
});

test('a command may fill 64 KiB before its comment, and no more', () => {
  const { run, write } = home();
  const lines = ['try K 1'.padEnd(65_536), 'try K 2'.padEnd(65_537), `try K 3 #${'x'.repeat(200_000)}`];
  const { stdout } = run(['run', write('c.txt', `${LOAD}${lines.join('\n')}`)]);
  expect(stdout).toMatch(/^Bad try: K 1\nBad command: try K 2\nBad try: K 3\nGame Over/);
});

test('titles of quotes and marks, far above load, are skipped with their line numbers', () => {
  const { run, write } = home();
  const titles = `${"'".repeat(4000)}x\n${'\u0301\u0316'.repeat(500_000)}\n`;
  const { status, stderr } = run(['run', write('c.txt', `${'\n'.repeat(1_000_000)}${titles}${LOAD}`)]);
  expect([status, stderr.match(/:\d+: skipped/g)]).toEqual([0, [':1000001: skipped', ':1000002: skipped']]);
});
