// The editor's wiring, by mouse, keys and touch. What each press does to the fleet is in src/play/placing.test.ts.
import { expect } from 'vitest';
import { browserTest, button, cell, PHONE, see, storedRecord, visit } from './support/browser.js';
import { site } from './support/server.js';
import { centreOf, doubleTap, drag, holdClock, letTimePass, pinch, scroll } from './support/touch.js';

const dock = (page) => page.locator('.dock button').evaluateAll((ships) => ships.map((ship) => ship.ariaLabel));
const count = (page, part) => page.locator(part).count();

browserTest('a fleet is placed by mouse and keyboard, is played, and can be had again', async () => {
  const page = await visit(await site());
  await page.getByLabel('Rules').selectOption('classic');
  await button(page, 'Reset').click();
  for (const name of ['A1', 'A3', 'A5', 'A7', 'I10']) await cell(page, name).click();

  await cell(page, 'B3').dragTo(cell(page, 'D1'));
  await see(page, 'The Battleship would overlap the Carrier.');
  expect(await count(page, '.sea .refused')).toBe(1);
  await page.locator('.dock button').nth(1).press('Escape');
  expect([await count(page, '.sea .refused'), await count(page, '.sea .afloat')]).toEqual([0, 5]);

  await cell(page, 'B1').focus();
  for (const key of ['Enter', ...Array(6).fill('ArrowRight')]) await page.keyboard.press(key);
  await cell(page, 'H1').dispatchEvent('keydown', { key: 'к', code: 'KeyR' });
  await page.keyboard.press('Enter');
  const placed = await dock(page);
  expect(placed[0]).toBe('Carrier (5), H1 down');

  await page.getByLabel('Language').selectOption('zh');
  await page.getByLabel('语言').selectOption('en');
  await button(page, 'Start the battle').click();
  await see(page, 'Your turn', 'h1');
  expect((await storedRecord(page)).fleets[0][0]).toEqual({ name: 'Carrier', at: 'H1', direction: 'down' });
  await button(page, 'Play').click();
  await button(page, 'My last layout').click();
  expect(await dock(page)).toEqual(placed);
});

browserTest('on a phone only meant touches place ships, and what stops the start comes into view', async () => {
  const page = await visit(await site(), PHONE, holdClock);
  await page.getByLabel('Rules').selectOption('classic');
  await button(page, 'Reset').tap();
  await page.evaluate('scrollTo(0, 0)');
  const before = await dock(page);
  await scroll(page, cell(page, 'C8'), 80);
  await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
  expect(await dock(page)).toEqual(before);
  expect(await cell(page, 'A1').getAttribute('aria-label')).toContain('Carrier');

  await cell(page, 'A2').click();
  // Until the ship has been painted, Chromium takes a touch on it for a scroll.
  await expect.poll(() => dock(page)).toContain('Carrier (5), A2 across');
  await page.screenshot();
  await drag(page, cell(page, 'A2'), cell(page, 'C10'));
  await expect.poll(() => dock(page)).toContain('Carrier (5), C10 across');
  await letTimePass(page);
  await doubleTap(page, await centreOf(button(page, 'Place the rest')));
  await letTimePass(page);
  expect([await count(page, '.dock .waiting'), (await dock(page))[0]]).toEqual([0, 'Carrier (5), C10 across']);

  async function expectStopped(reason) {
    await letTimePass(page);
    await button(page, 'Start the battle').tap();
    await see(page, reason, '.advice');
    const { y, height } = await page.locator('.advice').boundingBox();
    expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
  }
  await page.getByLabel('Rules').selectOption('custom');
  await page.getByLabel('Rows').fill('9');
  await expectStopped('Your fleet no longer fits these rules. The Carrier would run off the grid.');
  await page.getByLabel('Rows').fill('30');
  await expectStopped('A side must be 5 to 26');
  await page.getByLabel('Rows').fill('10');
  await pinch(page, cell(page, 'E10'), { headStart: 50 });
  expect(await dock(page)).toContain('Carrier (5), C10 across');
});

browserTest('Start takes the rules just typed, and on a board too fine for a finger a first tap aims', async () => {
  const page = await visit(await site(), PHONE);
  await button(page, 'Randomise').tap();
  await page.getByLabel('Rules').selectOption('custom');
  await page.getByLabel('Columns').fill('26');
  await button(page, 'Start the battle').tap();
  await see(page, 'Your turn');
  for (const name of ['C3', 'D3']) await cell(page, name, '.far').tap();
  await see(page, 'Aimed at D3');
  await button(page, 'Fire').tap();
  await see(page, /^Shots\s+You D3/, '.log');
});
