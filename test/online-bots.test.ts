import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fleetOfSizes, PRESETS } from '../src/game/rules.js';
import { call, FLEET, openGame, sit } from './support/client.js';
import { home, MAIN } from './support/product.js';
import { serve, site } from './support/server.js';

const EXAMPLE = resolve('examples/bot.js');
const SMALL = ['--size', '5', '--fleet', '3,2'];
const SMALL_RULES = { ...PRESETS.classic, width: 5, height: 5, fleet: fleetOfSizes([2]) };

function online(user, ...args) {
  const child = spawn(process.execPath, [MAIN, 'online', ...args], { env: user.env, cwd: user.folder });
  onTestFinished(() => child.kill('SIGKILL'));
  const said = { out: '', err: '' };
  child.stdout.on('data', (text) => (said.out += text));
  child.stderr.on('data', (text) => (said.err += text));
  const links = () => said.err.match(/http\S+#\/g\/\S+/g) ?? [];
  return {
    said,
    kill: (signal) => child.kill(signal),
    ended: once(child, 'close').then(([status]) => ({ status, ...said })),
    async link(index = 0) {
      await expect.poll(() => links().length).toBeGreaterThan(index);
      return links()[index];
    },
  };
}

const idOf = (link) => link.split('/').at(-1);
const linkTo = (url, game) => `${url}#/g/${game.id}`;
const reaches = (game, phase) => expect.poll(async () => (await game.view(0)).phase).toBe(phase);

/** examples/bot.js, with all that it is told kept in a file. */
function overheard(user) {
  const script = user.write(
    'overheard.mjs',
    `import { appendFileSync } from 'node:fs';
     process.stdin.on('data', (text) => appendFileSync('heard', text)).pause();
     await import(${JSON.stringify(EXAMPLE)});`,
  );
  const heard = (type) =>
    user
      .read('heard')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter((message) => message.type === type);
  return { command: `node ${script}`, heard };
}

test('an arena program and a level of one user play two salvo games by link', async () => {
  const [url, user] = [await site(), home()];
  const { command, heard } = overheard(user);
  const host = online(user, '--server', url, '--bot', command, '--games', '2', '--turns', 'salvo', ...SMALL);
  const link = await host.link();
  const guest = online(user, link, '--level', 'hunter', '--games', '2');
  const [ours, theirs] = await Promise.all([host.ended, guest.ended]);
  expect([ours.status, theirs.status]).toEqual([0, 0]);

  const view = await call(`${url}api/games/${idOf(link)}`);
  const won = view.winner === 0;
  const lines = ours.out.trim().split('\n');
  expect(lines).toHaveLength(2);
  expect(lines[0]).toBe(`Game 1: ${won ? 'won' : 'lost'} (fleet sunk), unrated, against an unnamed player`);
  expect(theirs.out).toContain(`Game 1: ${won ? 'lost' : 'won'}`);
  const shots = view.shots.filter(({ by }) => by === 1).map(({ cell }) => cell);
  // The first game that it hears of is the roll call.
  expect(heard('end')[1]).toEqual({ type: 'end', won, fleet: view.fleets[1], shots });
  expect(heard('start').map(({ opponent }) => opponent)).toEqual([undefined, undefined, undefined]);
  expect(heard('shoot')[0].count).toBe(2);
});

test('named bots meet in the queue, one copy of each, are rated, and the example plays unchanged', async () => {
  const [{ url }, user] = [await serve(), home()];
  expect(user.run(['name', 'Ada', '--server', url]).status).toBe(0);
  const queue = ['--server', url, '--random', '--rules', 'classic'];
  const startExample = () => online(user, ...queue, '--bot', `node ${EXAMPLE}`, '--name', 'Example');
  const waiting = startExample();
  await waiting.link();
  expect(await startExample().ended).toMatchObject({ status: 1, err: expect.stringContaining('already playing') });
  const bots = [waiting, online(user, ...queue, '--level', 'hunter', '--name', '猎人')];
  const [example, hunter] = await Promise.all(bots.map(({ ended }) => ended));
  const { players } = await call(`${url}api/standings?rules=classic`);
  expect(players.map(({ name, bot }) => [name, bot]).sort()).toEqual([
    ['Example', true],
    ['猎人', true],
  ]);
  const [first, second] = players;
  const winner = first.name === 'Example' ? example : hunter;
  const rating = Math.round(first.rating);
  expect(winner.out).toBe(`Game 1: won (fleet sunk), rating ${rating} (+${rating - 1500}), against ${second.name}\n`);
});

test('the admiral learns a named player across runs, and challenges again when they leave', async () => {
  const [{ url }, user] = [await serve(['--grace', '1']), home()];
  const ada = await call(`${url}api/players`, { body: { name: 'Ada' } });
  const challenge = ['--server', url, '--challenge', '--level', 'admiral', '--size', '6', '--fleet', '2'];
  /** Ada hides her ship in the same corner, and gives up after the admiral's first shot. */
  async function meet(link) {
    const { token } = await call(`${url}api/games/${idOf(link)}/join`, { body: {}, token: ada.secret });
    const seat = await sit(url, idOf(link), token);
    const [{ name }] = seat.view.rules.fleet;
    await seat.act({ type: 'place', ships: [{ name, at: 'E6', direction: 'right' }] });
    await expect.poll(() => seat.view.turn, { interval: 5 }).toBe(1);
    const botShot = () => seat.view.shots.find(({ by }) => by === 0);
    if (seat.view.first === 1) await seat.act({ type: 'fire', cells: ['A1'] });
    await expect.poll(botShot, { interval: 5 }).toBeDefined();
    await seat.act({ type: 'resign' });
    seat.close();
    return botShot().cell;
  }

  const first = online(user, ...challenge, '--games', '2');
  await meet(await first.link(0));
  const again = await first.link(1);
  expect((await call(`${url}api/lobby`)).challenges.map(({ id }) => id)).toEqual([idOf(again)]);
  await meet(again);
  expect((await first.ended).out).toMatch(/^Game 1: won \(resigned\).* Ada\nGame 2: won .* Ada\n$/);

  const second = online(user, ...challenge);
  expect(['E6', 'F6']).toContain(await meet(await second.link()));
  await second.ended;
  const fleet = [expect.objectContaining({ at: 'E6' })];
  const files = readdirSync(user.path('battleship/club-memory'), { recursive: true });
  const kept = files
    .filter((name) => name.endsWith('.json'))
    .map((name) => user.json(`battleship/club-memory/${name}`));
  expect(kept).toMatchObject([{ games: 3, fleets: [fleet, fleet, fleet] }]);
  expect(existsSync(user.path('battleship/memory'))).toBe(false);
});

test('a bot goes on after its own restart and the server’s, then claims the win', async () => {
  const [server, user] = [await serve(['--grace', '1']), home()];
  const ada = await call(`${server.url}api/players`, { body: { name: 'Ada' } });
  const { id, token } = await call(`${server.url}api/games`, { body: { rules: 'classic' }, token: ada.secret });
  const seat = await sit(server.url, id, token);
  const { command, heard } = overheard(user);
  const start = () => online(user, linkTo(server.url, { id }), '--bot', command);
  const botShots = () => seat.view.shots.filter(({ by }) => by === 1).length;
  async function exchange(cell) {
    await expect.poll(() => seat.view.turn).toBe(0);
    const before = botShots();
    await seat.act({ type: 'fire', cells: [cell] });
    await expect.poll(botShots).toBe(before + 1);
  }
  const killed = start();
  await seat.act({ type: 'place', ships: FLEET });
  await exchange('J10');
  killed.kill('SIGKILL');
  await killed.ended;
  const bot = start();
  await exchange('J9');
  await server.stop();
  await server.again();
  await exchange('J8');
  seat.close();
  expect(await bot.ended).toMatchObject({ status: 0, out: 'Game 1: won (absent), unrated, against Ada\n' });
  expect(bot.said.err).toContain('Going on with the game');
  expect(heard('start').at(-1).opponent).toBe(ada.id);
  expect(heard('end').at(-1)).toMatchObject({ won: true, reason: 'absence', fleet: FLEET });
});

test.each([
  ['plays illegally', 'console.log(`{"ships":[]}`)', 'made an illegal move (wrong-fleet)'],
  ['crashes', 'seed ? process.exit(3) : console.log("{}")', 'exited with status 3'],
])('a bot that %s resigns', async (_, answer, reason) => {
  const [url, user] = [await site(), home()];
  const script = `let seed;
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      seed ??= JSON.parse(line).seed;
      if (JSON.parse(line).type === 'place') ${answer};
    });`;
  const game = await openGame(url, { until: 'waiting', rules: SMALL_RULES });
  const { out, err } = await online(user, linkTo(url, game), '--bot', `node ${user.write('bot.cjs', script)}`).ended;
  expect(err).toContain(`The bot ${reason}, so it resigns.`);
  expect(out).toContain('Game 1: lost (resigned)');
  expect(await game.view(0)).toMatchObject({ winner: 0, ending: 'resigned' });
});

test('a signal resigns the game and ends a program that is still thinking', async () => {
  const [url, user] = [await site(), home()];
  const script = `let seed;
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      seed ??= JSON.parse(line).seed;
      if (JSON.parse(line).type !== 'place') return;
      if (!seed) return console.log('{}');
      require('fs').writeFileSync('pid', String(process.pid));
      setTimeout(() => {}, 30000);
    });`;
  const game = await openGame(url, { until: 'waiting' });
  const bot = online(user, linkTo(url, game), '--bot', `exec node ${user.write('bot.cjs', script)}`);
  await expect.poll(() => user.read('pid')).toMatch(/\d/);
  bot.kill('SIGTERM');
  expect((await bot.ended).status).toBe(143);
  await reaches(game, 'over');
  expect(() => process.kill(Number(user.read('pid')), 0)).toThrow('ESRCH');
});

test('a bot takes no seat if it can’t start, and waits when the server has had enough', async () => {
  const [{ url }, user] = [await serve(['--max-new-games', '1']), home()];
  const game = await openGame(url, { until: 'waiting' });
  const capped = online(user, '--server', url, '--challenge', '--level', 'random');
  const broken = await online(user, linkTo(url, game), '--bot', 'exit 7').ended;
  expect(broken).toMatchObject({ status: 1, err: expect.stringContaining('could not start') });
  expect((await game.view(0)).phase).toBe('waiting');
  await expect.poll(() => capped.said.err).toMatch(/Too many.*again in [1-6]\d s/);
  capped.kill('SIGINT');
  expect(await capped.ended).toMatchObject({ status: 130, out: '' });
});

test('flags that do not go together exit 2', async () => {
  const [url, user] = [await site(), home()];
  const wrong = [
    '--level hunter --bot x',
    '--level hunter --random --challenge',
    '--level hunter --move-time 5',
    '--level hunter --name x',
    '--games 2',
    `--challenge ${url}#/g/abc`,
  ];
  const runs = wrong.map((flags) => online(user, '--server', url, ...flags.split(' ')).ended);
  expect((await Promise.all(runs)).map(({ status }) => status)).toEqual(wrong.map(() => 2));
});
