import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { EVERY_CELL, home, MAIN } from './support/product.js';
import { openTerminal } from './support/terminal.js';

const cellsOf = ({ shots }) => shots.filter(({ by }) => by === 0).map(({ cell }) => cell);
const RESUME = '--resume g.json --save g.json';

/** A piped game that stays open. */
function keepPlaying({ folder, env, json }, args) {
  const child = spawn(process.execPath, [MAIN, ...args.split(' ')], { cwd: folder, env, stdio: ['pipe', 'ignore'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  return {
    fire(cell) {
      child.stdin.write(`${cell}\n`);
      return expect.poll(() => cellsOf(json('g.json'))).toContain(cell);
    },
    async kill() {
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
  };
}

test.each([
  [RESUME, ['A1', 'B2']],
  ['--save g.json', ['B2']],
])('a second "%s" saves beside a running game, and not once that is killed', async (args, beside) => {
  const user = home();
  const first = keepPlaying(user, '--save g.json');
  await first.fire('A1');
  expect(user.run(args, 'B2').stderr).toMatch(/saved as g\.1\.json[^]*--resume g\.1\.json/);
  await first.fire('C3');
  await first.kill();
  expect(user.run(RESUME, 'D4').stderr).not.toContain('Another game');
  expect([cellsOf(user.json('g.json')), cellsOf(user.json('g.1.json'))]).toEqual([['A1', 'C3', 'D4'], beside]);
  expect(readdirSync(user.folder).sort()).toEqual(['g.1.json', 'g.json']);
});

test('only the drafts of dead processes are cleared away', () => {
  const { run, write, folder, path } = home();
  const dead = spawnSync(process.execPath, ['--version']).pid;
  const draft = '{"format":"battleship-game","ver';
  mkdirSync(path('battleship/games'), { recursive: true });
  write(`battleship/games/old.json.${dead}.tmp`, draft);
  write(`g.json.${dead}.tmp`, draft);
  write(`g.json.${process.pid}.tmp`, draft);
  write(`notes.${dead}.tmp`, '');
  write(`h.json.${dead}.tmp`, 'my notes');
  for (const args of ['--save g.json', '--save h.json', 'games']) run(args, 'A1');
  const left = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.tmp'));
  expect(left.sort()).toEqual([`g.json.${process.pid}.tmp`, `h.json.${dead}.tmp`, `notes.${dead}.tmp`]);
});

test('games fits 80 columns, tells rules apart, follows the seat, and leaves out what was never begun', () => {
  const { run, write, json } = home();
  const saved = (name) => `battleship/games/2026-01-01-0000000${name}.json`;
  run(`--rules sea-battle --save ${saved('a')}`, 'A1');
  run(`--size 12x8 --fleet 5,2 --no-touching --save ${saved('b')}`, 'A1');
  run(`--seed 1 --save ${saved('c')}`, EVERY_CELL);
  const over = json(saved('c'));
  write(saved('c'), JSON.stringify({ ...over, seat: over.winner }));
  write(saved('d'), JSON.stringify({ ...over, seat: 1 - over.winner }));
  write(saved('e'), JSON.stringify({ ...json(saved('a')), first: 1, shots: [], fleets: [[], []] }));
  const { stdout, stderr } = run('games');
  expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
  for (const text of [/sea-battle .*a\.json/, /b\.json\n +12×8, ships 5,2/, /won .*c\.json/, /lost .*d\.json/]) {
    expect(stdout).toMatch(text);
  }
  expect(stdout + stderr).not.toContain('e.json');
  expect(run('--resume 2026-01-01-0000000a.json').status).toBe(0);
});

test('a game at a terminal gets an id and a date, which a resume keeps; a piped one gets neither', async () => {
  const user = home();
  const terminal = openTerminal(user, '--opponent random --place random --save g.json');
  await terminal.see('Sail with this fleet?');
  await terminal.type('', 'Your shots');
  await terminal.type('D4', 'The machine: ');
  await terminal.type('quit');
  await terminal.exited;
  const { id, date } = user.json('g.json');
  expect([id, date]).toEqual([expect.any(String), expect.stringMatching(/^\d{4}-.*Z$/)]);
  user.run(RESUME, 'A1');
  expect(user.json('g.json')).toMatchObject({ id, date, seat: 0 });
  user.run('--save p.json', 'A1');
  expect(Object.keys(user.json('p.json')).filter((key) => ['id', 'date', 'seat'].includes(key))).toEqual(['seat']);
});

test('a resumed game keeps its count of hints', () => {
  const { run, json, write } = home();
  run('--save g.json', 'A1');
  write('g.json', JSON.stringify({ ...json('g.json'), hints: 3 }));
  run(RESUME, 'B2');
  expect([json('g.json').hints, cellsOf(json('g.json'))]).toEqual([3, ['A1', 'B2']]);
});
