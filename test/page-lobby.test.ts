import { expect } from 'vitest';
import { browserTest, button, expectSoundScreen, PHONE, see, seeded, visit } from './support/browser.js';
import { call, openGame } from './support/client.js';
import { clubGame, enrol, seatsAt } from './support/club.js';
import { accept, challengeOf, enterLobby, rowsOf } from './support/club-page.js';
import { relayTo } from './support/relay.js';
import { serve, site } from './support/server.js';

const NARROW = { ...PHONE, viewport: { width: 320, height: 568 }, colorScheme: 'dark' };

const challenge = (url, host = {}, terms = {}) => clubGame(url, host, undefined, { listed: true, ...terms });

browserTest('the lobby is live and steady, says when it is cut off, and tells the loser of a race', async () => {
  const { url } = await serve(['--no-rate-limit']);
  const relay = await relayTo(url);
  const page = await visit(relay.url, NARROW);
  await button(page, 'Lobby').click();
  await see(page, 'Nobody is waiting');
  await expectSoundScreen(page);

  await openGame(url, { until: 'waiting' });
  const ada = await enrol(url, '<b>Ada</b>');
  const first = await challenge(url, ada, { clock: 30 });
  await challengeOf(page, 'Ada').waitFor();
  const second = await challenge(url, await enrol(url, 'Robby', { bot: true }));
  const rows = () => rowsOf(page, '.challenges li');
  await expect
    .poll(rows)
    .toEqual([
      '<b>Ada</b> Classic: five ships · 30 s a move Rating 1500 (provisional) Play',
      'Robby bot Classic: five ships · 45 s a move Rating 1500 (provisional) Play',
    ]);

  const play = button(challengeOf(page, 'Robby'), 'Play');
  await play.focus();
  const place = await play.boundingBox();
  const guest = await call(`${first.path()}/join`, { body: {} });
  await see(page, 'Gone', '.challenges li');
  await see(page, /Ada.*No name/s, '.listed');
  await challenge(url);
  await challengeOf(page, 'No name').waitFor();
  expect(await play.boundingBox()).toEqual(place);
  expect(await play.evaluate((element) => element === document.activeElement)).toBe(true);
  await expectSoundScreen(page);

  relay.cut();
  await see(page, 'The server does not answer', '.club-notice');
  await challenge(url, await enrol(url, 'Grace'));
  relay.restore();
  await challengeOf(page, 'Grace').waitFor();
  await see(page, /^$/, '.club-notice');

  await page.route('**/join', async (route) => {
    await call(`${second.path()}/join`, { body: {} });
    await route.continue();
  });
  await play.press('Enter');
  await see(page, 'Someone else has just taken the seat', '.club-notice');
  await page.unroute('**/join');

  await seatsAt(url, first.id, [ada, { secret: guest.token }]).place();
  await button(page.locator('.listed li', { hasText: 'Ada' }), 'Watch').click();
  await page.waitForURL(`**/g/${first.id}`);
  await page.locator('.board').first().waitFor();
  await page.goBack();
  const loseAnswer = async (route) => (await route.fetch(), route.abort());
  await page.route('**/join', loseAnswer, { times: 1 });
  await accept(page, 'Grace');
  await button(page.locator('.play-or-watch'), 'Play').press('Enter');
  await see(page, 'Place your fleet');
});

browserTest('an empty lobby offers the machine, and a double click posts one challenge that leads back', async () => {
  const url = await site();
  const page = await enterLobby(url);
  await button(page, 'Play the machine instead').click();
  await page.waitForURL('**/play/*');
  await page.goBack();

  await page.getByLabel('Rules').selectOption('salvo');
  await page.getByLabel('Clock').selectOption('60');
  await button(page, 'Post a challenge').evaluate((post) => [post.click(), post.click()]);
  await page.waitForURL('**/g/*');
  const address = page.url();
  await page.goBack();
  await expect
    .poll(() => rowsOf(page, '.challenges li'))
    .toEqual(['Your challenge Salvo: volleys · 60 s a move Resume']);
  await button(page, 'Resume').click();
  await page.waitForURL(address);
  await button(page, 'Stop waiting').press('Enter');
  await expect.poll(async () => (await call(`${url}api/lobby`)).challenges).toEqual([]);
});

browserTest('the standings lead to a player, and on to the review of a rated game', async () => {
  const url = await site();
  const ada = { ...(await enrol(url, 'Ada')), name: 'Ada' };
  const page = await enterLobby(url, undefined, NARROW, seeded({ 'name:/': ada }));
  const robot = await enrol(url, 'روبوت', { bot: true });
  const game = await clubGame(url, ada, robot);
  await game.exchangeShots();
  await game.act(1, { type: 'resign' });
  // The review must be of this game, though its link leads on to the next.
  for (const seat of [0, 1]) await game.act(seat, { type: 'rematch' });
  const { players } = await call(`${url}api/standings?rules=classic`);
  const [high, low] = players.map(({ rating }) => Math.round(rating));

  await button(page, 'Standings').click();
  await see(page, 'No rated games yet');
  // Pages of one player each.
  await page.route('**/api/standings?*', (route) => {
    const later = new URL(route.request().url()).searchParams.get('after') === 'first';
    return route.fulfill({ json: { players: [players[Number(later)]], next: later ? null : 'first' } });
  });
  await page.route('**/api/standings?*', (route) => route.abort(), { times: 1 });
  await button(page, 'Classic: five ships').click();
  await button(page, 'Try again').press('Enter');
  await button(page, 'Show more').click();
  await expect
    .poll(() => rowsOf(page, 'tbody tr'))
    .toEqual([`1 Ada You provisional ${high} 1`, `2 روبوت bot provisional ${low} 1`]);
  expect(await page.locator('tr.own bdi').allInnerTexts()).toEqual(['Ada']);
  expect(await button(page, 'Show more').count()).toBe(0);
  await expectSoundScreen(page);

  await button(page, 'روبوت').click();
  await see(page, new RegExp(`${low} provisional\\s+Played 1\\s+Won 0`), '.records');
  expect((await rowsOf(page, '.results li'))[0]).toContain(`${low - 1500} ${low} Ada You Lost · Classic`);
  await expectSoundScreen(page);

  await button(page, 'Review').click();
  await page.waitForURL(`**/review/${game.id}`);
  await page.locator('.review').waitFor();
  await see(page, 'روبوت', '.review');

  await page.route('**/api/players/*', async (route) => {
    const player = await (await route.fetch()).json();
    const games = [null, 'expired-meanwhile'].map((id) => ({ ...player.games[0], id }));
    await route.fulfill({ json: { ...player, games } });
  });
  await page.goBack();
  await see(page, 'No longer kept', '.results li');
  await button(page, 'Review').click();
  await see(page, 'It may have expired', '.club-notice');
  await page.unrouteAll();
  await page.goto(`${url}#/player/nobody`);
  await see(page, 'There is no such player');
});

browserTest('without a server the first screen offers no lobby', async () => {
  const noServer = (page) => page.route('**/healthz', (route) => route.fulfill({ status: 404, body: 'Not found' }));
  const page = await enterLobby(await site(), undefined, {}, noServer);
  await button(page, 'New game').click();
  await button(page, 'Start the battle').waitFor();
  expect(await button(page, 'Lobby').count()).toBe(0);
});
