import stringWidth from 'fast-string-width';
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { PRESETS } from '../src/game/rules.js';
import { readCode } from '../src/protocol/secret.js';
import { call } from './support/client.js';
import { clubGame, enrol, seatsAt } from './support/club.js';
import { newPostgres, postgresTest } from './support/postgres.js';
import { home, MAIN } from './support/product.js';
import { serve, site } from './support/server.js';
import { KEY, openTerminal } from './support/terminal.js';

const SAMPLE = 'test/samples/names-v1.json';

/** A user whose commands go to one server, without blocking a mock that lives in this process. */
function visitor(server) {
  const user = home();
  const run = (args, input = '', at = server) =>
    new Promise((done) => {
      const words = [MAIN, ...args.split(' '), '--server', at];
      const settle = (error, stdout, stderr) => done({ status: error?.code ?? 0, stdout, stderr });
      execFile(process.execPath, words, { env: user.env }, settle).stdin.end(input);
    });
  return { ...user, run, file: fileOf(user, server) };
}

function fileOf(user, server) {
  const name = `battleship/names/${createHash('sha256').update(server).digest('hex').slice(0, 32)}.json`;
  mkdirSync(user.path('battleship/names'), { recursive: true });
  const write = (own) =>
    user.write(name, JSON.stringify({ format: 'battleship-names', version: 1, server, own, bots: [] }));
  return { path: user.path(name), read: () => user.json(name), write };
}

const hold = ({ file }, { id, name, secret }) => file.write({ id, name, secret });

async function mockServer(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

test('a name is taken, carried to another device, given a new code and removed', async () => {
  const url = await site();
  const [first, second] = [visitor(url), visitor(url)];
  expect((await first.run('name Ada')).stdout).toContain('You play as Ada.');
  expect(statSync(first.file.path).mode & 0o777).toBe(0o600);
  const game = await clubGame(url, first.file.read().own, await enrol(url, 'Bob'), {});
  const { link } = JSON.parse((await first.run('name --code --json')).stdout);

  expect((await second.run('name --use', `${link}\n`)).stdout).toContain('You play as Ada.');
  const whose = (await call(game.path())).turn === 0 ? 'Your turn' : 'Their turn';
  expect((await second.run('name')).stdout).toContain(`${whose}  classic  against Bob\n    ${url}#/g/${game.id}`);

  await second.run('name --replace-code --yes');
  expect(await first.run('name')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/replaced.*--use.*--forget/),
  });
  await first.run('name --forget');
  expect(first.file.read().own).toBe(null);

  const { secret } = second.file.read().own;
  expect(await second.run('name --remove')).toMatchObject({ status: 2, stderr: expect.stringContaining('--yes') });
  await second.run('name --remove --yes');
  expect((await call(`${url}api/me`, { token: secret })).status).toBe(401);
});

test('a bot’s name is kept beside the user’s own, which another code does not push out unasked', async () => {
  const url = await site();
  const user = visitor(url);
  hold(user, await enrol(url, 'Cy'));
  await user.run('name Deep --bot');
  await user.run('name Deeper --bot deep');
  expect((await user.run('name --use', (await enrol(url, 'Di')).secret)).stderr).toContain('It will forget Cy');
  const { own, bots } = user.file.read();
  expect([own.name, bots.length]).toEqual(['Cy', 1]);
  expect(await call(`${url}api/me`, { token: bots[0].secret })).toMatchObject({ name: 'Deeper', bot: true });
});

test('a damaged file of names is left alone and not quoted', async () => {
  const user = visitor(await site());
  const damaged = readFileSync(SAMPLE, 'utf8').replace('"player.', 'player.');
  writeFileSync(user.file.path, damaged);
  expect((await user.run('name Jo')).stderr).toMatch(/^(?!.*player\.).* is damaged/);
  expect(readFileSync(user.file.path, 'utf8')).toBe(damaged);
  expect(readdirSync(user.path('battleship/names'))).toHaveLength(1);
});

test('a name that can’t be saved is not called saved, and its code is shown', async () => {
  const url = await site();
  const user = visitor(url);
  // A living process holds the file.
  writeFileSync(`${user.file.path}.${process.pid}.lock`, '');
  const { status, stdout, stderr } = await user.run('name Kit');
  expect([status, stdout]).toEqual([1, '']);
  const secret = readCode(/Write its code down.*: (\S+)/.exec(stderr)[1]);
  expect(await call(`${url}api/me`, { token: secret })).toMatchObject({ name: 'Kit' });
});

test('a secret goes neither to another folder of its host nor through a redirect', async () => {
  const asked = [];
  const host = await mockServer((request, response) => {
    asked.push(request.url);
    response.writeHead(307, { location: '/other/api/me' }).end();
  });
  const user = visitor(`${host}club/`);
  hold(user, JSON.parse(readFileSync(SAMPLE, 'utf8')).own);
  expect((await user.run('name', '', `${host}other/`)).stdout).toContain('You have no name');
  expect((await user.run('name')).stderr).toContain('redirects to /other/api/me');
  expect(asked).toEqual([expect.stringMatching(/^\/club\//)]);
});

test('standings run through pages and keep their columns, a server’s text is only text, and the lobby needs no name', async () => {
  const names = ['Ada', '深蓝深蓝', 'שלום', 'x\x1b[2Jy'];
  const url = await mockServer((request, response) => {
    const at = Number(new URL(request.url, 'http://mock').searchParams.get('after'));
    const member = { id: `p${at}`, name: names[at], bot: at === 1 || undefined };
    const players = [{ ...member, rank: at + 1, rating: 1600 - at, games: 12, wins: 7, provisional: at === 2 }];
    const challenges = [{ id: 'g', rules: PRESETS.classic, clock: 60, host: { id: 'p', name: names[3] } }];
    const lobby = { challenges, games: [], next: null };
    response.end(JSON.stringify(request.url.includes('lobby') ? lobby : { players, next: String(at + 1) }));
  });
  const user = visitor(url);
  writeFileSync(user.file.path, 'not JSON');
  const [standings, lobby, csv] = await Promise.all(
    ['standings --limit 4', 'lobby', 'standings --csv --limit 4'].map((command) => user.run(command)),
  );
  expect(csv.stdout).toMatch(/^"rank","player","bot",.*\n1,"Ada",false,1600,12,7,false\n[^]*\n4,"x\uFFFD\[2Jy",.*\n$/);
  const rows = standings.stdout.split('\n').slice(2, 6);
  expect(rows.join('\n')).toMatch(/Ada[^]*深蓝深蓝 \(bot\)[^]*\u200eשלום\u200e.*provisional[^]*1597/);
  const starts = rows.map((row) => stringWidth(row.replaceAll('\u200e', '').split(/1\d{3}/)[0]));
  expect(new Set(starts).size).toBe(1);
  expect(standings.stdout).toContain('These are the first 4');
  expect(lobby.stdout).toContain(`Accept: battleship online '${url}#/g/g'`);
  expect(lobby).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Warning: .* is damaged/) });
  expect(standings.stdout + lobby.stdout).not.toContain('\x1b');
});

test('from the live lobby to a rated game, its change of rating and the player’s record', async () => {
  const url = await site();
  const user = visitor(url);
  const [eve, bot, other] = await Promise.all([
    enrol(url, 'Eve'),
    enrol(url, '海军上将', { bot: true }),
    enrol(url, 'Flo'),
  ]);
  hold(user, eve);
  const terminal = openTerminal(user, `lobby --server ${url}`);
  await terminal.see(/Nobody is waiting[^]*> Play the machine/);
  const { id } = await clubGame(url, bot);
  await terminal.see('海军上将 (bot)');
  const lost = await clubGame(url, other);
  await terminal.see('Flo');
  terminal.press(KEY.up, KEY.up);
  await terminal.see('> Flo');
  await call(`${lost.path()}/join`, { body: {} });
  await terminal.see('The one you had chosen is gone.');
  // This Enter must not take the challenge that has moved up.
  terminal.press(KEY.enter, KEY.down);
  await terminal.see('> 海军上将 (bot)');
  await terminal.type('', 'You are invited');
  await terminal.type('', 'Eve against 海军上将 (bot)');
  await terminal.see('Opponent (bot) · Rating 1500 (provisional) · This game is rated.');

  const game = seatsAt(url, id, [bot, eve]);
  await game.place();
  await game.exchangeShots();
  await game.act(0, { type: 'resign' });
  const [, after] = (await call(game.path())).ratings.map((change) => change.after);
  expect(after).toBeGreaterThan(1500);
  await terminal.see(`You: Rating 1500 → ${after}.`);
  expect(terminal.screen()).toMatch(/Your shots +海军上将 \(bot\)’s shots/);

  const [table, csv, record, unrated, watched] = await Promise.all([
    user.run('standings'),
    user.run('standings --player Eve --csv'),
    user.run('standings --player EVE'),
    user.run('standings --player flo --json'),
    user.run(`online ${url}#/g/${id} --watch`),
  ]);
  expect(table.stdout).toMatch(/^Standings, classic\n[^]*Eve/);
  expect(record.stdout).toContain(`Won  1500 → ${after}  against 海军上将 (bot)\n    ${url}#/g/${id}`);
  expect(csv.stdout).toContain(`"won","海军上将",1500,${after}\n`);
  expect(JSON.parse(unrated.stdout)).toEqual({
    id: other.id,
    name: 'Flo',
    ratings: [],
    record: null,
    games: [],
    more: false,
  });
  expect(watched.stdout).toContain('海军上将 (bot) against Eve.');
  expect(watched.stdout).toContain(`Eve: Rating 1500 → ${after}.`);
});

async function renameAndRemove(host, database) {
  const { url } = await serve(['--database', database], host);
  const players = (...args) => host.run(['players', ...args, '--database', database]);
  const [gus] = await Promise.all([enrol(url, 'Gus'), enrol(url, 'Hal')]);
  expect(players('gus', '--rename', 'HAL').stderr).toContain('Another player has the name');
  expect(players('gus', '--rename', 'August').stdout).toBe('Gus is now August.\n');
  expect((await call(`${url}api/me`, { token: gus.secret })).name).toBe('August');
  expect(players('UG').stdout).toBe(`${gus.id}  August\n`);
  const { id } = await call(`${url}api/games`, { token: gus.secret, body: {} });
  async function sitWith(token) {
    const socket = new WebSocket(`${url.replace('http', 'ws')}api/games/${id}/live`);
    await once(socket, 'open');
    socket.send(JSON.stringify({ token }));
    await once(socket, 'message');
    return { closed: once(socket, 'close').then(([code]) => code) };
  }
  const stolen = await sitWith(gus.secret);
  const secret = readCode(/The code for August: (\S+)/.exec(players('august', '--new-code').stdout)[1]);
  const statusWith = async (token) => (await call(`${url}api/me`, { token })).status;
  expect([await statusWith(gus.secret), await statusWith(secret)]).toEqual([401, 200]);
  await call(`${url}api/games/${id}`);
  expect(await stolen.closed).toBe(4000);
  const own = await sitWith(secret);
  const asking = openTerminal(host, `players August --remove --database ${database}`);
  await asking.see('August: Remove this name');
  await asking.type('', 'Nothing was changed');
  expect(players('August', '--remove').status).toBe(0);
  expect(await statusWith(secret)).toBe(401);
  await call(`${url}api/games/${id}`);
  expect(await own.closed).toBe(4000);
}

test('the host renames, rekeys and removes a player while the server runs, and makes or upgrades no database', async () => {
  const host = home();
  expect(host.run('players --database games.db').stderr).toContain('no such database');
  expect(existsSync(host.path('games.db'))).toBe(false);
  copyFileSync('test/samples/server-v1.db', host.path('games.db'));
  expect(host.run('players --database games.db').stderr).toContain('from before there were names');
  await renameAndRemove(host, 'games.db');
});

postgresTest('the host does the same in PostgreSQL', async () => {
  await renameAndRemove(home(), (await newPostgres()).url);
});
