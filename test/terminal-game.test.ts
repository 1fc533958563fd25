import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PRESET_NAMES, PRESETS } from '../src/game/rules.js';
import { EVERY_CELL, home } from './support/product.js';
import { KEY, MOUSE, openTerminal } from './support/terminal.js';

const READY = '--opponent random --place random --seed 1';

async function atSea(user, flags = '', size = undefined) {
  const terminal = openTerminal(user, `${READY} ${flags}`, size);
  await terminal.see('Sail with this fleet?');
  await terminal.type('', /Your shot[ :]|Shot 1 of/);
  return terminal;
}

test('a newcomer is asked for the opponent and the placement', async () => {
  const terminal = openTerminal(home(), '');
  await terminal.see(/Which rules\?[^]*classic +The board game/);
  await terminal.type(KEY.down, 'Who do you want to play?');
  await terminal.type(KEY.down, 'How is your fleet placed?');
  await terminal.type('', /against hunter[^]*classic 10×10[^]*Sail with this fleet\?/);
});

test('the menu passes over damaged and newer games, and goes on with one between two players', async () => {
  const user = home();
  const folder = join(user.env.XDG_DATA_HOME, 'battleship', 'games');
  mkdirSync(folder, { recursive: true });
  user.run(['--opponent', 'person', '--seed', '1', '--save', join(folder, 'two.json')], 'A1\n');
  writeFileSync(join(folder, 'cut.json'), '{"format":');
  writeFileSync(join(folder, 'newer.json'), '{"format":"battleship-game","version":99,"ending":null}');
  const terminal = openTerminal(user, '');
  await terminal.see(/resume +standard for two players, 1 shot,/);
  await terminal.type(KEY.up, 'Player 2, press Enter');
});

test('the typed menu asks again for rules that can’t be played', async () => {
  const terminal = openTerminal(home(), '--plain --opponent hunter');
  await terminal.see('Enter for standard');
  await terminal.type('custom', 'Columns and rows?');
  await terminal.type('6x5', 'sizes?');
  await terminal.type('9', /sizes\?[^]*sizes\?/);
  await terminal.type('3,2', 'How is your fleet placed?');
  await terminal.type('', 'custom 6×5: ships 3-2');
});

test('a window that shrinks too far says so, until it grows again', async () => {
  const terminal = await atSea(home());
  terminal.resize(50);
  await terminal.see('Enlarge the window');
  terminal.resize(80);
  await expect.poll(terminal.screen).not.toContain('Enlarge');
  await terminal.see('Your shots');
});

test('a ship steered over an illegal spot stays in view, refused, with the reason', async () => {
  const user = home();
  const terminal = openTerminal(user, '--rules classic --opponent random --place manual --save g.json');
  await terminal.see('Place the Carrier');
  await terminal.type(`${KEY.right} `, 'Place the Battleship');
  terminal.press(KEY.up);
  await terminal.see(/<!--!--!--!>[^]*The Battleship would overlap the Carrier/);
  await terminal.type('random', 'Sail with this fleet?');
  await terminal.type('', 'Your shots');
  expect(user.json('g.json').fleets[0]).toMatchObject([
    { name: 'Carrier', at: 'B1', direction: 'down' },
    {},
    {},
    {},
    {},
  ]);
});

test.each(PRESET_NAMES)('%s fits 80×24 with the rules, ships afloat and last shots in view', async (preset) => {
  const terminal = await atSea(home(), `--rules ${preset}`);
  for (const cell of ['A1', 'C1', 'E1', 'G1', 'I1']) await terminal.type(cell);
  // With totals, the key that lights a volley fills the last line.
  const lastKey = PRESETS[preset].answers === 'total' ? 'help' : 'quit';
  await terminal.see(
    new RegExp(
      `^BATTLESHIP.*\n${preset} 10×10: ships \\d-\\d[^]*Afloat:.*Afloat:[^]*You: [^\n]*I1[ :][^]*The machine: [^]*${lastKey}`,
    ),
  );
});

test('a shot typed during the machine’s pause stays, and is fired in its turn', async () => {
  const terminal = await atSea(home());
  terminal.press('A1\rB');
  await terminal.see(/The machine: [^]*Your shot \[A1\]: B/);
  await terminal.type('2\rC3', 'You: C3');
});

test.skipIf(process.platform !== 'linux')('raw mode comes back after a stop from outside', async () => {
  const terminal = await atSea(home());
  const stty = (setting) => execFileSync('stty', ['-F', terminal.device, setting], { encoding: 'utf8' });
  terminal.kill('SIGTSTP');
  // As a shell does when its job stops.
  stty('sane');
  terminal.kill('SIGCONT');
  await expect.poll(() => stty('-a')).toContain('-icanon');
  terminal.press(KEY.right);
  await terminal.see('Your shot [F5]');
});

test('a rematch keeps the score and swaps the first move', async () => {
  const user = home();
  const first = await atSea(user);
  await first.type('resign\ryes', /The machine wins\. You resigned[^]*Still afloat/);
  await first.type('yes\r\r', /game 2 · score 0–1[^]*Let go of Enter[^]*Sail with this fleet/);
  first.type('quit');
  await first.exited;
  const terminal = openTerminal(user, '--resume');
  await terminal.see(/game 2 · score 0–1[^]*Sail with this fleet/);
  await terminal.type('start', /The machine: [A-J]\d/);
  expect(terminal.screen()).not.toContain('You: ');
});

test.each([
  ['quit', (terminal) => terminal.type('quit'), 0],
  ['Ctrl-D', (terminal) => terminal.press('\x04'), 0],
  ['Ctrl-C', (terminal) => terminal.press(KEY.interrupt), 130],
  ['SIGTERM', (terminal) => terminal.kill('SIGTERM'), 143],
])('%s restores the terminal and says how to go on', async (_, leave, status) => {
  const terminal = await atSea(home());
  expect(terminal.changedModes()).toEqual(expect.arrayContaining([1003, 1006, 1049]));
  leave(terminal);
  expect(await terminal.exited).toBe(status);
  expect(terminal.changedModes()).toEqual([]);
  expect(terminal.screen()).toContain('battleship --resume');
});

test('the menu takes no report for typing, and a signal there leaves the cursor shown', async () => {
  const terminal = openTerminal(home(), '');
  await terminal.see('Which rules?');
  await terminal.type(KEY.up, /◇ +Which rules[^]*◆/);
  terminal.press('my', MOUSE.click(3, 3), 'rules');
  await terminal.see('myrules');
  expect(terminal.changedModes()).toEqual([25]);
  terminal.kill('SIGHUP');
  await terminal.exited;
  expect(terminal.changedModes()).toEqual([]);
});

test('a line read with --plain loses the reports in it', async () => {
  const terminal = await atSea(home(), '--plain');
  await terminal.type(`B${MOUSE.click(3, 3)}7`, 'You: B7');
});

test('the mouse places and fires on large cells, follows a resize, and can be switched off', async () => {
  const user = home();
  const flags = '--size 10x10 --fleet 3 --opponent random --place manual --seed 1 --save g.json';
  const terminal = openTerminal(user, flags, { cols: 200, rows: 50 });
  /** Found by the labels, as a player finds it. */
  function at(letter, number) {
    const lines = terminal.screen().split('\n');
    const heads = lines.find((line) => /^ +A +B/.test(line));
    return [heads.indexOf(letter), lines.findIndex((line) => line.startsWith(String(number).padStart(2)))];
  }
  const fireAt = (...cell) => MOUSE.move(...at(...cell)) + MOUSE.click(...at(...cell));
  await terminal.see('┃ @@@   @@@   @@@ ┃');
  terminal.press(MOUSE.click(...at('C', 4), 2), MOUSE.click(...at('C', 4)));
  await terminal.see('Sail with this fleet?');
  await terminal.type('', 'Your shot [');
  // The second comes during the machine's turn.
  terminal.press(fireAt('J', 10), fireAt('B', 2));
  await terminal.see(/You: J10[^]*The machine: [^]*Your shot \[B2\]: *\n/);
  terminal.resize(80, 24);
  await terminal.see(/^ +A {2}B {2}C/m);
  terminal.press(fireAt('A', 7));
  await terminal.see(/You: A7[^]*Your shot \[/);
  await terminal.type('mouse', 'The mouse is off');
  expect(terminal.changedModes()).toEqual([1049, 7]);
  terminal.type('quit');
  await terminal.exited;
  const { fleets, shots } = user.json('g.json');
  expect(fleets[0]).toMatchObject([{ at: 'C4', direction: 'down' }]);
  expect(shots.filter(({ by }) => by === 0).map(({ cell }) => cell)).toEqual(['J10', 'A7']);
});

test('a killed game is listed and resumed at the same move, though a new one was begun and cancelled', async () => {
  const user = home();
  const terminal = await atSea(user);
  await terminal.type('D4', 'The machine: ');
  const grids = terminal.screen().split('\n').slice(14, 19).join('\n');
  terminal.kill('SIGKILL');
  const cancelled = openTerminal(user, '');
  await cancelled.see(/resume +standard against random, 1 shot,/);
  await cancelled.type('', 'Who do you want to play?');
  cancelled.press(KEY.interrupt);
  await cancelled.exited;
  expect(user.run('games').stdout.match(/standard +random +1 +unfinished/g)).toHaveLength(1);
  await openTerminal(user, '--resume').see(grids);
});

test('--plain, and a board too big for the window, go line by line', async () => {
  for (const flags of ['--plain', '--size 26x26']) {
    const terminal = await atSea(home(), flags);
    expect(terminal.isFullScreen()).toBe(false);
  }
});

test('a wide board is stacked in a tall window', async () => {
  const terminal = await atSea(home(), '--size 20x8', { cols: 80, rows: 40 });
  expect(terminal.isFullScreen()).toBe(true);
  expect(terminal.screen()).toMatch(/^Your shots\s*$[^]*^The machine’s shots/m);
});

test('the lists show damage, and a long log opens at its end and scrolls', async () => {
  const user = home();
  // A5 is left out, so the Carrier on A2 to A6 stays afloat.
  const shots = EVERY_CELL.replace('A5\n', '').split('\n').slice(0, 54).join('\n');
  user.run('--rules classic --seed 1 --save game.json', shots);
  const terminal = openTerminal(user, '--resume game.json');
  await terminal.see(/Afloat: Carrier \(4\/5 hit\)[^]*Your hits: Carrier at A2 A3 A4 A6[^]*You: E6/);
  await terminal.type('log', / 108 +The machine +[A-J]\d.*\n86–108 of 108/);
  terminal.press('\x1b[5~');
  await terminal.see('64–86 of 108');
  terminal.press('\x1b[H');
  await terminal.see(/^ +1 +You +A1 /);
  await terminal.type('', 'Your shot [');
});
