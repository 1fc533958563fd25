import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { statSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { home, MAIN } from './support/product.js';

const GAME = '--opponent person --size 5x5 --fleet 3,2 --place manual';
// Player 1's ships lie across and Player 2's down, so a glance at the text tells whose are in it.
const ACROSS = /<#|#>|A[12] right/;
const DOWN = /\/#\\|\\#\/|\|#\||[DE]1 down/;

/** A shell with job control on a real pseudo-terminal. `all` reads both screens and the scrollback. */
function openShell({ folder, env }) {
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const child = pty.spawn('bash', ['--norc'], {
    cols: 80,
    rows: 24,
    cwd: folder,
    env: { ...env, PS1: 'shell> ', HISTFILE: '' },
  });
  child.onData((data) => emulator.write(data));
  onTestFinished(() => child.kill('SIGHUP'));
  const linesOf = (buffer) =>
    Array.from({ length: buffer.length }, (_, row) => buffer.getLine(row).translateToString(true)).join('\n');
  const all = () => `${linesOf(emulator.buffer.normal)}\n${linesOf(emulator.buffer.alternate)}`;
  const latest = () => linesOf(emulator.buffer.active).trimEnd().split('\n').slice(-2).join('\n');
  /** Sends keys, and waits for the prompt that should follow. */
  async function press(keys, prompt) {
    child.write(keys);
    await expect.poll(latest).toMatch(prompt);
  }
  const run = (args, prompt) => press(`'${process.execPath}' '${MAIN}' ${args}\r`, prompt);
  return { all, press, run };
}

test.each(['--color', '--plain'])(
  'neither sees the other’s ships, on the screen or in the scrollback: %s',
  async (flag) => {
    const user = home();
    const { all, press, run } = openShell(user);
    function expectShips({ across = false, down = false } = {}) {
      expect([ACROSS.test(all()), DOWN.test(all())], all()).toEqual([across, down]);
    }
    await press('seq -f earlier%g 40\r', 'earlier40');
    await run(`${GAME} ${flag}`, 'Player 1, press Enter');
    await press('1\rA1 right\rA2 right\r', 'Player 1 · Sail');
    expectShips({ across: true });
    await press('\r', 'Player 2, press Enter');
    expectShips();
    await press('2\rD1 down\rE1 down\r', 'Player 2 · Sail');
    expectShips({ down: true });
    await press('\r', 'Player 1, press Enter');
    await press('1\rD1\r', 'to cover the screen for Player 2');
    expect(all()).toContain('Player 1: D1 hit Cruiser');
    expectShips({ across: true });

    await press('\r\r\r', 'Player 2, press Enter');
    await expect.poll(all).toContain('Wait a moment');
    expectShips();
    await press('2\r', 'Player 2 · Your shot');
    expectShips({ down: true });
    await press('\x1a', /shell>$/);
    await expect.poll(() => DOWN.test(all())).toBe(false);
    await press('fg\r', 'Player 2, press Enter');
    expectShips();
    await press('2\r', 'Player 2 · Your shot');
    await press('\x03', /shell>$/);
    expectShips();

    expect(user.run('games').stdout).toMatch(/person +1 +unfinished/);
    await run(`--resume ${flag}`, 'Player 2, press Enter');
    expectShips();
    await press('2\rresign\ryes\r', 'Play again?');
    expect(all()).toContain('Player 1 wins. Player 2 resigned.');
    await press('yes\r', 'Player 1, press Enter');
    await press('1\r\r', 'Player 2, press Enter');
    await press('2\r\r', 'Player 2 · Your shot');
    await press('quit\r', /shell>$/);
    expect(all()).toContain('earlier1\n');
  },
);

test('grids taller than the window come a page at a time', async () => {
  const { all, press, run } = openShell(home());
  await run('--opponent person --size 26x26 --fleet 3 --place manual', 'Player 1, press Enter');
  await press('1\r', 'Enter shows more');
  expect(all()).toMatch(/^ +1 /m);
  await press('\r', 'Player 1 · ');
  expect(all()).toMatch(/^ *26 /m);
});

test('a piped game draws no ships before its end, and is reviewed only then', () => {
  const user = home();
  const begun = user.run(`${GAME} --save game.json`, 'A1 right\nA2 right\nD1 down\nE1 down\nD1\nA1\nD2\nlog\n');
  expect(statSync(user.path('game.json')).mode & 0o777).toBe(0o600);
  expect(begun.stdout).not.toMatch(ACROSS);
  expect(begun.stdout).not.toMatch(DOWN);
  expect(begun.stdout).toMatch(/Afloat: Cruiser \(1\/3 hit\).*Afloat: Cruiser \(2\/3 hit\)/);
  expect(begun.stdout).toContain('Your hits: Cruiser at A1');
  expect(begun.stdout).toMatch(/1 +Player 1 +D1 hit Cruiser\n +2 +Player 2 +A1 hit Cruiser\n +3 +Player 1 +D2 hit/);
  expect(user.run('review game.json')).toMatchObject({ status: 1, stderr: expect.stringContaining('game is over') });

  const ended = user.run('--resume game.json --save game.json', 'A5\nD3\nB5\nE1\nC5\nE2\n');
  expect(ended.stdout).toContain('Player 1 wins.');
  expect(user.json('game.json')).toMatchObject({ players: [{ kind: 'person' }, { kind: 'person' }], winner: 0 });
  expect(user.run('review game.json').stdout).toMatch(/^Player 1: [^]*^Player 2: /m);
});

test('a seed gives each player a fleet of their own', () => {
  const user = home();
  user.run('--opponent person --seed 1 --save game.json');
  const [first, second] = user.json('game.json').fleets;
  expect(second).toHaveLength(10);
  expect(second).not.toEqual(first);
});
