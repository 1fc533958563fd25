import { expect } from 'vitest';
import { makeRecord } from '../src/game/record.js';
import {
  browserTest,
  button,
  cell,
  expectSoundScreen,
  PHONE,
  see,
  seeded,
  storedValue,
  visit,
} from './support/browser.js';
import { playOut, rulesWith } from './support/games.js';
import { PEOPLE, walkedAway } from './support/reviewed.js';
import { site } from './support/server.js';

/** Opens the review of the first of these games. They are stored under the ids 0, 1 and so on. */
async function open(records, options = {}, more = {}) {
  const games = records.map((record, id) => [`game:${id}`, { played: id * 1e9, you: 0, earlierWins: [0, 0], record }]);
  return visit(`${await site()}#/review/0`, options, seeded({ ...Object.fromEntries(games), ...more }));
}

const cellsWith = (page, shape) =>
  page.locator(`.cell.${shape}`).evaluateAll((cells) => cells.map((one) => one.dataset.cell));

browserTest('graph, moves and lessons lead to shots, and Try again shows what the shooter knew', async () => {
  const page = await open([walkedAway()], { ...PHONE, colorScheme: 'dark' });
  await see(page, /You fired 4, with about \d+ to go. Par is 44; you gave away [1-3][^]*Skill/, '.verdict-card');
  await see(page, 'You: A1 hit Cruiser', '.verdict');
  await see(page, 'Its chance was 8%', '.verdict');
  await page.locator('.pin[aria-label^="You: A10 miss"]').press('Enter');
  await see(page, 'You: A10', '.verdict');
  await page.locator('.moves [aria-current]').press('ArrowUp');
  await see(page, 'You: J1', '.verdict');
  await see(page, /J1 miss\s+\+[01]\.\d\s+\?/, '.moves :focus');

  await page.locator('.lesson .quiet').first().click();
  await see(page, /(Slip|Mistake|Blunder)\s+The ship hit at A1 was waiting[^]*Better was (A[23]|[BC]1)/, '.verdict');
  expect(await cellsWith(page, 'cause')).toEqual(['A1']);
  const named = (await page.locator('main').innerText()).match(/(?:Better|best) (?:was|had) \w+/g);
  expect(named).toEqual([`Better was ${(await cellsWith(page, 'best')).join()}`]);
  await expectSoundScreen(page);

  await button(page, 'Try again').click();
  await expect.poll(() => storedValue(page, 'review', '0')).toMatchObject({ trying: true });
  await page.reload();
  await see(page, /5 afloat[^]*Cruiser \(3\) hit at A1/, '.afloat');
  await see(page, 'Cr', '[data-cell="A1"]');
  expect(await page.locator('.sea .hull, .cell.best, .cell.cause').count()).toBe(0);
  await cell(page, 'F6').click();
  await see(page, 'There is better', '.verdict');
  await cell(page, 'B1').click();
  await see(page, 'A good shot!', '.verdict');
});

browserTest('the fleet is judged level by level, and Games charts skill for each set of rules', async () => {
  const small = rulesWith([3, 2], { width: 6, height: 6 });
  const played = (level) => makeRecord(playOut(small, 2, { levels: [level, 'random'] }), PEOPLE);
  const page = await open(
    [played('random'), played('expert'), walkedAway()],
    {},
    { 'skill:2': { measure: 2, skill: 77 } },
  );
  await see(page, /Your fleet\s+A random fleet\s+Random\s+3\d\s+3\d\s+Hunter\s+[12]\d\s+[12]\d/, '.fleet-card');

  await button(page, 'Games').click();
  await see(page, /Skill 77\b[^]*Skill (100|9\d)\b[^]*Skill [1-4]?\d\b/, '.games');
  const charts = page.locator('.standing .chart');
  expect(await charts.evaluateAll((all) => all.map((one) => one.querySelectorAll('circle').length))).toEqual([1, 2]);
  expect(await charts.first().locator('svg text').allTextContents()).toEqual(
    expect.arrayContaining(['77', expect.stringContaining('1970')]),
  );
  await expectSoundScreen(page);
});
