import { expect } from 'vitest';
import { browserTest, button, expectSoundScreen, otherTab, PHONE, resign, see, visit } from './support/browser.js';
import { call } from './support/client.js';
import { enrol } from './support/club.js';
import { rowsOf } from './support/club-page.js';
import { site } from './support/server.js';

const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };

async function confirm(page, name) {
  await button(page, name).click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

browserTest('a tournament is made, joined, played, run from a second device and shown to the room', async () => {
  const url = await site();
  const desk = await visit(url);
  await button(desk, 'Tournaments').click();
  await desk.getByLabel('Name of the tournament').fill('Friday');
  await desk.getByLabel('Format').selectOption('round-robin');
  await button(desk, 'Make the tournament').click();
  const link = await desk.locator('.room-link input').inputValue();
  const path = link.replace('#/t', 'api/tournaments');

  const ada = await visit(link, NARROW);
  await ada.getByLabel('Your name').fill('<b>Ada</b>');
  await button(ada, 'Join').click();
  await see(ada, 'You are in');
  for (const name of ['Bob', 'Cy']) await call(`${path}/join`, { token: (await enrol(url, name)).secret, body: {} });
  await button(ada, 'Play').click();
  await see(ada, /Tournament.*Friday/s, '.begun');

  await desk.getByText('The organiser’s link').click();
  await button(desk, 'Show the link').click();
  const organiser = await visit(await desk.locator('.own-link input').inputValue());
  await confirm(organiser, 'Start the tournament');
  expect(organiser.url()).toBe(link);
  // On a player's own device it shows no more, and is taken to no game.
  const room = await otherTab(ada, `${link}/screen`);
  await room.setViewportSize({ width: 1920, height: 1080 });
  await see(organiser, 'Round 1 of 3');
  await organiser.getByText('Settle a stuck game').click();

  const hers = [];
  for (const round of [1, 2, 3]) {
    await see(organiser, `Round ${round} of 3`);
    const { rounds, standings } = await call(path);
    const [{ id, players }] = rounds.at(-1).games;
    if (!players.includes(standings.find(({ name }) => name.includes('Ada')).id)) {
      await organiser.getByLabel('Game', { exact: true }).selectOption(id);
      await organiser.getByLabel('Result', { exact: true }).selectOption({ label: 'Draw' });
      await confirm(organiser, 'Settle');
      continue;
    }
    // She is fetched from the first screen, and then from the ending of her first game.
    await ada.waitForURL(`**/g/${id}`);
    await button(ada, 'Start the battle').click();
    await see(ada, 'Waiting for the other fleet');
    if (hers.push(id) === 1) {
      await ada.goBack();
      await see(ada, 'New game');
      await expect.poll(() => room.locator('.live-game .board').count()).toBe(2);
      expect(await room.locator('.live-game .sea > *').count()).toBe(0);
      await expectSoundScreen(room);
      await ada.locator('.floating a').click();
    }
    await resign(ada);
    expect(await button(ada, 'Rematch').count()).toBe(0);
  }

  await button(ada, 'Back to the tournament').click();
  await see(ada, 'Place 3 of 3');
  await see(ada, /Settled .*: Draw/, '.acts');
  expect((await rowsOf(ada, '.ranking tbody tr')).at(-1)).toMatch(/^3 <b>Ada<\/b> 0 /);
  await see(ada, 'Sonneborn–Berger');
  await expectSoundScreen(ada);
  await button(ada, 'Pairings').click();
  expect(await ada.locator('.pairings a').getAttribute('href')).toMatch(/^#\/replay\/online\//);
  expect(await (await fetch(await button(ada, 'Results as CSV').getAttribute('href'))).text()).toContain('Bob');
  await see(room, /First place: .*(Bob|Cy)/);
});
