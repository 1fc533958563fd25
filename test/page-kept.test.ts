// What was begun against the machine is kept.
import { expect } from 'vitest';
import { browserTest, button, cell, otherTab, resign, see, storedAll, storedRecord, visit } from './support/browser.js';
import { site } from './support/server.js';

const layout = (page) => page.locator('.dock button').evaluateAll((ships) => ships.map((ship) => ship.ariaLabel));
const textOf = (page) => page.locator('main').innerText();

async function start(page, rules) {
  await button(page, 'Play').click();
  await page.getByLabel('Rules').selectOption(rules);
  await button(page, 'Start the battle').click();
  await see(page, /^Your/, 'h1');
}

browserTest('a half-placed layout outlasts other screens, a language, other rules, a reload and a tab', async () => {
  const page = await visit(await site());
  await button(page, 'Reset').click();
  for (const name of ['B2', 'D6']) await cell(page, name).click();
  const placed = await layout(page);
  await button(page, 'Games').click();
  await page.getByLabel('Language').selectOption('zh');
  await page.getByLabel('语言').selectOption('en');
  await button(page, 'Play').click();
  expect(await layout(page)).toEqual(placed);
  await page.getByLabel('Rules').selectOption('classic');
  await page.reload();
  await page.getByLabel('Rules').selectOption('standard');
  await expect.poll(() => layout(page)).toEqual(placed);
  const other = await otherTab(page);
  await cell(other, 'A9').click();
  await expect.poll(() => layout(page)).toContain('Cruiser (3), A9 across');
});

browserTest('a half-called volley and the place in a review are kept, and no notice outlasts its cause', async () => {
  const page = await visit(await site());
  await start(page, 'salvo');
  for (const name of ['A1', 'B2', 'C3', 'D4', 'E5', 'F6']) await cell(page, name, '.far').click();
  await see(page, 'one cell too many');
  await cell(page, 'E5', '.far').click();
  await see(page, /^Your volley: 4 of 5$/, '.status');
  await button(page, 'Play').click();
  await page.reload();
  await page.locator('.begun a').click();
  await see(page, '4 of 5');
  await page.getByLabel('Cell', { exact: true }).fill('j10');
  await button(page, 'Fire').click();
  await see(page, /You J10[^]*Machine/, '.log');
  await resign(page);
  await button(page, 'Review').click();
  await page.getByRole('slider').fill('4');
  await expect.poll(async () => Object.values(await storedAll(page, 'review'))).toMatchObject([{ index: 3 }]);
  await page.reload();
  await see(page, 'You: D4', '.verdict');
});

browserTest('a shot typed during the machine’s pause stays in the box', async () => {
  const page = await visit(await site(), { reducedMotion: 'no-preference' }, (page) => page.clock.install());
  await start(page, 'classic');
  await page.clock.pauseAt(Date.now() + 60_000);
  const box = page.getByLabel('Cell', { exact: true });
  await box.pressSequentially('a1\nb2\n');
  await see(page, 'not your turn');
  await page.clock.resume();
  await see(page, /^Your turn$/, '.status');
  await expect.poll(async () => (await storedRecord(page)).shots.length).toBe(2);
  expect(await box.inputValue()).toBe('b2');
});

browserTest('a corrected size takes its complaint with it', async () => {
  const page = await visit(await site());
  await page.getByLabel('Rules').selectOption('custom');
  await page.getByLabel('Columns').fill('30');
  await button(page, 'Start the battle').click();
  await see(page, 'A side must be', '.advice');
  await page.getByLabel('Columns').fill('10');
  await page.keyboard.press('Enter');
  await expect.poll(() => textOf(page)).not.toContain('A side must be');
});
