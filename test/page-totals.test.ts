import { expect } from 'vitest';
import { makeRecord } from '../src/game/record.js';
import { PRESETS } from '../src/game/rules.js';
import { browserTest, button, cell, expectSoundScreen, PHONE, see, seeded, visit } from './support/browser.js';
import { fleetOf, startedGame } from './support/games.js';
import { site } from './support/server.js';

const RULES = { ...PRESETS['blind-salvo'], fleet: [{ name: 'Destroyer', size: 2 }], volley: 2 };
const FLEET = fleetOf('Destroyer A1');

browserTest('two players read totals, pick a volley, letter the rows and draw', async () => {
  const game = startedGame(RULES, [FLEET, FLEET]);
  for (const seat of [0, 1]) game.act(seat, { type: 'fire', cells: ['A1', 'E7'] });
  const record = { ...makeRecord(game, [{ kind: 'person' }, { kind: 'person' }]), seat: null };
  const stored = seeded({ 'game:totals': { played: 0, you: null, earlierWins: [0, 0], record } });
  const page = await visit(`${await site()}#/play/totals`, PHONE, stored);
  const label = (name, side) => cell(page, name, side).getAttribute('aria-label');
  async function fire(line) {
    await page.getByLabel('Cell', { exact: true }).fill(line);
    await button(page, 'Fire').click();
  }

  await see(page, 'A1 E7: 1 hit');
  await button(page, 'I am Player 1').click();
  expect(await label('A1', '.far')).toBe('A1, shot, result not told, Volley 1');
  expect(await label('A1', '.near')).toBe('A1, hit, Destroyer, Volley 1');
  await page.locator('.log .report').first().press('Enter');
  await expect.poll(() => page.locator('.far .lit').count()).toBe(2);
  await expectSoundScreen(page);

  await page.getByLabel('Letters for rows').check();
  await see(page, 'A1 G5', '.log');
  await fire('A2 J3');
  await button(page, 'Pass to Player 2').click();
  await see(page, 'one last reply');
  await button(page, 'I am Player 2').click();
  await see(page, 'This is your last reply');
  await fire('A2 J3');
  await see(page, /^Draw/, 'h1');
  await see(page, '½–½');
});
