// A name on the page: taken, carried to another device, shown at the table, and lost.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { codeOf } from '../src/protocol/secret.js';
import {
  browserTest,
  button,
  cell,
  expectSoundScreen,
  fillStorage,
  resign,
  see,
  seeded,
  storedValue,
  visit,
} from './support/browser.js';
import { call, FLEET, sit } from './support/client.js';
import { takeSeat } from './support/online-page.js';
import { site } from './support/server.js';

const NARROW = { viewport: { width: 320, height: 640 } };

const enrol = async (url, name, bot) => ({ name, ...(await call(`${url}api/players`, { body: { name, bot } })) });
const challenge = (url, { secret }) =>
  call(`${url}api/games`, { token: secret, body: { rules: 'classic', listed: true } });
const storedName = async (page) => (await storedValue(page, 'names', '/'))?.own;
const answer = (page, name) => page.getByRole('dialog').getByRole('button', { name }).click();

/** Leaves a name in the storage of the server in `folder`. */
const holding = ({ id, name, secret }, folder = '/') => seeded({ [`name:${folder}`]: { id, name, secret } });

async function submit(page, label, text) {
  await page.getByRole('textbox', { name: label }).fill(text);
  await page.keyboard.press('Enter');
}

browserTest('a name is taken, changed, given a new code and removed, and is in no export', async () => {
  const url = await site();
  const neighbour = await enrol(url, 'Grace');
  const page = await visit(`${url}#/name`, NARROW, holding(neighbour, '/other/'));
  await see(page, 'A name is optional');
  await submit(page, 'Your name', 'A');
  await see(page, 'A name has 2 to 24');
  await submit(page, 'Your name', 'GRACE');
  await see(page, 'That name is taken');
  await fillStorage(page);
  await submit(page, 'Your name', 'Augusta');
  await see(page, /Augusta. could not be saved[^]*(\w{4}-){6}\w{4}/);
  expect(await page.locator('main').innerText()).not.toContain('Saved.');
  await fillStorage(page, false);
  await see(page, 'Saved.');
  await submit(page, 'Your name', '<i>Ada</i>');
  await expect.poll(async () => (await storedName(page))?.name).toBe('<i>Ada</i>');
  const first = await storedName(page);
  expect(await call(`${url}api/me`, { token: first.secret })).toMatchObject({ name: '<i>Ada</i>' });

  expect(await page.content()).not.toContain(codeOf(first.secret));
  await button(page, 'Show the code').click();
  await see(page, codeOf(first.secret));
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await expectSoundScreen(page);
  await button(page, 'Replace the code').click();
  await answer(page, 'Replace the code');
  await expect.poll(() => page.locator('code').innerText()).not.toBe(codeOf(first.secret));
  await expect.poll(() => storedName(page)).not.toEqual(first);
  const { secret } = await storedName(page);
  expect(await call(`${url}api/me`, { token: secret })).toMatchObject({ id: first.id });

  await submit(page, 'Code from', codeOf(secret));
  await answer(page, 'Take the name');
  await see(page, /<i>Ada<\/i>\s+You/, 'h1');
  await page.goBack();

  await button(page, 'Games').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export everything').click()]);
  expect(readFileSync(await download.path(), 'utf8')).not.toContain('player.');

  await page.goBack();
  await button(page, 'Remove the name').click();
  await answer(page, 'Remove the name');
  await see(page, 'A name is optional');
  expect(await call(`${url}api/me`, { token: secret })).toMatchObject({ status: 401 });
});

browserTest('a code brings the name and its games, which go on to a rating and a rematch', async () => {
  const url = await site();
  const [own, former, bot] = [
    await enrol(url, 'ليلى'),
    await enrol(url, 'Former'),
    await enrol(url, '艦'.repeat(24), true),
  ];
  const { id, token } = await challenge(url, bot);
  await call(`${url}api/games/${id}/join`, { token: own.secret, body: {} });
  const host = await sit(url, id, token);

  const page = await visit(`${url}#/name/${codeOf(own.secret)}`, NARROW, holding(former));
  await see(page, /Play as .ليلى. on this device\?\s+It will forget .Former/, 'dialog[open]');
  expect(page.url()).toBe(`${url}#/name`);
  await page.keyboard.press('Enter');
  await submit(page, 'Code from', `http://127.0.0.1:1/#/name/${codeOf(own.secret)}`);
  await see(page, 'not a code for this server');
  expect(await storedName(page)).toMatchObject({ name: 'Former' });
  await submit(page, 'Code from', codeOf(own.secret).toUpperCase());
  await answer(page, 'Take the name');

  await see(page, /Your turn\s+.艦{24}/, '.begun');
  expect(await page.$eval('.begun a', (link) => link.scrollWidth - link.clientWidth)).toBe(0);
  await page.locator('.begun a').click();
  await see(page, /艦{24}. \(bot\)[^]+ليلى/, '.players');
  await host.act({ type: 'place', ships: FLEET });
  await button(page, 'Start the battle').click();
  await expect.poll(() => host.view.phase).toBe('playing');
  if (host.view.turn === 0) await host.act({ type: 'fire', cells: ['J10'] });
  await see(page, 'Your turn', 'h1');
  await cell(page, 'J10', '.far').click();
  await see(page, /艦{24}. \(bot\) is aiming/, 'h1');
  await expectSoundScreen(page);
  await expect.poll(() => host.view.turn).toBe(0);
  await host.act({ type: 'fire', cells: ['J9'] });
  await host.table.say({ phrase: 'hello' });
  for (const part of ['.far h2', '.latest div:last-child dt', '.log .incoming b', '.chat li']) {
    const { height } = await page.locator(part).first().boundingBox();
    expect(height, `${part} keeps to one line`).toBeLessThan(25);
  }
  await resign(page);
  await expect.poll(() => host.table.ratings).toBeDefined();
  const { after } = host.table.ratings[1];
  await see(page, `Rating 1500 → ${after} (-${1500 - after})`, '.table-status');

  await host.act({ type: 'rematch' });
  await button(page, 'Rematch').click();
  await see(page, 'Place your fleet', 'h1');
  await page.reload();
  await see(page, 'Place your fleet', 'h1');

  await call(`${url}api/me/secret`, { token: own.secret, body: {} });
  await see(page, /The code for .ليلى. was replaced/);
});

browserTest(
  'a challenge opens in its host’s seat from its link, and the loser of a race is offered the lobby',
  async () => {
    const url = await site();
    const [own, other] = [await enrol(url, 'Mary'), await enrol(url, 'Edith')];
    const [mine, theirs] = [await challenge(url, own), await challenge(url, other)];
    const page = await visit(`${url}#/g/${mine.id}`, {}, holding(own));
    await see(page, 'Your challenge is in the lobby');

    await page.goto(`${url}#/g/${theirs.id}`);
    await see(page, /An open challenge\s+.Edith/);
    await page.route('**/join', async (route) => {
      await call(route.request().url(), { body: {} });
      await route.continue();
    });
    await takeSeat(page);
    await see(page, 'Someone else has just taken the seat');
    await see(page, 'This game has its players');
    expect(await page.locator('.play-or-watch a').getAttribute('href')).toBe('#/lobby');
    await button(page, 'Watch').click();
    await see(page, /Edith.\s+Rating 1500 \(provisional\)\s+No name/, '.players');
  },
);
