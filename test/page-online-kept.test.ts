// No online game is lost, whatever happens to the tab or the connection.
import { expect } from 'vitest';
import {
  browserTest,
  button,
  cell,
  expectSoundScreen,
  otherTab,
  PHONE,
  resign,
  see,
  visit,
} from './support/browser.js';
import { clientFor, FLEET, openGame, sit } from './support/client.js';
import { invite, takeSeat } from './support/online-page.js';
import { relayTo } from './support/relay.js';
import { serve } from './support/server.js';

const idOf = (page) => page.url().split('/').at(-1);
const begun = (page) => page.locator('.begun a').allInnerTexts();
const storedIds = (page) =>
  page.evaluate(() => Object.keys(localStorage).flatMap((key) => /^battleship:game:(.*)/.exec(key)?.[1] ?? []));

/** A page in seat 1 of a classic game, placing, behind a relay; the host is a program. */
async function guestOfProgram() {
  const { url } = await serve();
  const relay = await relayTo(url);
  const game = await openGame(url, { until: 'waiting' });
  const host = await sit(url, game.id, game.tokens[0]);
  const page = await visit(`${relay.url}#/g/${game.id}`);
  await see(page, /invited to a game\s+Classic: five ships · 10×10 · Ships 5-4-3-3-2/);
  await takeSeat(page);
  await see(page, 'Place your fleet');
  return { url, relay, game, host, page };
}

async function toPagesTurn(host, page) {
  await host.act({ type: 'place', ships: FLEET });
  await button(page, 'Start the battle').click();
  await expect.poll(() => host.view.phase).toBe('playing');
  if (host.view.turn === 0) await host.act({ type: 'fire', cells: ['J10'] });
  await see(page, 'Your turn', 'h1');
}

browserTest('every online game is listed with whose turn it is, and a waiting fleet outlasts a reload', async () => {
  const { url } = await serve();
  const { page } = await invite(url);
  const first = idOf(page);
  await page.reload();
  await see(page, 'Waiting for your friend', 'h1');
  await button(page, 'Play').click();
  await button(page, 'Invite a friend').click();
  await see(page, 'Waiting for your friend', 'h1');
  await clientFor(url).seats.join(first);
  await button(page, 'Play').click();
  await expect.poll(() => begun(page)).toEqual([expect.stringMatching(/Your turn/), expect.stringMatching(/friend/)]);
  await page.locator('.begun a').first().click();
  await see(page, 'Waiting for the other fleet');
  expect(idOf(page)).toBe(first);
  await button(page, 'Play').click();
  await page.locator('.begun a', { hasText: 'friend' }).click();
  await button(page, 'Stop waiting').waitFor();
  const second = idOf(page);
  await button(page, 'Stop waiting').click();
  await expect.poll(() => begun(page)).toEqual([expect.stringMatching(/Their turn/)]);
  await clientFor(url).seats.join(second);
  await page.reload();
  await expect.poll(() => begun(page), { message: 'a friend who comes after all is not lost' }).toHaveLength(2);
});

browserTest('a second tab joins the same search, and a search that was dropped leads on to its game', async () => {
  const { url } = await serve();
  const one = await visit(url);
  await button(one, 'Random opponent').click();
  await see(one, /Looking for an opponent…\s+Standard: ten ships/);
  const link = one.url();
  const two = await otherTab(one, url);
  await button(two, 'Random opponent').click();
  await see(two, 'Looking for an opponent…');
  expect(two.url()).toBe(link);

  await two.close();
  await one.goto('about:blank');
  const stranger = clientFor(url);
  await expect.poll(async () => (await stranger.look(link.split('/').at(-1))).away[0]).not.toBeNull();
  const seat = await sit(url, await stranger.seats.queue('standard'), undefined, stranger);
  for (let visits = 0; visits < 2; visits++) {
    await one.goto(link);
    await see(one, 'Waiting for the other fleet');
    await expect.poll(() => idOf(one)).toBe(seat.id);
    await one.goto('about:blank');
  }
});

browserTest('a rematch agreed while the line is down is found, and each game is stored once', async () => {
  const { url, relay, game, host, page } = await guestOfProgram();
  await toPagesTurn(host, page);
  await resign(page);
  relay.loseAnswers();
  await button(page, 'Rematch').click();
  await expect.poll(() => host.table.rematch).toBe('offered');
  await host.act({ type: 'rematch' });
  await expect.poll(() => host.id).not.toBe(game.id);
  relay.cut();
  relay.restore();
  await page.reload();
  await toPagesTurn(host, page);

  const spectator = await visit(`${url}#/g/${game.id}`);
  await page.goto(`${relay.url}#/g/${game.id}`);
  for (const visitor of [page, spectator]) await button(visitor, 'Go to the rematch').click();
  await see(spectator, 'Player 2 is aiming');
  await see(page, 'Your turn');
  await button(spectator, 'Play').click();
  await see(spectator, 'Watching', '.begun');
  await host.act({ type: 'resign' });
  await see(page, 'You win!');
  expect((await storedIds(page)).sort()).toEqual([game.id, host.id].sort());
  const list = await otherTab(page, `${relay.url}#/games`);
  await see(list, /Won · Person[^]*Lost · Person/);

  await button(page, 'Rematch').click();
  await expect.poll(() => host.table.rematch).toBe('offered');
  await host.act({ type: 'rematch' });
  await toPagesTurn(host, page);
  await button(list, 'Delete').click();
  await button(list.getByRole('dialog'), 'Delete').press('Enter');
  await expect.poll(() => storedIds(page)).toEqual([game.id]);
  await cell(page, 'D4', '.far').click();
  await see(page, 'You D4', '.log');

  await spectator.reload();
  await button(spectator, 'Games').click();
  await see(spectator, /Player 2 wins · Online game[^]*Player 1 wins · Online game/);
  expect(await begun(spectator), 'a rematch is watched only from the table').toEqual([]);
});

browserTest(
  'the chat keeps its focus and text as the battle starts and ends, and mute hides only the other',
  async () => {
    const { host, page } = await guestOfProgram();
    await button(page, 'Start the battle').click();
    await see(page, 'Waiting for the other fleet');
    await page.getByLabel('Message').pressSequentially('good');
    await host.act({ type: 'place', ships: FLEET });
    await see(page, 'Enemy waters');
    await page.keyboard.type(' luck');
    await host.act({ type: 'resign' });
    await see(page, 'You win!');
    await page.keyboard.insertText('\tto you');
    await page.keyboard.press('Enter');
    await expect.poll(() => host.table.chat).toEqual([{ by: 1, text: 'good luck to you' }]);
    expect(host.view.shots).toEqual([]);

    await page.getByLabel('Mute').check();
    await host.table.say({ text: 'grumble' });
    await host.act({ type: 'rematch' });
    await see(page, 'wants a rematch');
    expect(await page.locator('.chat').innerText()).toMatch(
      /^[^]*You good luck to you\s+Send\s+Notify me when it is my turn$/,
    );
    await page.getByLabel('Message').fill('\u202e');
    await page.keyboard.press('Enter');
    await see(page, 'That can’t be sent', '.chat');
    await button(page, 'Rematch').click();
    await see(page, 'Place your fleet');
    expect(await page.locator('.chat .complaint').count()).toBe(0);
    expect(await page.getByLabel('Mute').isChecked()).toBe(false);
  },
);

browserTest('a shot and a message that wait for the connection are shown as pending, and sent once', async () => {
  const { relay, host, page } = await guestOfProgram();
  await toPagesTurn(host, page);
  relay.cut();
  await see(page, 'Reconnecting…');
  for (const name of ['D4', 'E5']) await cell(page, name, '.far').click();
  await page.getByLabel('Message').fill('still here');
  await button(page, 'Send').click();
  await see(page, /Firing at D4…\s+Your shot is waiting for the connection[^]*still here \(sending…\)/);
  relay.restore();
  await see(page, /Opponent is aiming[^]*You still here\s+Send/);
  expect(host.view.shots.filter(({ by }) => by === 1)).toMatchObject([{ cell: 'D4' }]);
});

browserTest(
  'an invitation ends with its seat; a spectator stays one after a reload, and hears who is away',
  async () => {
    const { url } = await serve();
    const game = await openGame(url, { until: 'waiting' });
    const host = await sit(url, game.id, game.tokens[0]);
    const [watcher, late] = [await visit(`${url}#/g/${game.id}`), await visit(`${url}#/g/${game.id}`)];
    await button(watcher, 'Watch').click();
    await see(watcher, 'Waiting for the players');
    await watcher.route('**/join', (route) => route.abort());
    await button(watcher.getByRole('main'), 'Play').press('Enter');
    await see(watcher, 'The server does not answer');
    await see(late, 'You are invited');
    await clientFor(url).seats.join(game.id);
    await watcher.reload();
    await see(watcher, 'Connected');
    host.close();
    await see(watcher, 'A player is away.');
    await see(late, 'This game has its players');
    await button(watcher, 'Stop watching').click();
    await see(watcher, 'New game', 'h1');
    expect(await begun(watcher)).toEqual([]);
  },
);

browserTest('a server that fails once at load is said to be silent, and asked again', async () => {
  const page = await visit((await serve()).url, {}, async (page) => {
    await page.clock.install();
    await page.route('**/healthz', (route) => route.fulfill({ status: 503 }), { times: 1 });
  });
  await see(page, 'The server does not answer. Trying again…');
  await page.clock.fastForward(5000);
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
  expect(await button(page, 'Invite a friend').isEnabled()).toBe(true);
});

browserTest('a seat that the first release stored, and listed nowhere, is found again', async () => {
  const { url } = await serve();
  const game = await openGame(url);
  const page = await visit(url);
  const ticket = JSON.stringify({ version: 1, data: { token: game.tokens[(await game.view()).turn] } });
  // What a server in another folder of this origin has stored is not this one's to ask about.
  const elsewhere = {
    'battleship:seat:other': JSON.stringify({ version: 1, data: { token: 'its-secret', folder: '/other/' } }),
    'battleship:table:other': JSON.stringify({ version: 1, data: { played: 1, state: 'yours', folder: '/other/' } }),
  };
  const entries = { ...elsewhere, [`battleship:seat:${game.id}`]: ticket };
  await page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await page.reload();
  await see(page, /Online game\s+Your turn\s+Classic/, '.begun');
  expect(await begun(page)).toHaveLength(1);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  expect(stored).toMatchObject(elsewhere);
  expect(JSON.parse(stored[`battleship:seat:${game.id}`]).data.folder).toBe('/');
});

browserTest('a friend who comes during a game with the machine is pointed to, and a left challenge rests', async () => {
  const { url } = await serve(['--grace', '1']);
  const narrow = { ...PHONE, viewport: { width: 320, height: 568 } };
  const page = await visit(`${url}#/lobby`, narrow, (page) => page.clock.install());
  await button(page, 'Post a challenge').press('Enter');
  await see(page, 'Connected');
  const challenge = idOf(page);
  await button(page, 'Play').press('Enter');
  const afterAPoll = (look) => expect.poll(async () => (await page.clock.fastForward(10_000), look()));
  await afterAPoll(() => begun(page)).toEqual([expect.stringMatching(/Paused until you return/)]);

  await button(page, 'Invite a friend').press('Enter');
  await see(page, 'Waiting for your friend', 'h1');
  const invitation = idOf(page);
  await button(page, 'Play the machine instead').press('Enter');
  await see(page, 'Your turn', 'h1');
  const board = await page.locator('.far').boundingBox();
  await page.clock.fastForward(180_000);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await clientFor(url).seats.join(invitation);
  const link = button(page, 'Online game · Your turn');
  await afterAPoll(() => link.count()).toBe(1);
  expect(asked.join()).not.toContain(challenge);
  expect(await page.locator('.far').boundingBox()).toEqual(board);
  await expectSoundScreen(page);
  await link.tap();
  await see(page, 'Waiting for the other fleet');
  expect([idOf(page), await link.count()]).toEqual([invitation, 0]);
});
