import { expect } from 'vitest';
import { browserTest, button, cell, expectSoundScreen, PHONE, see, storedAll, visit } from './support/browser.js';
import { site } from './support/server.js';

async function begin(rules) {
  const url = await site();
  const page = await visit(url, { ...PHONE, viewport: { width: 320, height: 640 } });
  await button(page, 'Playing on a real board? Get advice').click();
  await see(page, 'Start advising');
  await page.getByLabel('Rules').selectOption(rules);
  await button(page, 'Start advising').click();
  await see(page, 'Fire at');
  return { page, url };
}

async function answer(page, name, ...presses) {
  await cell(page, name).click();
  for (const press of presses) await button(page, press).click();
  await see(page, /(Noted|not recorded)/);
}

browserTest('the adviser draws a contradiction, takes an answer back, and keeps its notes', async () => {
  const { page, url } = await begin('classic');
  for (const name of ['A2', 'J9', 'B1']) await answer(page, name, 'Miss');
  await answer(page, 'A1', 'Hit', 'Not told');
  await see(page, '"A1 hit" contradicts A2 miss, B1 miss, taken together.');
  expect(await page.locator('.in-conflict').count()).toBe(2);
  await expectSoundScreen(page);
  await button(page, 'B1 miss → hit').click();
  await see(page, 'Corrected: B1 miss → hit. Noted A1 hit.');
  for (const name of ['A1', 'B1']) {
    await cell(page, name).click();
    await button(page, `Take back ${name} hit`).click();
    await see(page, `Answer for ${name}`);
  }
  await answer(page, 'A1', 'Hit', 'Destroyer (2)');
  await see(page, 'Fire at B1');
  await page.getByLabel('Letters for rows').check();
  await expect.poll(async () => JSON.stringify(await storedAll(page, 'settings'))).toContain('"letterRows":true');
  await page.reload();
  await see(page, 'Fire at A2');
  expect(await page.getByRole('rowheader').first().innerText()).toBe('A');
  expect(await cell(page, 'J9').getAttribute('aria-label')).toBe('I10, miss');
  await button(page, 'Sunk').click();
  await see(page, 'Noted A2 sunk Destroyer');
  await button(page, 'Undo').click();
  await see(page, 'Took back A2 sunk Destroyer');

  await button(page, 'Games').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export everything').click()]);
  const other = await visit(`${url}#/games`);
  await other.getByLabel('Import').setInputFiles(await file.path());
  await see(other, 'Everything in that file');
  await button(other, 'Play').click();
  await other.getByRole('link', { name: /Adviser.*3 shots/ }).click();
  await see(other, /Fire at (A2|B1)/);
  await button(other, 'Start afresh').click();
  await other.getByRole('dialog').getByRole('button', { name: 'Start afresh' }).click();
  await see(other, 'Start advising');
  expect(await other.locator('.begun').count()).toBe(0);
  await expectSoundScreen(other);

  await other.getByLabel('Rules').selectOption('salvo');
  await button(other, 'Start advising').click();
  await other.getByLabel('Shots in your volley').selectOption('2');
  await see(other, /^Fire at \w+ \w+$/, 'h1');
  await button(other, 'Miss').dblclick({ delay: 60 });
  await see(other, /^Still to report: \w+$/, 'h1');
  await button(other, 'Hit').click();
  await see(other, 'which ship?');
  await expectSoundScreen(other);
  await button(other, 'Play').click();
  await see(other, 'Playing on a real board?');
  expect(await other.getByLabel('Rules').inputValue()).toBe('standard');
});
