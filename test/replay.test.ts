import { expect, test } from 'vitest';
import { makeRecord } from '../src/game/record.js';
import { ServerApi } from '../src/play/online/server-api.js';
import { browserTest, button, expectSoundScreen, PHONE, see, seeded, storedAll, visit } from './support/browser.js';
import { fleetOf, rulesWith, startedGame } from './support/games.js';
import { home } from './support/product.js';
import { site } from './support/server.js';
import { KEY, openTerminal } from './support/terminal.js';

const RULES = rulesWith([2], { fleet: [{ name: 'Cutter', size: 2 }] });
const PLAYERS = [
  { kind: 'bot', name: '<b>Ann' },
  { kind: 'person', name: 'Bob' },
];

function recordAfter(...cells) {
  const game = startedGame(RULES, [fleetOf('Cutter A1'), fleetOf('Cutter C3')]);
  cells.forEach((cell, index) => game.act(index % 2, { type: 'fire', cells: [cell] }));
  return makeRecord(game, PLAYERS);
}
const FINISHED = recordAfter('C3', 'J10', 'D3');

/** A game on the server in which one shot is fired, and the way to end it. */
async function onlineGame() {
  const api = new ServerApi(await site());
  const { id, token } = await api.call('api/games', { body: { rules: RULES } });
  const tokens = [token, (await api.call(`api/games/${id}/join`, { body: {} })).token];
  const act = (seat, action) =>
    api.call(`api/games/${id}/actions`, { body: { ...action, key: action.type }, token: tokens[seat] });
  await act(0, { type: 'place', ships: fleetOf('Cutter A1') });
  const { turn } = await act(1, { type: 'place', ships: fleetOf('Cutter A1') });
  await act(turn, { type: 'fire', cells: ['A1'] });
  return { link: `${api.server}#/replay/online/${id}`, resign: () => act(1, { type: 'resign' }) };
}

browserTest('the page replays a file without keeping it, one of Games, and an online game that is over', async () => {
  const stored = { 'game:0': { played: 0, you: 1, earlierWins: [0, 0], record: FINISHED } };
  const page = await visit(`${await site()}#/games`, PHONE, seeded(stored));
  await button(page, 'Replay').click();
  await see(page, '<b>Ann', '.replay h1');
  await page.goBack();

  await button(page, 'Replay a file').click();
  const choose = (record) =>
    page
      .locator('.drop-place input')
      .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(record)) });
  await choose(recordAfter('C3'));
  await see(page, 'not over yet', '[role=alert]');
  await choose(FINISHED);
  await button(page, 'Next shot').click();
  await see(page, 'C3 hit Cutter', '.news');
  expect(await page.locator('.sea .hull').count()).toBe(2);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('+');
  await expect.poll(() => page.evaluate('history.state')).toMatchObject({ position: 2, speed: 2 });
  await page.reload();
  await see(page, 'J10 miss', '.news');
  await page.locator('.transport').getByRole('button', { name: 'Play' }).click();
  await see(page, /Ann. wins/, '.news');
  await expectSoundScreen(page);
  expect(Object.keys(await storedAll(page, 'game'))).toEqual(['0']);

  const { link, resign } = await onlineGame();
  await page.goto(link);
  await see(page, 'not over yet');
  await resign();
  await page.reload();
  await page.getByRole('slider').press('End');
  await see(page, 'Player 2 resigned', '.news');
});

test('the terminal replays with keys and gives the screen back; in a pipe it prints the game', async () => {
  const user = home();
  user.write('game.json', JSON.stringify(FINISHED));
  const terminal = openTerminal(user, 'replay game.json --speed 16');
  await terminal.see(/<b>Ann wins[^]*Paused 16× .* 3\/3/);
  terminal.press(KEY.left, KEY.down);
  await terminal.see(/<#--#>[^]*Bob: J10 miss\s+Paused 8× .* 2\/3/);
  terminal.press('q');
  expect([await terminal.exited, terminal.isFullScreen()]).toEqual([0, false]);

  const { link, resign } = await onlineGame();
  expect(user.run(['replay', link])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching('not over'),
  });
  await resign();
  expect(user.run(['replay', link]).stdout).toMatch(/1\. Player \d: A1 hit Cutter[^]*Player 2 resigned/);
});
