// The admiral's memory in the terminal: when it is read, carried, taught and forgotten.
import { copyFileSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EVERY_CELL, home } from './support/product.js';
import { openTerminal } from './support/terminal.js';

const MEMORY = 'battleship/memory/classic.json';
const SAMPLE = 'test/samples/memory-v1.json';
const ADMIRAL = '--rules classic --opponent admiral --place random --seed 1';
const FIRST_SHOTS = EVERY_CELL.split('\n').slice(0, 6).join('\n');

function knownUser() {
  const user = home();
  mkdirSync(user.path('battleship/memory'), { recursive: true });
  copyFileSync(SAMPLE, user.path(MEMORY));
  return user;
}

async function atSea(user, flags = '') {
  const terminal = openTerminal(user, `${ADMIRAL} ${flags}`);
  await terminal.see('Sail with this fleet?');
  await terminal.type('', /Your shot[ :]/);
  return terminal;
}

async function resumed(user, file) {
  const terminal = openTerminal(user, `--resume ${file}`);
  await terminal.see(/Your shot[ :]|Play again/);
  return terminal;
}

async function resign(terminal) {
  await terminal.type('resign', '(yes/no)');
  await terminal.type('yes', 'Play again?');
}

async function quit(terminal) {
  terminal.type('quit');
  await terminal.exited;
}

test('a game teaches the admiral, a rematch carries the lesson, and the player can see and clear it', async () => {
  const user = home();
  const terminal = await atSea(user, '--save g.json');
  expect(user.json('g.json').remembered).toBeUndefined();
  await resign(terminal);
  await terminal.see(/You resigned[^]*The admiral remembers 1 game with you/);
  expect(user.json(MEMORY).fleets).toEqual([user.json('g.json').fleets[0]]);
  await terminal.type('memory', /Where it expects your ships next\n +A +B[^]*\n10( *\d+)+/);
  await terminal.type('yes', 'Sail with this fleet?');
  await terminal.type('start', /Your shot[ :]/);
  expect(user.json('g.json').remembered.games).toBe(1);
  await resign(terminal);
  expect(user.json('g.json')).not.toHaveProperty('remembered');
  await terminal.type('forget', 'Make the admiral forget');
  await terminal.type('no', 'Play again?');
  expect(user.json(MEMORY).games).toBe(2);
  await terminal.type('forget', 'Make the admiral forget');
  await terminal.type('yes', 'has forgotten');
  expect(readdirSync(user.path('battleship/memory'))).toEqual([]);
});

test('a new piped game reads and teaches no memory', () => {
  const [known, stranger] = [knownUser(), home()];
  const before = known.read(MEMORY);
  const play = (user) => user.run(ADMIRAL, `${FIRST_SHOTS}\nresign\n`).stdout;
  expect(play(known)).toMatch('You resigned');
  expect(play(known)).toBe(play(stranger));
  expect(known.read(MEMORY)).toBe(before);
  expect(existsSync(stranger.path('battleship'))).toBe(false);
});

test('a saved game goes the same way after Forget, and teaches the present memory once', async () => {
  const user = knownUser();
  await quit(await atSea(user, '--save g.json'));
  const goOn = (file) => user.run(`--resume ${file}`, FIRST_SHOTS).stdout;
  const before = goOn('g.json');
  const asking = openTerminal(user, 'memory --rules classic --forget');
  await asking.see('Make the admiral forget');
  await asking.type('', 'Nothing was changed');
  expect(user.run('memory --rules classic --forget').stdout).toMatch('has forgotten');
  expect(goOn('g.json')).toBe(before);
  user.write('bare.json', JSON.stringify({ ...user.json('g.json'), remembered: undefined }));
  expect(goOn('bare.json')).not.toBe(before);

  copyFileSync(user.path('g.json'), user.path('copy.json'));
  for (const file of ['g.json', 'copy.json']) await resign(await resumed(user, file));
  expect(user.json(MEMORY).games).toBe(1);
});

test('trouble with a memory, stored or in a saved game, is told, and loses nothing', async () => {
  const user = knownUser();
  const newer = { ...user.json(MEMORY), version: 2 };
  user.write(MEMORY, '{"format":"battleship-mem');
  const terminal = openTerminal(user, `${ADMIRAL} --save g.json`);
  await terminal.see(/Sail with this fleet/);
  await terminal.see(/memory was damaged[^]*set\s+aside/);
  expect(user.read('battleship/memory/classic.damaged.1.json')).toBe('{"format":"battleship-mem');
  await terminal.type('', /Your shot[ :]/);

  user.write(MEMORY, JSON.stringify(newer));
  const refused = { status: 1, stderr: expect.stringContaining('newer version') };
  expect(user.run('memory --rules classic --forget')).toMatchObject(refused);
  expect(user.json(MEMORY)).toEqual(newer);

  user.write('h.json', JSON.stringify({ ...user.json('g.json'), remembered: { games: 'many' } }));
  expect(user.run('--resume h.json', 'A1\n').stderr).toMatch('was damaged');
});

test('the memory command reads the version 1 sample, under its rules alone', () => {
  const user = knownUser();
  expect(user.run('memory --rules classic').stdout).toMatch(/remembers 4 games[^]*the same fleet again[^]*next\n +A/);
  for (const flags of ['', '--rules classic --no-touching'])
    expect(user.run(`memory ${flags}`).stdout).toMatch(/does not know you yet[^]*remembers under classic/);
});
