// The record, the browser's storage and the server's databases are opened by the tests of those features.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { browserTest, visit } from '../support/browser.js';
import { home, MAIN } from '../support/product.js';
import { serve } from '../support/server.js';

const read = (name) => readFileSync(`test/samples/${name}`);
const DIGESTS = JSON.parse(readFileSync('test/released/digests.json', 'utf8'));
const SEATS = JSON.parse(read('seats-v1.json'));
const FOLDER = JSON.parse(read('data-folder-v1.1.json'));
const LINKS = JSON.parse(read('puzzle-links-v1.json'));

// A sample stands for files that users hold. A new format gets a new sample, and a line in digests.json.
test.each(Object.entries(DIGESTS))('the sample %s has not been rewritten', (name, digest) => {
  expect(createHash('sha256').update(read(name)).digest('hex')).toBe(digest);
});

test('every sample has its digest', () => {
  expect(Object.keys(DIGESTS).sort()).toEqual(readdirSync('test/samples').sort());
});

test('a data folder of 1.1 gives back its games, memory, notes and names', async () => {
  const host = home();
  copyFileSync('test/samples/data-folder-v1.1.db', host.path('games.db'));
  const { url } = await serve(['--database', 'games.db'], host);
  const user = home();
  // Names and seats are filed by server, whose port differs from run to run.
  const oldUrl = `http://127.0.0.1:${FOLDER.port}/`;
  const hashOf = (server) => createHash('sha256').update(server).digest('hex').slice(0, 32);
  for (const { path, text } of FOLDER.files) {
    const file = path.replace(`%3A${FOLDER.port}`, `%3A${new URL(url).port}`).replace(hashOf(oldUrl), hashOf(url));
    mkdirSync(dirname(user.path(file)), { recursive: true });
    user.write(file, text.replace(oldUrl, url));
  }
  const listed = user.run('games').stdout;
  for (const game of [/admiral +1 +unfinished/, /admiral +0 +lost .*\n +You resigned/]) expect(listed).toMatch(game);
  expect(user.run('memory --rules classic').stdout).toContain('remembers 1 game');
  user.run('--resume --save g.json', 'A1');
  const { shots, remembered } = user.json('g.json');
  expect([shots.filter(({ by }) => by === 0).map(({ cell }) => cell), remembered.games]).toEqual([['E5', 'A1'], 1]);
  expect(user.run('assist --rules classic --resume', 'list').stdout).toContain('G2 miss, A1 hit');
  const own = JSON.parse(user.run(`name --server ${url} --json`).stdout);
  expect(own).toMatchObject({ name: 'Ада', games: [{ id: FOLDER.id, you: 0 }] });
  expect(JSON.parse(user.run(`name --bot Sonar --server ${url} --json`).stdout)).toMatchObject({ bot: true });
});

test('version 1 seat files take both players back to their game', async () => {
  const host = home();
  copyFileSync('test/samples/seats-v1.db', host.path('games.db'));
  const { url } = await serve(['--database', 'games.db'], host);
  for (const { path, text } of SEATS.files) {
    const user = home();
    // The folder is named after the server, whose port differs from run to run.
    const file = path.replace(`%3A${SEATS.port}`, `%3A${new URL(url).port}`);
    mkdirSync(dirname(user.path(file)), { recursive: true });
    user.write(file, text);
    const player = spawn(process.execPath, [MAIN, 'online', `${url}#/g/${SEATS.id}`], { env: user.env });
    onTestFinished(() => void player.kill('SIGKILL'));
    player.stdin.write('A1\n');
  }
  const view = async () => (await fetch(`${url}api/games/${SEATS.id}`)).json();
  await expect.poll(async () => (await view()).shots.map(({ by }) => by).sort()).toEqual([0, 1]);
});

test('a version 1 puzzle file has its one solution', () => {
  const user = home();
  user.write('puzzle.txt', read('puzzle-v1.txt'));
  expect(JSON.parse(user.run('puzzle solve puzzle.txt --json').stdout)).toMatchObject({
    solutions: 1,
    grid: LINKS[0].solution,
  });
});

for (const { link, givens, solution } of LINKS) {
  browserTest(`the version 1 link ${link} opens its puzzle`, async () => {
    const page = await visit((await serve()).url + link);
    const cells = page.locator('[data-cell]');
    await expect.poll(() => cells.count()).toBe(givens.length);
    // The first click on a cell marks water, and the second a ship.
    for (const [index, sign] of [...solution.join('')].entries()) {
      if (sign === '#' && givens[index] === '.') await cells.nth(index).click({ clickCount: 2 });
    }
    await expect.poll(() => page.locator('main').innerText()).toContain('Solved!');
  });
}
