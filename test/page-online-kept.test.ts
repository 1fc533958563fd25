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
  seeded,
  visit,
} from './support/browser.js';
import { clientFor, FLEET, openGame, sit } from './support/client.js';
import { takeSeat } from './support/online-page.js';
import { relayTo } from './support/relay.js';
import { site } from './support/server.js';

const idOf = (page) => page.url().split('/').at(-1);
const begun = (page) => page.locator('.begun a').allInnerTexts();

/** A page in seat 1 of a classic game, placing, behind a relay; the host is a program. */
async function guestOfProgram() {
  const url = await site();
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

browserTest(
  'a finished game is among Games on both sides of the table, and a spectator can go on or stop',
  async () => {
    const { url, game, host, page } = await guestOfProgram();
    await toPagesTurn(host, page);
    await resign(page);
    await host.act({ type: 'rematch' });
    await button(page, 'Rematch').click();
    await toPagesTurn(host, page);
    await see(await otherTab(page, new URL('#/games', page.url()).href), 'Lost · Person');

    const spectator = await visit(`${url}#/g/${game.id}`);
    await button(spectator, 'Go to the rematch').click();
    await see(spectator, 'Player 2 is aiming');
    await button(spectator, 'Play').press('Enter');
    await spectator.locator('.begun a', { hasText: 'Watching' }).press('Enter');
    host.close();
    await see(spectator, 'A player is away.');
    await button(spectator, 'Stop watching').press('Enter');
    await see(spectator, 'New game', 'h1');
    expect(await begun(spectator)).toEqual([]);
    await button(spectator, 'Games').press('Enter');
    await see(spectator, 'Player 1 wins · Online game');
  },
);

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

browserTest('a server that fails once at load is said to be silent, and asked again', async () => {
  const page = await visit(await site(), {}, async (page) => {
    await page.clock.install();
    await page.route('**/healthz', (route) => route.fulfill({ status: 503 }), { times: 1 });
  });
  await see(page, 'The server does not answer. Trying again…');
  await page.clock.fastForward(5000);
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
  expect(await button(page, 'Invite a friend').isEnabled()).toBe(true);
});

browserTest('a seat that an earlier release stored is found again, but not that of another folder', async () => {
  const url = await site();
  const game = await openGame(url);
  const stored = seeded({
    [`seat:${game.id}`]: { token: game.tokens[(await game.view()).turn] },
    'seat:other': { token: 'its-secret', folder: '/other/' },
    'table:other': { played: 1, state: 'yours', folder: '/other/' },
  });
  const page = await visit(url, {}, stored);
  await see(page, /Online game\s+Your turn\s+Classic/, '.begun');
  expect(await begun(page)).toHaveLength(1);
});

browserTest('a friend who comes during a game with the machine is pointed to', async () => {
  const url = await site();
  const narrow = { ...PHONE, viewport: { width: 320, height: 568 } };
  const page = await visit(url, narrow, (page) => page.clock.install());
  await button(page, 'Invite a friend').press('Enter');
  await see(page, 'Waiting for your friend', 'h1');
  const invitation = idOf(page);
  await button(page, 'Play the machine instead').press('Enter');
  await see(page, /Your turn[^]*Hint/);
  const board = await page.locator('.far').boundingBox();
  await clientFor(url).seats.join(invitation);
  const link = button(page, 'Online game · Your turn');
  await expect.poll(async () => (await page.clock.fastForward(10_000), link.count())).toBe(1);
  expect(await page.locator('.far').boundingBox()).toEqual(board);
  await expectSoundScreen(page);
  await link.tap();
  await see(page, 'Waiting for the other fleet');
  expect([idOf(page), await link.count()]).toEqual([invitation, 0]);
});
