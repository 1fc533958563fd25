import { expect } from 'vitest';
import { OceanGrid } from '../src/game/ocean-grid.js';
import { browserTest, button, cell, PHONE, see, storedRecord, visit } from './support/browser.js';
import { site } from './support/server.js';

const dock = (page) => page.locator('.dock button').evaluateAll((ships) => ships.map((ship) => ship.ariaLabel));

/** A classic fleet, each ship lying across from the given cell. */
async function harbour(options, cells = ['A1', 'A3', 'A5', 'A7', 'I10']) {
  const page = await visit(await site(), options);
  await page.getByLabel('Rules').selectOption('classic');
  await button(page, 'Reset').click();
  for (const name of cells) await cell(page, name)[options?.hasTouch ? 'tap' : 'click']();
  return page;
}

async function drag(page, from, to) {
  await cell(page, from).hover();
  await page.mouse.down();
  await cell(page, to).hover();
  await page.mouse.up();
}

browserTest('one tap turns a placed ship, and near an edge it slides to fit', async () => {
  const page = await harbour(PHONE);
  expect(await dock(page)).toContain('Destroyer (2), I10 across');
  await cell(page, 'J10').tap();
  expect(await dock(page)).toContain('Destroyer (2), I9 down');
});

browserTest('a ship dragged over an illegal spot stays in view, refused, with the reason', async () => {
  const page = await harbour();
  await drag(page, 'B3', 'D1');
  await see(page, 'The Battleship would overlap the Carrier.');
  expect(await page.locator('.sea .refused').count()).toBe(1);
  await button(page, 'Start the battle').click();
  await drag(page, 'F1', 'J2');
  expect([await page.locator('.sea .refused').count(), (await dock(page))[1]]).toEqual([
    0,
    'Battleship (4), G2 across',
  ]);
});

browserTest('randomising with a ship in hand leaves one full fleet and nothing in hand', async () => {
  const page = await harbour(undefined, ['A1']);
  await button(page, 'Randomise').click();
  expect([await page.locator('.sea .afloat').count(), await page.locator('.sea .held').count()]).toEqual([5, 0]);
  await button(page, 'Start the battle').click();
  const { rules, fleets } = await storedRecord(page);
  expect(OceanGrid.withFleet(rules, fleets[0]).ok).toBe(true);
});

browserTest('the keyboard picks a ship up, moves it, turns it and drops it', async () => {
  const page = await harbour();
  await cell(page, 'B1').focus();
  for (const key of ['Enter', ...Array(6).fill('ArrowRight'), 'r', 'Enter']) await page.keyboard.press(key);
  expect((await dock(page))[0]).toBe('Carrier (5), H1 down');
});

browserTest('a change of rules keeps a legal fleet, and otherwise says why it was placed again', async () => {
  const page = await harbour(undefined, ['A1', 'A2', 'A5', 'A7', 'A9']);
  const placed = await dock(page);
  await page.getByLabel('Rules').selectOption('salvo');
  expect(await dock(page)).toEqual(placed);
  await page.getByLabel('Rules').selectOption('custom');
  await page.getByLabel('Spacing').selectOption('Ships never touch');
  await see(page, 'The rules changed, so your fleet was placed again. The Battleship would touch the Carrier');
  await page.getByLabel('Ship sizes').fill('11');
  await page.keyboard.press('Enter');
  await see(page, 'The fleet does not fit on the grid.');
});

browserTest('the last layout can be had again', async () => {
  const page = await harbour();
  const placed = await dock(page);
  await button(page, 'Start the battle').click();
  await button(page, 'Play').click();
  await button(page, 'My last layout').click();
  expect(await dock(page)).toEqual(placed);
});

browserTest('a fleet outlasts a change of language, and refused rules hold up the start', async () => {
  const page = await visit(await site());
  const layout = () => page.locator('.cell.ship').evaluateAll((cells) => cells.map(({ dataset }) => dataset.cell));
  await see(page, 'New game');
  const before = await layout();
  await page.locator('header select').selectOption('zh');
  await see(page, '开始战斗');
  await page.locator('header select').selectOption('en');
  await page.getByLabel('Rules').selectOption('custom');
  expect(await layout()).toEqual(before);
  await page.getByLabel('Columns').fill('30');
  await button(page, 'Start the battle').click();
  await see(page, 'A side must be 5 to 26', '.advice');
});

browserTest('on a board too fine for a finger, the first tap only aims', async () => {
  const page = await visit(await site(), PHONE);
  await page.getByLabel('Rules').selectOption('custom');
  await page.getByLabel('Columns').fill('26');
  await button(page, 'Start the battle').tap();
  await see(page, 'Your turn');
  for (const name of ['C3', 'D3']) await cell(page, name, '.far').tap();
  await see(page, 'Aimed at D3');
  await button(page, 'Fire').tap();
  await see(page, /^Shots\s+You D3/, '.log');
});
