import { expect } from 'vitest';
import { Grid } from '../src/game/grid.js';
import { makeRecord } from '../src/game/record.js';
import { insist } from '../src/game/result.js';
import { PRESETS } from '../src/game/rules.js';
import { browserTest, button, cell, expectSoundScreen, PHONE, see, visit } from './support/browser.js';
import { fleetOf, playOut, rulesWith, startedGame } from './support/games.js';
import { site } from './support/server.js';

const PEOPLE = [{ kind: 'person' }, { kind: 'person' }];
const FLEET = fleetOf('Carrier F10', 'Battleship G8', 'Cruiser A1', 'Submarine H6', 'Destroyer I4');

/** The first seat fires these turns and resigns. The second fires at the first cells that are open. */
function recordOf(rules, turns, { fleets = [FLEET, FLEET.toReversed()], players = PEOPLE } = {}) {
  const game = startedGame(rules, fleets);
  const replies = Grid.of(rules).cells.slice(10);
  for (const turn of turns) {
    insist(game.act(0, { type: 'fire', cells: turn.split(' ') }));
    insist(game.act(1, { type: 'fire', cells: replies.splice(0, game.view(1).volley) }));
  }
  insist(game.act(0, { type: 'resign' }));
  return makeRecord(game, players);
}

const walkedAway = () => recordOf(PRESETS.classic, ['A1', 'J1', 'A10', 'E5']);

/** Opens a page whose storage holds these games, under the ids 0, 1 and so on. */
async function open(records, path, options = {}, prepare = undefined) {
  const entries = records.map((record, id) => {
    const data = { played: id * 1e9, you: 0, earlierWins: [0, 0], record };
    return [`battleship:game:${id}`, JSON.stringify({ version: 1, data })];
  });
  return visit(`${await site()}#/${path}`, options, async (page) => {
    await page.addInitScript((all) => Object.assign(localStorage, all), Object.fromEntries(entries));
    await prepare?.(page);
  });
}

const cellsWith = (page, shape) =>
  page.locator(`.cell.${shape}`).evaluateAll((cells) => cells.map((one) => one.dataset.cell));

browserTest('a lesson draws its cause, and Try again shows the names on hits and the ships afloat', async () => {
  const page = await open([walkedAway()], 'review/0', { ...PHONE, colorScheme: 'dark' });
  await see(page, /You fired 4, with about \d+ to go. Par is 44; you gave away [1-3][^]*Skill/, '.verdict-card');
  await page.locator('.lesson .quiet').first().click();
  await see(page, /(Slip|Mistake|Blunder)\s+A wounded ship was waiting[^]*Better was (A2|B1)/, '.verdict');
  expect(await cellsWith(page, 'cause')).toEqual(['A1']);
  await expectSoundScreen(page);

  await button(page, 'Try again').click();
  await page.reload();
  await see(page, /5 afloat[^]*Cruiser \(3\) hit at A1/, '.afloat');
  await see(page, 'Cr', '[data-cell="A1"]');
  expect(await page.locator('.sea .hull, .cell.best, .cell.cause').count()).toBe(0);
  await cell(page, 'F6').click();
  await see(page, 'There is better', '.verdict');
  await cell(page, 'B1').click();
  await see(page, 'A good shot!', '.verdict');
});

browserTest('the graph and the moves lead to shots by keyboard, and exact odds follow the verdict', async () => {
  const page = await open([walkedAway()], 'review/0');
  await see(page, 'You: A1 hit Cruiser', '.verdict');
  await see(page, 'Its chance was 8%', '.verdict');
  await page.locator('.pin[aria-label^="You: A10 miss"]').press('Enter');
  await see(page, 'You: A10', '.verdict');
  await page.locator('.moves [aria-current]').press('ArrowUp');
  await see(page, 'You: J1', '.verdict');
  await see(page, /J1 miss\s+\+[01]\.\d\s+\?/, '.moves :focus');
  await expectSoundScreen(page);
});

browserTest('in a salvo one better cell is given, and Try again refuses the rest of the volley', async () => {
  const page = await open([recordOf(PRESETS.salvo, ['A1 D4 E5 F6 C7', 'J1 A10 J2 B10 A9'])], 'review/0');
  await page.locator('.lesson .quiet').first().click();
  await see(page, 'Better was', '.verdict');
  const [better] = await cellsWith(page, 'best');
  expect((await page.locator('main').innerText()).match(/(?:Better|best) (?:was|had) \w+/g)).toEqual([
    `Better was ${better}`,
  ]);
  await button(page, 'Try again').click();
  await see(page, 'rest of the volley', '.verdict');
  const called = await cellsWith(page, 'called');
  expect(called).toHaveLength(4);
  await cell(page, called[0]).click();
  await see(page, `${called[0]} is already in this volley.`, '.verdict');
  await cell(page, better).click();
  await see(page, 'A good shot!', '.verdict');
});

browserTest('a review that is half done shows no verdict', async () => {
  const page = await open([walkedAway()], 'review/0', {}, (page) =>
    // Only the worker's first few messages get through.
    page.addInitScript(() => {
      const listen = MessagePort.prototype.addEventListener;
      MessagePort.prototype.addEventListener = function (type, listener) {
        let heard = 0;
        listen.call(this, type, (event) => ++heard <= 2 && listener(event));
      };
    }),
  );
  await see(page, /^Review\s+Reviewing: 2 of 8 shots\s+Export$/);
});

browserTest('an arena game’s dummy target is not judged', async () => {
  const players = [{ kind: 'bot' }, { kind: 'bot', name: 'target' }];
  const record = recordOf(PRESETS.classic, ['E5', 'F6', 'D4'], { fleets: [FLEET, FLEET], players });
  const page = await open([record], 'review/0');
  await button(page, 'Next shot').click();
  await see(page, /You: F6[^]*2\/3/, '.stage');
  expect(await page.locator('main').innerText()).not.toContain('target');
});

browserTest('the fleet is judged level by level, and Games charts skill for each set of rules', async () => {
  const small = rulesWith([3, 2], { width: 6, height: 6 });
  const played = (level) => makeRecord(playOut(small, 2, { levels: [level, 'random'] }), PEOPLE);
  const page = await open([played('random'), played('expert'), walkedAway()], 'review/0');
  await see(page, /Your fleet\s+A random fleet\s+Random\s+3\d\s+3\d\s+Hunter\s+[12]\d\s+[12]\d/, '.fleet-card');

  await button(page, 'Games').click();
  await see(page, /Skill \d\d?\b[^]*Skill (100|9\d)\b[^]*Skill [1-4]?\d\b/, '.games');
  const charts = page.locator('.standing .chart');
  expect(await charts.evaluateAll((all) => all.map((one) => one.querySelectorAll('circle').length))).toEqual([1, 2]);
  await expectSoundScreen(page);
  await page.evaluate(() => (localStorage['battleship:skill:1'] = '{"version":1,"data":{"measure":1,"skill":77}}'));
  await page.reload();
  await see(page, 'Skill 77', '.games');
});
