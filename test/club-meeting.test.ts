import { expect, test } from 'vitest';
import { browserTest, button, resign, see } from './support/browser.js';
import { call } from './support/client.js';
import { accept, challengeOf, enterLobby, rowsOf } from './support/club-page.js';
import { fire } from './support/online-page.js';
import { newPostgres, postgresTest } from './support/postgres.js';
import { home } from './support/product.js';
import { serve } from './support/server.js';
import { KEY, openTerminal } from './support/terminal.js';

// Skipped for want of either program.
const meetingTest = postgresTest === test ? browserTest : postgresTest;

async function setSail(page) {
  await button(page, 'Randomise').click();
  await button(page, 'Start the battle').click();
}

meetingTest('two browsers, a terminal and a bot meet through the lobby of two PostgreSQL nodes', async () => {
  const database = await newPostgres();
  const node = async () => (await serve(['--database', database.url, '--no-rate-limit'])).url;
  const [east, west] = await Promise.all([node(), node()]);
  const [ada, bea] = await Promise.all([enterLobby(east, 'Ada'), enterLobby(west, 'Bea')]);
  const user = home();
  expect(user.run(`name Cy --server ${west}`).status).toBe(0);
  const cy = openTerminal(user, `lobby --server ${west}`);
  await cy.see('Nobody is waiting');

  // Each challenge is posted on one node and accepted on the other.
  await ada.getByLabel('Rules').selectOption('classic');
  await button(ada, 'Post a challenge').click();
  await challengeOf(bea, 'Ada').waitFor();
  await cy.see('Ada');
  cy.press(KEY.up);
  await cy.see('> Ada');
  await cy.type('', 'You are invited');
  await cy.type('', 'Cy against Ada');
  await see(bea, /Ada.*Cy/s, '.listed');
  const bot = openTerminal(home(), `online --challenge --rules classic --level hunter --name Robby --server ${east}`);
  await accept(bea, /Robby\s*bot/);

  async function adaAgainstCy() {
    await setSail(ada);
    await cy.see('Sail with this fleet?');
    await cy.type('');
    await Promise.all([fire(ada, 'A1'), cy.see('Your shot [').then(() => cy.type('D4'))]);
    await cy.see(/^(?=[^]*: A1 )(?=[^]*: D4 )/);
    await cy.type('resign\ryes', 'You resigned');
  }
  async function beaAgainstBot() {
    await setSail(bea);
    await fire(bea, 'A1');
    await see(bea, 'Robby', '.log');
    await resign(bea);
  }
  await Promise.all([adaAgainstCy(), beaAgainstBot()]);

  const { players } = await call(`${west}api/standings?rules=classic`);
  const rating = Object.fromEntries(players.map(({ name, rating }) => [name, rating]));
  expect(Math.min(rating.Ada, rating.Robby)).toBeGreaterThan(1500);
  expect(Math.max(rating.Bea, rating.Cy)).toBeLessThan(1500);
  await see(ada, `Rating 1500 → ${rating.Ada}`);
  await see(bea, `Rating 1500 → ${rating.Bea}`);
  await cy.see(`Rating 1500 → ${rating.Cy}`);
  expect(await bot.exited).toBe(0);

  await ada.goto(`${east}#/standings/classic`);
  await expect
    .poll(async () => (await rowsOf(ada, 'tbody tr')).map((row) => row.replace(/^\d /, '')).sort())
    .toEqual([
      `Ada You provisional ${rating.Ada} 1`,
      `Bea provisional ${rating.Bea} 1`,
      `Cy provisional ${rating.Cy} 1`,
      `Robby bot provisional ${rating.Robby} 1`,
    ]);
});
