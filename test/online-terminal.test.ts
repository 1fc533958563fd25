import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { call, FLEET, openGame, sit } from './support/client.js';
import { home } from './support/product.js';
import { relayTo } from './support/relay.js';
import { site } from './support/server.js';
import { openTerminal } from './support/terminal.js';

/** A terminal in seat 1 with its fleet placed, behind a relay. Seat 0 has yet to place. */
async function seated() {
  const url = await site();
  const relay = await relayTo(url);
  const game = await openGame(url, { until: 'waiting' });
  const host = await sit(url, game.id, game.tokens[0]);
  const user = home();
  const terminal = openTerminal(user, `online ${relay.url}#/g/${game.id}`);
  await terminal.see('You are invited to a game of classic 10×10: ships 5-4-3-3-2.');
  await terminal.type('', 'Sail with this fleet?');
  await terminal.type('', 'Waiting for the other fleet');
  await expect.poll(() => host.view.placed[1]).toBe(true);
  const fired = async () => (await game.view()).shots.filter(({ by }) => by === 1).map(({ cell }) => cell);
  /** Begins the battle, and brings it to the terminal's turn. */
  async function begin() {
    const { turn } = await game.act(0, { type: 'place', ships: FLEET });
    if (turn === 0) await game.act(0, { type: 'fire', cells: ['J10'] });
    await terminal.see('Your shot [');
  }
  return { user, relay, game, host, terminal, fired, begin };
}

test('a chat line outlives the start of the battle, and its tab is a space', async () => {
  const { host, terminal, fired, begin } = await seated();
  terminal.press('say good');
  await terminal.see('say good');
  await begin();
  await terminal.type('\tgrief');
  await expect.poll(() => host.table.chat).toMatchObject([{ text: 'good grief' }]);
  expect(await fired()).toEqual([]);
});

test('a line begun in the battle is not taken as an answer once it is over, and the game is saved', async () => {
  const { user, game, terminal, begin } = await seated();
  await begin();
  terminal.press('n');
  await terminal.see(']: n');
  await game.act(0, { type: 'resign' });
  await terminal.see('Play again?');
  await terminal.type('', /moved on while you typed[^]*\(yes\/no\) n/);
  const [, file] = /classic +person +\d +won +(\S+)/.exec(user.run('games').stdout);
  expect(user.json(`battleship/games/${file}`)).toMatchObject({ id: game.id, seat: 1, winner: 1, ending: 'resigned' });
});

test('a shot out of turn is kept, and its notice goes when the turn comes', async () => {
  const { game, terminal, fired, begin } = await seated();
  await begin();
  await terminal.type('A1', 'is aiming');
  await terminal.type('B2', /not your turn[^]*aiming… b2/);
  await game.act(0, { type: 'fire', cells: ['J9'] });
  await terminal.see('Your shot [A1]: b2');
  expect(terminal.screen()).not.toContain('not your turn');
  await terminal.type('');
  await expect.poll(fired).toEqual(['A1', 'B2']);
});

test('a shot and a message are pending while the connection is down, and typing goes on', async () => {
  const { relay, terminal, fired, begin } = await seated();
  await begin();
  relay.cut();
  await terminal.see('Reconnecting…');
  await terminal.type('D4', 'D4 pending…');
  await terminal.type('say still here', 'Chat pending: "still here"');
  relay.restore();
  await terminal.see(/You: D4[^]*You said: still here/);
  expect([await fired(), terminal.screen().includes('pending')]).toEqual([['D4'], false]);
});

test('200 Chinese characters scroll as they are typed, and are wrapped when said', async () => {
  const { terminal, begin } = await seated();
  await begin();
  terminal.press(`say ${'海'.repeat(198)}战棋`);
  await terminal.see(/Your shot \[E5\]: 海+战棋/);
  await terminal.type('', 'You said:');
  await expect.poll(() => terminal.screen().match(/[海战棋]/g).length).toBe(200);
});

test('a piped game ends with its input, and its invitation names the rules', async () => {
  const url = await site();
  const { status, stdout } = home().run(`online --rules salvo --server ${url}`);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/salvo 10×10: ships 5-4-3-3-2\. Send this link/)]);
  expect(home().run(`online --random --server ${url}`).stdout).toContain('who wants standard 10×10: ships 4-3-3-2');
});

test('an old link leads a spectator on to the rematch, where they are told who is awaited and who is away', async () => {
  const url = await site();
  const game = await openGame(url);
  const players = await Promise.all(game.tokens.map((token) => sit(url, game.id, token)));
  await game.act(0, { type: 'resign' });
  for (const seat of [0, 1]) await game.act(seat, { type: 'rematch' });
  const terminal = openTerminal(home(), `online --watch ${url}#/g/${game.id}`);
  await terminal.see('A rematch has begun. Type next');
  await terminal.type('next', /^Connected[^]*Waiting for the players/);
  players[0].close();
  await terminal.see('A player is away.');
});

/** Reads the half blocks on a screen as a camera would. */
function scan(screen) {
  const scale = 4;
  const halves = screen
    .split('\n')
    .flatMap((line) => ['▀█', '▄█'].map((dark) => [...line].map((c) => dark.includes(c))));
  const [width, height] = [80 * scale, halves.length * scale];
  const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, byte) => {
    const [x, y] = [(byte >> 2) % width, Math.floor((byte >> 2) / width)];
    return halves[Math.floor(y / scale)][Math.floor(x / scale)] ? 0 : 255;
  });
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

test('an invitation has a QR code of its link, where there is a terminal with room for it', async () => {
  const url = await site();
  const user = home();
  const [full, plain, low] = [
    openTerminal(user, `online --server ${url}`),
    openTerminal(user, `online --server ${url} --plain`),
    openTerminal(user, `online --server ${url}`, { cols: 80, rows: 16 }),
  ];
  for (const terminal of [full, plain, low]) await terminal.see('Sail with this fleet?');
  for (const { screen } of [full, plain]) expect(scan(screen())).toBe(/friend at (\S+)/.exec(screen())[1]);
  expect(low.screen()).not.toMatch(/[▀▄█]/);
  expect(user.run(`online --server ${url} --color`).stdout).toMatch(/^[^▀▄█]*Send this link[^▀▄█]*$/);
});

test('a challenge is posted under the player’s name, and whoever is slower to accept it is told', async () => {
  const [url, user] = [await site(), home()];
  user.run(['name', 'Host', '--server', url]);
  const host = openTerminal(user, `online --challenge --rules classic --server ${url}`);
  await host.see('Sail with this fleet?');
  const { challenges } = await call(`${url}api/lobby`);
  expect(challenges).toMatchObject([{ host: { name: 'Host' } }]);
  const [{ id }] = challenges;
  const slow = openTerminal(home(), `online ${url}#/g/${id}`);
  await slow.see('You are invited');
  await call(`${url}api/games/${id}/join`, { body: {} });
  await slow.type('', 'Someone else has just taken the seat. To watch: battleship online');
  expect(await slow.exited).toBe(1);
});

test('a name finds its seat from another device, and a dead secret does not block play', async () => {
  const [url, user] = [await site(), home()];
  const { secret } = await call(`${url}api/players`, { body: { name: 'Rover' } });
  user.run(['name', '--use', secret, '--server', url]);
  const { id } = await call(`${url}api/games`, { body: { rules: 'classic' }, token: secret });
  await call(`${url}api/games/${id}/join`, { body: {} });
  const terminal = openTerminal(user, `online ${url}#/g/${id}`);
  await terminal.see('Sail with this fleet?');
  await terminal.type('', 'Waiting for the other fleet');
  await expect.poll(async () => (await call(`${url}api/games/${id}`)).placed).toEqual([true, false]);

  await call(`${url}api/me/secret`, { body: {}, token: secret });
  const game = await openGame(url, { until: 'waiting' });
  const nameless = openTerminal(user, `online ${url}#/g/${game.id}`);
  await nameless.see('You are invited');
  await nameless.type('', /You play without a name[^]*Sail with this fleet/);
  expect(await game.view(0)).toMatchObject({ phase: 'placing', players: [null, null] });
});
