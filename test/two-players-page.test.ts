import { expect } from 'vitest';
import { PRESETS } from '../src/game/rules.js';
import { TwoPlayerGame } from '../src/play/two-player-game.js';
import {
  browserTest,
  button,
  cell,
  expectSoundScreen,
  otherTab,
  PHONE,
  see,
  seeded,
  storedRecord,
  visit,
} from './support/browser.js';
import { site } from './support/server.js';

const RULES = { ...PRESETS.classic, width: 5, height: 5, fleet: [{ name: 'Destroyer', size: 2 }] };
const SHIPS = ['A1', 'A3'].map((at) => [{ name: 'Destroyer', at, direction: 'right' }]);

/** A game not yet placed, in which each player has begun a layout. */
async function openGame(options) {
  const url = await site();
  const stored = {
    'game:duel': { ...TwoPlayerGame.begin(RULES, { newId: () => 'duel' }), played: 1, you: null },
    'draft:duel 0': { rules: RULES, ships: SHIPS[0], edited: true, played: 1 },
    'draft:duel 1': { rules: RULES, ships: SHIPS[1], edited: true, played: 1 },
  };
  return visit(`${url}#/play/duel`, options, seeded(stored));
}

async function expectCover(page, number) {
  await see(page, `Pass to Player ${number}`, '.cover');
  expect(await page.locator('[data-cell], main svg').count()).toBe(0);
}

// By keyboard, since quick clicks on one spot count as a double click.
const press = (page, name) => button(page, name).press('Enter');
const labelOf = (page, name, board) => cell(page, name, board).getAttribute('aria-label');

async function fire(page, name) {
  await cell(page, name, '.far').press('Enter');
}

browserTest('two players place, fire and play again, and neither is shown the other’s ships', async () => {
  const page = await openGame(PHONE);
  await expectCover(page, 1);
  await expectSoundScreen(page);
  await press(page, 'I am Player 1');
  await press(page, 'Start the battle');
  await expectCover(page, 2);
  await press(page, 'I am Player 2');
  await see(page, 'Place your fleet');
  expect(await button(page, 'My last layout').count()).toBe(0);
  await press(page, 'Start the battle');
  await expect.poll(async () => (await storedRecord(page)).fleets).toEqual(SHIPS);

  await press(page, 'I am Player 1');
  await see(page, 'Your turn');
  expect(await button(page, 'Hint').count()).toBe(0);
  const tab = await otherTab(page);
  await expectCover(tab, 1);
  await press(tab, 'I am Player 1');
  await fire(page, 'A3');
  await expectCover(tab, 2);
  await tab.close();
  await see(page, 'A3 hit Destroyer');
  await expectSoundScreen(page);

  // One Enter too many does not go through the cover.
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expectCover(page, 2);
  await press(page, 'I am Player 2');
  // Nor does it fire at the cell that the keyboard is given.
  await page.locator('.far [data-cell="A1"]:focus').waitFor();
  await page.keyboard.press('Enter');
  expect((await storedRecord(page)).shots).toHaveLength(1);
  expect(await labelOf(page, 'B3', '.near')).toContain('Destroyer');
  expect(await labelOf(page, 'A1', '.far')).not.toContain('Destroyer');
  await page.reload();
  await expectCover(page, 2);
  await press(page, 'I am Player 2');
  await press(page, 'Games');
  await see(page, 'Unfinished');
  await page.goBack();
  await expectCover(page, 2);
  await page.goto(page.url().replace('play', 'review'));
  await press(page, 'Resume');
  await expectCover(page, 2);
  await press(page, 'I am Player 2');
  await fire(page, 'E5');
  await press(page, 'Pass to Player 1');
  await press(page, 'I am Player 1');
  await fire(page, 'B3');
  await expect.poll(async () => (await storedRecord(page)).winner).toBe(0);

  await press(page, 'Rematch');
  await expectCover(page, 1);
  await expect.poll(() => storedRecord(page)).toMatchObject({ first: 1, shots: [] });
  await page.getByLabel('Your name').fill('Ann');
  await see(page, /Pass to Ann[^]*Score 1–0 \(Ann – Player 2\)/);
  await press(page, 'Games');
  await press(page, 'Review');
  await see(page, /Player 1[^]*Player 2/);
});

browserTest('a double tap stops at the cover, wherever its button lies', async () => {
  const page = await openGame();
  await press(page, 'I am Player 1');
  await page.evaluate(`document.styleSheets[0].insertRule('.cover button { position: fixed; inset: 0 }')`);
  await button(page, 'Start the battle').dblclick();
  await expectCover(page, 2);
});
