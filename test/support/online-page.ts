import { button, cell, see, visit } from './browser.js';

/** Three ships of one cell at A1, C1 and E1, for short games. */
async function smallFleet(page) {
  await button(page, 'Reset').click();
  for (const name of ['A1', 'C1', 'E1']) await cell(page, name).click();
}

export async function invite(url, options, prepare) {
  const page = await visit(url, options, prepare);
  await page.getByLabel('Rules').selectOption('custom');
  await page.getByLabel('Ship sizes').fill('1,1,1');
  await page.keyboard.press('Enter');
  await smallFleet(page);
  await button(page, 'Invite a friend').click();
  await page.locator('.home').waitFor({ state: 'detached' });
  return { page, link: await page.getByLabel('Link').inputValue() };
}

export const takeSeat = (page) => page.getByRole('main').getByRole('button', { name: 'Play' }).click();

export async function accept(link, options) {
  const page = await visit(link, options);
  await takeSeat(page);
  await smallFleet(page);
  await button(page, 'Start the battle').click();
  return page;
}

export const headline = (page) => page.locator('h1').innerText();

/** The two pages, the one that fires first coming first. */
export async function inTurnOrder(pages) {
  for (const page of pages) await see(page, /Your turn|aiming/, 'h1');
  return (await headline(pages[0])) === 'Your turn' ? pages : pages.toReversed();
}

export async function fire(page, name) {
  await see(page, 'Your turn', 'h1');
  await cell(page, name, '.far').click();
  await see(page, `You ${name}`, '.log');
}
