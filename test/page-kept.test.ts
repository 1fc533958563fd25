// What was begun against the machine is kept, and goes out and in again as a file.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { browserTest, button, cell, cellsOf, otherTab, resign, see, storedRecord, visit } from './support/browser.js';
import { home } from './support/product.js';
import { site } from './support/server.js';

const ENTRY = JSON.parse(readFileSync('test/samples/puzzle-entry-v1.json', 'utf8'));

const layout = (page) => page.locator('.dock button').evaluateAll((ships) => ships.map((ship) => ship.ariaLabel));
const textOf = (page) => page.locator('main').innerText();

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return file.path();
}

async function start(page, rules) {
  await button(page, 'Play').click();
  await page.getByLabel('Rules').selectOption(rules);
  await button(page, 'Start the battle').click();
  await see(page, /^Your/, 'h1');
}

/** Wins with a fleet of one destroyer. */
async function win(page, { hint = false } = {}) {
  await button(page, 'Play').click();
  await page.getByLabel('Rules').selectOption('custom');
  await page.getByLabel('Ship sizes').fill('2');
  await page.getByLabel('Turns').selectOption('again-on-hit');
  await button(page, 'Start the battle').click();
  await see(page, 'Your turn');
  if (hint) await button(page, 'Hint').click();
  if (hint) await see(page, 'its chance is');
  const { rules, fleets } = await storedRecord(page);
  for (const name of cellsOf(rules, fleets[1])) await cell(page, name, '.far').click();
  await see(page, 'You win!');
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
  expect([await box.inputValue(), (await storedRecord(page)).shots.length]).toEqual(['b2', 2]);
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

browserTest('statistics keep rules and hinted wins apart, and an export comes back the same, once', async () => {
  const page = await visit(await site(), {}, (page) => page.clock.setFixedTime('2026-03-04T10:00Z'));
  await win(page, { hint: true });
  await button(page, 'Rematch').click();
  await see(page, 'Place your fleet');
  await page.clock.setFixedTime('2026-03-05T10:00Z');
  await start(page, 'classic');
  await resign(page);
  await button(page, 'Games').click();
  await see(page, /Classic: five ships[^]*Random\s+1\s+0[^]*Ships 2 ·[^]*Random\s+1\s+1 \(1 with hints\)\s+100%\s+–/);
  const before = await textOf(page);
  expect(before).not.toContain('Unfinished');

  await page.clock.setFixedTime('2026-09-09T10:00Z');
  const won = page.locator('.games li', { hasText: 'Won' });
  const [file] = await Promise.all([page.waitForEvent('download'), button(won, 'Export').click()]);
  await button(won, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect.poll(() => page.evaluate('document.activeElement.textContent')).toBe('Review');
  for (let imports = 0; imports < 2; imports++) {
    await page.getByLabel('Import').setInputFiles(await file.path());
    await see(page, 'Review', 'h1');
    await button(page, 'Games').click();
    await see(page, before);
  }
});

browserTest('everything goes to another browser as one file, without the seats', async () => {
  const url = await site();
  const page = await visit(url);
  await win(page);
  await start(page, 'salvo');
  await cell(page, 'C3', '.far').click();
  await button(page, 'Puzzle').click();
  await page.locator('.cell.unknown').first().click();
  await button(page, 'Games').click();
  await see(page, 'Your puzzles');
  await expect.poll(() => page.locator('main').innerText()).not.toContain('Working out your skill');
  const history = await textOf(page);
  await button(page, 'Play').click();
  await button(page, 'Invite a friend').click();
  await see(page, 'Waiting for your friend');
  const { token } = await page.evaluate(
    () => JSON.parse(localStorage[`battleship:seat:${location.hash.split('/')[2]}`]).data,
  );
  await button(page, 'Games').click();
  await page.evaluate((entry) => Object.assign(localStorage, entry), ENTRY);
  const file = await download(page, 'Export everything');
  expect(readFileSync(file, 'utf8')).not.toContain(token);

  const other = await visit(`${url}#/games`);
  const damaged = home().write(
    'damaged.json',
    readFileSync(file, 'utf8').replace('"outcome":"sunk"', '"outcome":"miss"'),
  );
  await other.getByLabel('Import').setInputFiles(damaged);
  await see(other, /does not match the fleets[^]*No games yet/);
  for (let imports = 0; imports < 2; imports++) await other.getByLabel('Import').setInputFiles(file);
  await see(other, 'Everything in that file is here');
  await other.reload();
  await see(other, history);
  await button(other, 'Resume').click();
  await see(other, 'Your volley: 1 of 5');
  await button(other, 'Play').click();
  await see(other, 'Enter a puzzle', '.begun');
});

browserTest('a version 1 archive opens whole', async () => {
  const page = await visit(`${await site()}#/games`);
  await page.getByLabel('Import').setInputFiles('test/samples/archive-v1.json');
  await see(page, /Unfinished · Random[^]*Won · Random[^]*Your puzzles/);
  await button(page, 'Resume').click();
  await see(page, 'Your volley: 1 of 5');
});
